/* One JSON object a solution, on one line. */
#include <inttypes.h>

#include "cases/input.h"
#include "stress/report/format.h"
#include "term/quote.h"

static void put_string(FILE *out, const char *before, const char *string) {
    fputs(before, out);
    put_json_string(out, string);
}

static void put_and_free(FILE *out, const char *before, char *string) {
    put_string(out, before, string);
    free(string);
}

static const char *truth(bool value) { return value ? "true" : "false"; }

static void put_failure_key(FILE *out, const plan *inputs, const report_row *row) {
    const counterexample *const example = &row->result->failure->example;
    put_string(out, "{\"file\":", row->saved_as);
    if (inputs->own)
        put_string(out, ",\"from\":", input_name(inputs->own[example->found_on_run - 1].path));
    fprintf(out,
            ",\"cases\":%" PRIu64 ",\"size\":%" PRIu64 ",\"depth\":%" PRIu32
            ",\"minimal\":%s,\"flaky\":%s}",
            example->size.cases, example->size.total, example->size.depth,
            truth(example->ending == REDUCED_MINIMAL), truth(example->ending == REDUCED_FLAKY));
}

void put_json_diagnosis(FILE *out, const report_row *row, audience who) {
    if (!row->result->failure) {
        fputs("null", out);
        return;
    }
    const diagnosis *const found = &row->result->failure->diagnosis;
    put_string(out, "{\"kind\":", found->mistake->kind);
    put_and_free(out, ",\"text\":", mistake_in_words(row, who));
    /* The wrong rule is too near the right one to be shown without it. */
    if (found->wrong_rule.is_found && may_see_the_rule(who))
        put_string(out, ",\"formula\":", formula_of(&found->wrong_rule.rule, row->problem).text);
    else fputs(",\"formula\":null", out);
    put_and_free(out, ",\"passing_input\":", passing_input_of(found, row->problem).bytes);
    if (found->fault.line) fprintf(out, ",\"line\":%" PRIu32 "}", found->fault.line);
    else fputs(",\"line\":null}", out);
}

void put_json_outcome(FILE *out, const plan *inputs, const report_row *row, audience who) {
    const outcome *const result = row->result;
    put_string(out, ",\"solution\":", row->solution.name);
    put_string(out, ",\"verdict\":", verdict_name(result->verdict));
    fprintf(out, ",\"runs\":%" PRIu64 ",\"seconds\":%.4f,\"peak_mb\":%.1f", result->totals.runs,
            result->totals.slowest_seconds, (double)result->totals.peak_kib / 1024);
    char *const message = message_in_words(row, who);
    if (message) put_and_free(out, ",\"message\":", message);
    fputs(",\"warnings\":[", out);
    for (size_t i = 0; i < result->warnings.count; i++) {
        const warning *const given = &result->warnings.item[i];
        put_string(out, i ? ",{\"kind\":" : "{\"kind\":", kind_of_warning(given->cause));
        put_and_free(out, ",\"text\":", warning_in_words(row, given));
        fputc('}', out);
    }
    fputs("],\"failure\":", out);
    if (result->failure) put_failure_key(out, inputs, row);
    else fputs("null", out);
    fputs(",\"diagnosis\":", out);
    put_json_diagnosis(out, row, who);
}

static void put_object(report *self, const report_row *row) {
    put_string(self->out, "{\"problem\":", row->problem->name);
    put_json_outcome(self->out, self->inputs, row, self->options.who);
    fputs("}\n", self->out);
}

const report_format json_report = {.row = put_object};
