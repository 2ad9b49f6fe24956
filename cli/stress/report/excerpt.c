#include "stress/report/excerpt.h"

#include <stdint.h>

#include "term/quote.h"

enum { LONGEST_LINE = 300 }; /* characters */

static void put_line(FILE *out, const char *indent, span line) {
    if (line.length) fputs(indent, out);
    put_shown(out, line.start, line.length, LONGEST_LINE);
    fputc('\n', out);
}

void put_lines(FILE *out, const char *indent, const char *lines) {
    for (span rest = span_of(lines), line; take_line(&rest, &line);) put_line(out, indent, line);
}

void put_new_lines(FILE *out, const char *indent, char *lines) {
    if (lines) put_lines(out, indent, lines);
    free(lines);
}

/* A report of a crash may follow any amount of a program's own debugging output. */
static bool starts_a_crash_report(span line) {
    static const char *const marks[] = {"ERROR: ", "runtime error: ", "Exception in thread",
                                        "Error: ", "panic"};
    for (size_t i = 0; i < FW_COUNT(marks); i++)
        if (find_in(line, marks[i])) return true;
    return false;
}

void put_excerpt(FILE *out, const char *title, const text *whole, size_t head, size_t tail) {
    enum { CRASH_LINES = 4 };
    span rest = whole_of(whole);
    span line;
    const size_t lines = count_lines(rest);
    size_t crash = SIZE_MAX;
    bool is_in_gap = false;
    fprintf(out, "%s:", title);
    if (!lines) fputs(" (nothing)", out);
    if (lines != 1) fputc('\n', out);
    for (size_t number = 0; take_line(&rest, &line); number++) {
        if (tail && crash == SIZE_MAX && starts_a_crash_report(line)) crash = number;
        const bool is_shown = number < head || number + tail >= lines ||
                              (number >= crash && number - crash < CRASH_LINES);
        if (is_shown) put_line(out, lines > 1 ? "    " : " ", line);
        else if (!is_in_gap) fputs("    ...\n", out);
        is_in_gap = !is_shown;
    }
}
