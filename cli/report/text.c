/* The report on one solution, for people. */
#include "report/excerpt.h"
#include "report/report.h"
#include "term/message.h"
#include "term/output.h"
#include "term/phrase.h"
#include "term/quote.h"

static void report_warnings(const outcome *result) {
    output_flush();
    const char *const file = result->solution.command ? "forkwalk" : result->solution.name;
    for (size_t i = 0; i < result->warning_count; i++) {
        fw_error said = {0};
        snprintf(said.message, sizeof said.message, "%.480s [%s]",
                 shown(result->warnings[i].text).text, result->warnings[i].kind);
        print_about_file(file, &said, false);
    }
}

void report_missing_sanitizers(const outcome *result) {
    if (result->lacks_sanitizers)
        print_warning("'%s' was not run under the sanitizers: the compiler could not build with "
                      "them; are they installed?",
                      shown(result->solution.name).text);
}

void report_commands(const outcome *result) {
    if (result->compile_command) printf("Compiled with: %s\n", result->compile_command);
    if (result->run_command) printf("Run with: %s\n", result->run_command);
}

/* Lists the parts of the plan that were cut off, or those that were not. */
static void list_parts(const plan *tried, bool is_cut_off, const char *opening) {
    const char *before = opening;
    for (plan_part part = 0; part < PLAN_PARTS; part++) {
        if (!plan_part_name(tried, part) || plan_cuts_off(tried, part) != is_cut_off) continue;
        const bool is_begun = is_cut_off && plan_part_of(tried, tried->runs - 1) == part;
        printf("%s%s%s", before, is_begun ? "the rest of " : "", plan_part_name(tried, part));
        before = ", ";
    }
    if (before != opening) puts(".");
}

static void report_pass(const plan *tried, const outcome *result) {
    const fw_problem_def *const problem = tried->problem;
    printf("No failure found in %s: %s of up to %s.\n", counted(result->passes.runs, "run").text,
           counted(result->passes.cases, "case").text,
           counted(result->passes.largest_case, problem->unit).text);
    if (tried->own) {
        printf("Tried your input%s alone, rewritten in the statement's exact format.\n",
               tried->runs > 1 ? "s" : "");
    } else {
        list_parts(tried, false, "Tried: ");
        list_parts(tried, true, "Cut off by --runs, so not all was tried: ");
    }
    if (problem->least_agreed_size > 1)
        printf("%s = 1 was not tried, because published solutions disagree about its answer.\n",
               problem->size_name);
    printf("Slowest run: %.3f s. Peak memory: %.1f MB.\n", result->totals.slowest_seconds,
           (double)result->totals.peak_kib / 1024);
    report_commands(result);
    if (result->warning_count)
        printf("A judge may still reject it: see the %s.\n",
               result->warning_count > 1 ? "warnings" : "warning");
}

void report_text(const stress_settings *settings, const outcome *result) {
    if (result->has_failure) {
        report_failure(settings, result);
    } else if (result->verdict == VERDICT_PASSED) {
        report_pass(&settings->plan, result);
    } else if (result->verdict == VERDICT_COMPILE_ERROR) {
        puts("Compile error:");
        put_lines(stdout, "    ", result->message);
        report_commands(result);
    }
    report_warnings(result);
}
