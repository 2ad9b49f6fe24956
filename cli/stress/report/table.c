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
    if (self->has_marks) fprintf(self->out, "  %6s", "mark");
    if (self->tests) fprintf(self->out, "  %9s", "tests");
    fprintf(self->out, COLUMNS "  warnings\n", "verdict", "mistake", "counterexample", "time",
            "memory");
}

static void put_details(const report *self, FILE *out, const report_row *row) {
    const outcome *const result = row->result;
    /* stress gives the reason for a not-run as an error. */
    if (result->verdict == VERDICT_NOT_RUN && !self->is_of_students) return;
    if (result->verdict == VERDICT_PASSED && !result->warnings.count && !self->options.is_verbose)
        return;
    fprintf(out, "\n%s\n", shown(row->solution.name).text);
    put_new_lines(out, "    ", message_in_words(row, self->options.who));
    put_new_lines(out, "    ", mistake_in_words(row, self->options.who));
    if (row->saved_as) fprintf(out, "    Saved the input as %s\n", shown(row->saved_as).text);
    for (size_t i = 0; i < result->warnings.count; i++) {
        const warning *const given = &result->warnings.item[i];
        char *const words = warning_in_words(row, given);
        fprintf(out, "    Warning (%s): %s\n", kind_of_warning(given->cause), shown(words).text);
        free(words);
    }
    if (self->options.is_verbose) put_workings(out, result);
}

static void put_row(report *self, const report_row *row) {
    const outcome *const result = row->result;
    const explained_failure *const failed = result->failure;
    const run_totals *const totals = &result->totals;
    const phrase none = {"-"};
    const phrase passed =
        phrase_of("%s/%s", counted(row->tests_passed, NULL).text, counted(self->tests, NULL).text);
    const phrase size = failed ? counted(failed->example.size.total, row->problem->unit) : none;
    const phrase time = totals->runs ? phrase_of("%.2f s", totals->slowest_seconds) : none;
    const phrase memory =
        totals->runs ? phrase_of("%.1f MB", (double)totals->peak_kib / 1024) : none;
    const phrase kinds = warning_kinds(&result->warnings);
    put_name(self, shown(row->solution.name).text);
    if (self->has_marks) fprintf(self->out, "  %6s", *row->mark ? row->mark : none.text);
    if (self->tests)
        fprintf(self->out, "  %9s", result->verdict == VERDICT_NOT_RUN ? none.text : passed.text);
    fprintf(self->out, COLUMNS "%s%s\n", verdict_name(result->verdict),
            failed ? failed->diagnosis.mistake->kind : none.text, size.text, time.text, memory.text,
            *kinds.text ? "  " : "", kinds.text);
    put_details(self, ((table *)self->kept)->below, row);
}

static void end(report *self) {
    table *const kept = self->kept;
    text_close(kept->below);
    fputs(kept->details.bytes, self->out);
    free(kept->details.bytes);
    free(kept);
}

const report_format table_report = {.begin = begin, .row = put_row, .end = end};
