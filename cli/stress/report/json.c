/* One JSON object a solution, on one line. */
#include <inttypes.h>

#include "cases/input.h"
#include "stress/report/format.h"
#include "term/quote.h"

static void put_string(FILE *out, const char *before, const char *string) {
    fputs(before, out);
    put_json_string(out, string);
}

static const char *truth(bool value) { return value ? "true" : "false"; }

static void put_failure_key(FILE *out, const plan *inputs, const outcome *result) {
    const counterexample *const example = &result->example;
    put_string(out, "{\"file\":", result->saved_as);
    if (inputs->own)
        put_string(out, ",\"from\":", input_name(inputs->own[example->found_on_run - 1].path));
    fprintf(out,
            ",\"cases\":%" PRIu64 ",\"size\":%" PRIu64 ",\"depth\":%" PRIu32
            ",\"minimal\":%s,\"flaky\":%s}",
            example->size.cases, example->size.total, example->size.depth,
            truth(example->ending == REDUCED_MINIMAL), truth(example->ending == REDUCED_FLAKY));
}

void put_json_diagnosis(FILE *out, const fw_problem_def *problem, const outcome *result,
                        audience who) {
    const diagnosis *const found = &result->diagnosis;
    if (!result->has_failure) {
        fputs("null", out);
        return;
    }
    put_string(out, "{\"kind\":", found->mistake->kind);
    char *const words = mistake_in_words(problem, result, who);
    put_string(out, ",\"text\":", words);
    free(words);
    /* The wrong rule is too near the right one to be shown without it. */
    const bool has_formula = found->wrong_rule.is_found && may_see_the_rule(who);
    put_string(out, ",\"formula\":",
               has_formula ? formula_of(&found->wrong_rule.rule, problem).text : NULL);
    const text twin = passing_input_of(found, problem);
    put_string(out, ",\"passing_input\":", twin.bytes);
    free(twin.bytes);
    if (found->fault.line) fprintf(out, ",\"line\":%" PRIu32 "}", found->fault.line);
    else fputs(",\"line\":null}", out);
}

void put_json_outcome(FILE *out, const plan *inputs, const outcome *result, audience who) {
    put_string(out, ",\"solution\":", result->solution.name);
    put_string(out, ",\"verdict\":", verdict_name(result->verdict));
    fprintf(out, ",\"runs\":%" PRIu64 ",\"seconds\":%.4f,\"peak_mb\":%.1f", result->totals.runs,
            result->totals.slowest_seconds, (double)result->totals.peak_kib / 1024);
    if (result->message) put_string(out, ",\"message\":", result->message);
    fputs(",\"warnings\":[", out);
    for (size_t i = 0; i < result->warning_count; i++) {
        put_string(out, i ? ",{\"kind\":" : "{\"kind\":", warning_name(result->warnings[i].kind));
        put_string(out, ",\"text\":", result->warnings[i].text);
        fputc('}', out);
    }
    fputs("],\"failure\":", out);
    if (result->has_failure) put_failure_key(out, inputs, result);
    else fputs("null", out);
    fputs(",\"diagnosis\":", out);
    put_json_diagnosis(out, inputs->problem, result, who);
}

static void put_object(report *self, const outcome *result) {
    put_string(self->out, "{\"problem\":", self->inputs->problem->name);
    put_json_outcome(self->out, self->inputs, result, self->options.who);
    fputs("}\n", self->out);
}

const report_format json_report = {.row = put_object};
