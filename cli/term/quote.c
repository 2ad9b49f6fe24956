#include "term/quote.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "term/terminal.h"

typedef struct {
    uint32_t code;
    size_t length;
    bool is_valid; /* if not, it is one byte that starts no UTF-8 character */
} character;

static character next_character(const char *at, size_t left) {
    static const uint32_t smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const uint8_t *const bytes = (const uint8_t *)at;
    const character one_byte = {bytes[0], 1, bytes[0] < 0x80};
    const size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || length > left) return one_byte;
    uint32_t code = bytes[0] & (0x7fu >> length);
    for (size_t i = 1; i < length; i++) {
        if (bytes[i] >> 6 != 2) return one_byte;
        code = code << 6 | (bytes[i] & 63u);
    }
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < smallest[length] || code > 0x10ffff || is_surrogate) return one_byte;
    return (character){code, length, true};
}

static bool is_printable(character c) {
    const bool is_control = c.code < ' ' || (c.code >= 0x7f && c.code < 0xa0);
    const bool moves_text = /* Unicode's line separators and direction overrides */
        (c.code >= 0x2028 && c.code <= 0x202e) || (c.code >= 0x2066 && c.code <= 0x2069);
    return c.is_valid && !is_control && !moves_text;
}

enum { LONGEST_ESCAPE = sizeof "\\xff\\xff\\xff\\xff" };

shown_word shown(const char *word) {
    shown_word made = {""};
    const char *const end = word + strlen(word);
    for (char *at = made.text; word < end && at < made.text + sizeof made.text - LONGEST_ESCAPE;) {
        const character c = next_character(word, (size_t)(end - word));
        if (is_printable(c)) memcpy(at, word, c.length);
        else fw_escape(at, (const uint8_t *)word, c.length);
        word += c.length;
        at += strlen(at);
    }
    return made;
}

void put_shown(FILE *out, const char *bytes, size_t size, size_t most) {
    const bool keeps_utf8 = has_utf8();
    size_t at = 0;
    for (; at < size && most; most--) {
        const character c = next_character(bytes + at, size - at);
        char escaped[LONGEST_ESCAPE];
        if (c.code == '\t' || (is_printable(c) && (c.length == 1 || keeps_utf8))) {
            fwrite(bytes + at, 1, c.length, out);
        } else {
            fw_escape(escaped, (const uint8_t *)bytes + at, c.length);
            fputs(escaped, out);
        }
        at += c.length;
    }
    if (at < size) fputs("...", out);
}

void put_shell_word(FILE *out, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,=";
    /* A shell would take a first word such as a=b for an assignment; -a=b is safe. */
    if (*word && !word[strspn(word, plain)] && (*word == '-' || !strchr(word, '='))) {
        fputs(word, out);
        return;
    }
    fputc('\'', out);
    for (const char *const end = word + strlen(word); word < end;) {
        const character c = next_character(word, (size_t)(end - word));
        if (c.code == '\'') fputs("'\\''", out);
        else if (is_printable(c)) fwrite(word, 1, c.length, out);
        else fprintf(out, "'$'\\%03o''", (uint8_t)*word);
        word += is_printable(c) ? c.length : 1;
    }
    fputc('\'', out);
}

void put_shell_command(FILE *out, char *const *words) {
    for (char *const *word = words; *word; word++) {
        if (word != words) fputc(' ', out);
        put_shell_word(out, *word);
    }
}

void put_json_string(FILE *out, const char *string) {
    if (!string) {
        fputs("null", out);
        return;
    }
    fputc('"', out);
    for (const char *const end = string + strlen(string); string < end;) {
        const character c = next_character(string, (size_t)(end - string));
        if (!c.is_valid) fputs("\\ufffd", out);
        else if (c.code == '"' || c.code == '\\') fprintf(out, "\\%c", *string);
        else if (c.code == '\n') fputs("\\n", out);
        else if (!is_printable(c) || c.code == '<') fprintf(out, "\\u%04" PRIx32, c.code);
        else fwrite(string, 1, c.length, out);
        string += c.length;
    }
    fputc('"', out);
}

bool is_utf8(const char *bytes, size_t size) {
    for (size_t at = 0; at < size;) {
        const character c = next_character(bytes + at, size - at);
        if (!c.is_valid) return false;
        at += c.length;
    }
    return true;
}

size_t columns_of(const char *string) {
    size_t columns = 0;
    for (const char *const end = string + strlen(string); string < end;) {
        const character c = next_character(string, (size_t)(end - string));
        /* Near enough for file names: Chinese, Japanese, Korean and full-width forms are wide. */
        const bool is_wide =
            (c.code >= 0x2e80 && c.code <= 0xd7a3) || (c.code >= 0xff01 && c.code <= 0xff60);
        columns += is_wide ? 2 : 1;
        string += c.length;
    }
    return columns;
}
