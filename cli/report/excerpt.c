#include "report/excerpt.h"

#include <stdint.h>
#include <string.h>

#include "term/quote.h"

enum { LONGEST_LINE = 300 }; /* characters */

size_t count_lines(const text *whole) {
    size_t lines = whole->size && whole->bytes[whole->size - 1] != '\n';
    for (size_t i = 0; i < whole->size; i++) lines += whole->bytes[i] == '\n';
    return lines;
}

static void print_line(const char *indent, const char *line, size_t length) {
    if (length && line[length - 1] == '\r') length--;
    if (length) fputs(indent, stdout);
    put_shown(stdout, line, length, LONGEST_LINE);
    putchar('\n');
}

void print_lines(const char *indent, const char *lines) {
    for (; *lines; lines += *lines == '\n') {
        print_line(indent, lines, strcspn(lines, "\n"));
        lines += strcspn(lines, "\n");
    }
}

/* A report of a crash may follow any amount of a program's own debugging output. */
static bool starts_a_crash_report(const char *line, size_t length) {
    static const char *const marks[] = {"ERROR: ", "runtime error: ", "Exception in thread",
                                        "Error: ", "panic"};
    const text copy = text_copy(line, length);
    bool found = false;
    for (size_t i = 0; i < FW_COUNT(marks); i++) found |= strstr(copy.bytes, marks[i]) != NULL;
    free(copy.bytes);
    return found;
}

void print_excerpt(const char *title, const text *whole, size_t head, size_t tail) {
    enum { CRASH_LINES = 4 };
    const size_t lines = count_lines(whole);
    size_t crash = SIZE_MAX;
    bool is_in_gap = false;
    printf("\n%s:%s\n", title, lines ? "" : " (nothing)");
    for (size_t number = 0, at = 0; number < lines; number++) {
        const char *const line = whole->bytes + at, *const end =
                                                        memchr(line, '\n', whole->size - at);
        const size_t length = end ? (size_t)(end - line) : whole->size - at;
        if (tail && crash == SIZE_MAX && starts_a_crash_report(line, length)) crash = number;
        const bool is_shown = number < head || number + tail >= lines ||
                              (number >= crash && number - crash < CRASH_LINES);
        if (is_shown) print_line("    ", line, length);
        else if (!is_in_gap) puts("    ...");
        is_in_gap = !is_shown;
        at += length + 1;
    }
}
