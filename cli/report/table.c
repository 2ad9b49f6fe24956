/* The report on a class, for people. */
#include <string.h>

#include "report/excerpt.h"
#include "report/report.h"
#include "term/message.h"
#include "term/output.h"
#include "term/phrase.h"
#include "term/quote.h"

#define COLUMNS "  %-14s  %-9s  %14s  %7s  %9s"

static void print_name(const char *name, size_t columns) {
    printf("%s%*s", name, (int)(columns - columns_of(name)), "");
}

void report_table_head(size_t name_columns) {
    print_name("solution", name_columns);
    printf(COLUMNS "  warnings\n", "verdict", "mistake", "counterexample", "time", "memory");
}

void report_table_row(const stress_settings *settings, const outcome *result, size_t name_columns) {
    const phrase none = {"-"};
    print_name(shown(result->solution.name).text, name_columns);
    printf(
        COLUMNS, verdict_name(result->verdict),
        result->has_failure ? diagnosis_kind_name(result->diagnosis.kind) : none.text,
        (result->has_failure ? counted(result->example.size.total, settings->plan.problem->unit)
                             : none)
            .text,
        (result->totals.runs ? phrase_of("%.2f s", result->totals.slowest_seconds) : none).text,
        (result->totals.runs ? phrase_of("%.1f MB", (double)result->totals.peak_kib / 1024) : none)
            .text);
    for (size_t i = 0; i < result->warning_count; i++) {
        bool is_new = true;
        for (size_t j = 0; j < i; j++)
            is_new &= strcmp(result->warnings[i].kind, result->warnings[j].kind) != 0;
        if (is_new) printf("%s%s", i ? ", " : "  ", result->warnings[i].kind);
    }
    putchar('\n');
}

void report_table_details(const outcome *result) {
    if (result->verdict == VERDICT_NOT_RUN) {
        output_flush();
        print_error("%s", result->message);
    }
    if (result->verdict == VERDICT_NOT_RUN ||
        (result->verdict == VERDICT_PASSED && !result->warning_count))
        return;
    printf("\n%s\n", shown(result->solution.name).text);
    if (result->message) put_lines(stdout, "    ", result->message);
    if (result->has_failure) put_lines(stdout, "    ", result->diagnosis.text);
    if (result->saved_as) printf("    Saved the input as %s\n", shown(result->saved_as).text);
    for (size_t i = 0; i < result->warning_count; i++)
        printf("    Warning (%s): %s\n", result->warnings[i].kind,
               shown(result->warnings[i].text).text);
}
