#include "term/quote.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/character.h"
#include "base/error.h"
#include "term/terminal.h"

static bool is_printable(fw_character c) {
    const bool is_control = c.code < ' ' || (c.code >= 0x7f && c.code < 0xa0);
    const bool moves_text = /* Unicode's line separators and direction overrides */
        (c.code >= 0x2028 && c.code <= 0x202e) || (c.code >= 0x2066 && c.code <= 0x2069);
    return c.is_valid && !is_control && !moves_text;
}

enum { LONGEST_ESCAPE = sizeof "<U+10FFFF>" };

static shown_word escaped_word(const char *word, bool keeps_lines) {
    shown_word made = {""};
    const char *const end = word + strlen(word);
    for (char *at = made.text; word < end && at < made.text + sizeof made.text - LONGEST_ESCAPE;) {
        const fw_character c = fw_character_at(word, (size_t)(end - word));
        if (is_printable(c) || (keeps_lines && c.code == '\n')) memcpy(at, word, c.length);
        else fw_escape(at, (const uint8_t *)word, c.length);
        word += c.length;
        at += strlen(at);
    }
    return made;
}

shown_word shown(const char *word) { return escaped_word(word, false); }

shown_word shown_lines(const char *message) { return escaped_word(message, true); }

void put_shown(FILE *out, const char *bytes, size_t size, size_t most) {
    const bool keeps_utf8 = has_utf8();
    size_t at = 0;
    for (; at < size && most; most--) {
        const fw_character c = fw_character_at(bytes + at, size - at);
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

static void put_utf8(FILE *out, uint32_t code) {
    uint32_t following = 1u + (code >= 0x800) + (code >= 0x10000); /* bytes, after the first */
    fputc((uint8_t)(0xff80 >> following | code >> 6 * following), out);
    while (following--) fputc((int)(0x80 | (code >> 6 * following & 63)), out);
}

void put_library_message(FILE *out, const char *message) {
    while (*message) {
        char *end = NULL;
        const uint32_t code =
            strncmp(message, "<U+", 3) ? 0 : (uint32_t)strtoul(message + 3, &end, 16);
        /* A character that can't be seen is better shown by its code. */
        const bool is_invisible =
            code == 0xad || (code >= 0x2060 && code <= 0x206f) ||
            (code >= 0xfe00 && code <= 0xfe0f) ||
            fw_is_blank((fw_character){.code = code, .length = 1, .is_valid = true});
        const bool exists = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
        if (code > 0xa0 && exists && !is_invisible && *end == '>' && has_utf8()) {
            put_utf8(out, code);
            message = end + 1;
        } else {
            fputc(*message++, out);
        }
    }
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
        const fw_character c = fw_character_at(word, (size_t)(end - word));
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
    if (string) put_json_bytes(out, string, strlen(string));
    else fputs("null", out);
}

void put_json_bytes(FILE *out, const char *string, size_t size) {
    fputc('"', out);
    for (const char *const end = string + size; string < end;) {
        const fw_character c = fw_character_at(string, (size_t)(end - string));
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
        const fw_character c = fw_character_at(bytes + at, size - at);
        if (!c.is_valid) return false;
        at += c.length;
    }
    return true;
}

void make_utf8(char *string) {
    for (const char *const end = string + strlen(string); string < end;) {
        const fw_character c = fw_character_at(string, (size_t)(end - string));
        if (!c.is_valid) memset(string, '_', c.length);
        string += c.length;
    }
}

size_t columns_of(const char *string) {
    size_t columns = 0;
    for (const char *const end = string + strlen(string); string < end;) {
        const fw_character c = fw_character_at(string, (size_t)(end - string));
        /* Near enough for file names: Chinese, Japanese, Korean and full-width forms are wide. */
        const bool is_wide =
            (c.code >= 0x2e80 && c.code <= 0xd7a3) || (c.code >= 0xff01 && c.code <= 0xff60);
        columns += is_wide ? 2 : 1;
        string += c.length;
    }
    return columns;
}
