/* One JSON object a solution, on one line. */
#include <inttypes.h>

#include "report/report.h"
#include "term/quote.h"

static void put_string(const char *before, const char *string) {
    fputs(before, stdout);
    put_json_string(stdout, string);
}

static const char *truth(bool value) { return value ? "true" : "false"; }

static void put_failure(const outcome *result) {
    const counterexample *const example = &result->example;
    const diagnosis *const found = &result->diagnosis;
    put_string("\"failure\":{\"file\":", result->saved_as);
    printf(",\"cases\":%" PRIu64 ",\"size\":%" PRIu64 ",\"depth\":%" PRIu32
           ",\"minimal\":%s,\"flaky\":%s}",
           example->size.cases, example->size.total, example->size.depth,
           truth(example->ending == REDUCED_MINIMAL), truth(example->ending == REDUCED_FLAKY));
    put_string(",\"diagnosis\":{\"kind\":", diagnosis_kind_name(found->kind));
    put_string(",\"text\":", found->text);
    put_string(",\"formula\":", found->formula);
    put_string(",\"passing_input\":", found->passing_input.bytes);
    if (found->line) printf(",\"line\":%" PRIu32 "}", found->line);
    else fputs(",\"line\":null}", stdout);
}

void report_json(const stress_settings *settings, const outcome *result) {
    put_string("{\"problem\":", settings->plan.problem->name);
    put_string(",\"solution\":", result->solution.name);
    put_string(",\"verdict\":", verdict_name(result->verdict));
    printf(",\"runs\":%" PRIu64 ",\"seconds\":%.4f,\"peak_mb\":%.1f", result->totals.runs,
           result->totals.slowest_seconds, (double)result->totals.peak_kib / 1024);
    if (result->message) put_string(",\"message\":", result->message);
    fputs(",\"warnings\":[", stdout);
    for (size_t i = 0; i < result->warning_count; i++) {
        put_string(i ? ",{\"kind\":" : "{\"kind\":", result->warnings[i].kind);
        put_string(",\"text\":", result->warnings[i].text);
        putchar('}');
    }
    fputs("],", stdout);
    if (result->has_failure) put_failure(result);
    else fputs("\"failure\":null,\"diagnosis\":null", stdout);
    puts("}");
}
