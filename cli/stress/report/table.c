/* The report on a class, for people: a row each, and then what the rows leave out. */
#include "stress/report/excerpt.h"
#include "stress/report/format.h"
#include "term/quote.h"

#define COLUMNS "  %-14s  %-9s  %14s  %7s  %9s"

typedef struct {
    size_t name_columns;
    text details;
    FILE *below; /* fills `details` */
} table;

static void put_name(const report *self, const char *name) {
    const table *const kept = self->kept;
    fprintf(self->out, "%s%*s", name, (int)(kept->name_columns - columns_of(name)), "");
}

static void begin(report *self) {
    table *const kept = self->kept = xcalloc(1, sizeof *kept);
    kept->below = text_open(&kept->details);
    kept->name_columns = strlen("solution");
    for (size_t i = 0; i < self->count; i++) {
        const size_t columns = columns_of(shown(self->solutions[i].name).text);
        if (columns > kept->name_columns) kept->name_columns = columns;
    }
    put_name(self, self->is_of_students ? "student" : "solution");
    if (self->tests) fprintf(self->out, "  %9s", "tests");
    fprintf(self->out, COLUMNS "  warnings\n", "verdict", "mistake", "counterexample", "time",
            "memory");
}

static void put_details(const report *self, FILE *out, const outcome *result) {
    if ((result->verdict == VERDICT_NOT_RUN && !self->is_of_students) ||
        (result->verdict == VERDICT_PASSED && !result->warning_count && !self->options.is_verbose))
        return;
    fprintf(out, "\n%s\n", shown(result->solution.name).text);
    if (result->message) put_lines(out, "    ", result->message);
    if (result->has_failure) {
        char *const words = mistake_in_words(self->inputs->problem, result, self->options.who);
        put_lines(out, "    ", words);
        free(words);
    }
    if (result->saved_as) fprintf(out, "    Saved the input as %s\n", shown(result->saved_as).text);
    for (size_t i = 0; i < result->warning_count; i++)
        fprintf(out, "    Warning (%s): %s\n", warning_name(result->warnings[i].kind),
                shown(result->warnings[i].text).text);
    if (self->options.is_verbose && result->commands) fputs(result->commands, out);
}

static void put_row(report *self, const outcome *result) {
    const phrase none = {"-"}, kinds = warning_kinds(result);
    const run_totals *const totals = &result->totals;
    const phrase size = counted(result->example.size.total, self->inputs->problem->unit);
    put_name(self, shown(result->solution.name).text);
    const phrase passed = phrase_of("%s/%s", counted(result->tests_passed, NULL).text,
                                    counted(self->tests, NULL).text);
    if (self->tests)
        fprintf(self->out, "  %9s", (result->verdict == VERDICT_NOT_RUN ? none : passed).text);
    fprintf(self->out, COLUMNS "%s%s\n", verdict_name(result->verdict),
            result->has_failure ? result->diagnosis.mistake->kind : none.text,
            (result->has_failure ? size : none).text,
            (totals->runs ? phrase_of("%.2f s", totals->slowest_seconds) : none).text,
            (totals->runs ? phrase_of("%.1f MB", (double)totals->peak_kib / 1024) : none).text,
            *kinds.text ? "  " : "", kinds.text);
    put_details(self, ((table *)self->kept)->below, result);
}

static void end(report *self) {
    table *const kept = self->kept;
    text_close(kept->below);
    fputs(kept->details.bytes, self->out);
    free(kept->details.bytes);
    free(kept);
}

const report_format table_report = {begin, put_row, end};
