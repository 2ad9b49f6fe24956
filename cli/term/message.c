/* Everything that goes to standard error, and the check that standard output got written. */
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "term/cli.h"

size_t cli_printable(const char *text) {
    const uint8_t *const bytes = (const uint8_t *)text;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4) return bytes[0] >= ' ' && bytes[0] <= '~';
    static const uint32_t smallest[] = {[2] = 0xa0, [3] = 0x800, [4] = 0x10000};
    const size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    uint32_t code = bytes[0] & (0x7fu >> length);
    for (size_t i = 1; i < length; i++) {
        if (bytes[i] >> 6 != 2) return 0;
        code = code << 6 | (bytes[i] & 63u);
    }
    const bool moves_text =
        (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    const bool is_character = code >= smallest[length] && code <= 0x10ffff && code >> 11 != 0x1b;
    return is_character && !moves_text ? length : 0;
}

cli_text cli_shown(const char *word) {
    cli_text shown = {""};
    for (char *at = shown.text; *word && at < shown.text + sizeof shown.text - 5;) {
        const size_t length = cli_printable(word);
        if (length) memcpy(at, word, length);
        else fw_escape(at, (const uint8_t *)word, 1);
        word += length ? length : 1;
        at += strlen(at);
    }
    return shown;
}

cli_phrase cli_format(const char *format, ...) {
    cli_phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

cli_phrase cli_count(uint64_t count, const char *noun) {
    cli_phrase phrase;
    char digits[24], *at = phrase.text;
    const int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    for (int i = 0; i < length; i++) {
        if (i && (length - i) % 3 == 0) *at++ = ',';
        *at++ = digits[i];
    }
    *at = '\0';
    if (noun) snprintf(at, 32, " %s%s", noun, count == 1 ? "" : "s");
    return phrase;
}

bool cli_has_colour(FILE *stream) {
    const char *const refusal = getenv("NO_COLOR"), *const terminal = getenv("TERM");
    return !(refusal && *refusal) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(fileno(stream));
}

void cli_progress(const char *line) {
    static int shown_width;
    if (!shown_width && !*line) return;
    /* Spaces, not escape codes, so that it works on any terminal. Two more cover a typed ^C. */
    fprintf(stderr, "\r%*s\r%s", shown_width + 2, "", line);
    shown_width = (int)strlen(line);
}

static const char *severity(bool is_error) {
    if (!cli_has_colour(stderr)) return is_error ? "error:" : "warning:";
    return is_error ? "\033[1;31merror:\033[0m" : "\033[1;35mwarning:\033[0m";
}

FW_PRINTF(2, 0) static void say(bool is_error, const char *format, va_list arguments) {
    cli_progress("");
    fprintf(stderr, "forkwalk: %s ", severity(is_error));
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

cli_status cli_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(true, format, arguments);
    va_end(arguments);
    return CLI_TROUBLE;
}

void cli_warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(false, format, arguments);
    va_end(arguments);
}

void cli_report(const char *file, const fw_error *what, bool is_error) {
    fputs(cli_shown(file).text, stderr);
    if (what->line) fprintf(stderr, ":%" PRIu64, what->line);
    if (what->column) fprintf(stderr, ":%" PRIu64, what->column);
    fprintf(stderr, ": %s %s\n", severity(is_error), what->message);
}

cli_status cli_finish(cli_status status) {
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    /* A reader that has seen enough, such as head, needs no message. */
    if (errno == EPIPE) return CLI_TROUBLE;
    return cli_fail("cannot write to standard output: %s", strerror(errno));
}
