/* The report on one solution, for people. */
#include "stress/report/excerpt.h"
#include "stress/report/format.h"

/* Lists the parts of the plan that were cut off, or those that were not. */
static void list_parts(FILE *out, const plan *tried, bool is_cut_off, const char *opening) {
    const char *before = opening;
    for (plan_part part = 0; part < PLAN_PARTS; part++) {
        if (!plan_part_name(tried, part) || plan_cuts_off(tried, part) != is_cut_off) continue;
        const bool is_begun = is_cut_off && plan_part_of(tried, tried->runs - 1) == part;
        fprintf(out, "%s%s%s", before, is_begun ? "the rest of " : "", plan_part_name(tried, part));
        before = ", ";
    }
    if (before != opening) fputs(".\n", out);
}

static void put_pass(const report *self, const outcome *result) {
    FILE *const out = self->out;
    const plan *const tried = self->inputs;
    const fw_problem_def *const problem = tried->problem;
    fprintf(out, "No failure found in %s: %s of up to %s.\n",
            counted(result->passes.runs, "run").text, counted(result->passes.cases, "case").text,
            counted(result->passes.largest_case, problem->unit).text);
    if (tried->own) {
        fprintf(out, "Tried your input%s alone, rewritten in the statement's exact format.\n",
                tried->runs > 1 ? "s" : "");
    } else {
        list_parts(out, tried, false, "Tried: ");
        list_parts(out, tried, true, "Cut off by --runs, so not all was tried: ");
    }
    if (problem->least_agreed_size > 1)
        fprintf(out,
                "%s = 1 was not tried, because published solutions disagree about its answer.\n",
                problem->size_name);
    fprintf(out, "Slowest run: %.3f s. Peak memory: %.1f MB.\n", result->totals.slowest_seconds,
            (double)result->totals.peak_kib / 1024);
    if (self->options.is_verbose) put_workings(out, result);
    if (result->warnings.count)
        fprintf(out, "%s: see the %s.\n",
                count_unchecked(&result->warnings) < result->warnings.count
                    ? "A judge may still reject it"
                    : "Not every check could be made",
                result->warnings.count > 1 ? "warnings" : "warning");
}

static void put_story(report *self, const report_row *row) {
    const outcome *const result = row->result;
    if (result->failure) {
        put_failure(self, row);
    } else if (result->verdict == VERDICT_PASSED) {
        put_pass(self, result);
    } else if (result->verdict == VERDICT_COMPILE_ERROR) {
        fputs("Compile error:\n", self->out);
        put_new_lines(self->out, "    ", message_in_words(row, self->options.who));
        if (self->options.is_verbose) put_workings(self->out, result);
    }
}

const report_format text_report = {.row = put_story};
