#include "stress/check/warnings.h"

#include <inttypes.h>

#include "cases/input.h"
#include "languages/compiler_warnings.h"
#include "languages/fault.h"
#include "term/quote.h"

FW_PRINTF(3, 4) static void add_warning(outcome *self, warning_kind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    APPEND(self->warnings, self->warning_count, (warning){kind, xvformat(format, arguments)});
    va_end(arguments);
}

/* gcc doubts `int root; for (...) if (p == 0) root = i;` too, which is right on every legal input.
 * So the variable is given a first value, and counts only if that changes the verdict: a large one
 * spoils a pass, or 0 mends a failure. */
static bool first_value_matters(const search_settings *settings, const built_program *built,
                                const compiler_warning *doubt, const outcome *result) {
    const text *const content = &built->source->content;
    const char *at = find_word(source_line(built->source, doubt->line),
                               phrase_from(doubt->doubted_variable).text);
    if (!at) return false;
    at += doubt->doubted_variable.length;
    char *const changed = xformat("%.*s = %s%s", (int)(at - content->bytes), content->bytes,
                                  result->has_failure ? "0" : "1000000", at);
    source_file source = source_edited(built->source, (text){changed, strlen(changed)});
    built_program rebuilt = program_open(built->launcher, &source, 1, built->until);
    process_tester runs = {&rebuilt, settings->plan.problem, .totals = &(run_totals){0}};
    const tester program = tester_of(&runs);
    failure failed = {0};
    if (is_built(&rebuilt, AS_A_JUDGE) && result->has_failure)
        failed.trial = try_cases(&program, &result->example.cases, result->example.limits);
    else if (is_built(&rebuilt, AS_A_JUDGE))
        passes_plan(&program, &settings->plan, SAMPLE_OF_PLAN, settings->limits, &failed);
    const bool matters =
        failed.trial.run.output.bytes && has_passed(&failed.trial) == result->has_failure;
    failure_release(&failed);
    program_close(&rebuilt);
    source_release(&source);
    return matters;
}

static void pass_on_compiler_warnings(const search_settings *settings, const built_program *built,
                                      outcome *result) {
    enum { MOST_WARNINGS = 3 };
    compiler_warning found, last = {0};
    span said = whole_of(&built->builds[AS_A_JUDGE].said);
    for (size_t count = 0;
         count < MOST_WARNINGS && take_serious_warning(built->source, &said, &found);
         last = found) {
        if (found.line == last.line && !strcmp(found.words.text, last.words.text)) continue;
        count++;
        if (found.doubted_variable.length &&
            (result->verdict == VERDICT_TIME_LIMIT ||
             !first_value_matters(settings, built, &found, result)))
            continue;
        add_warning(result, WARNING_COMPILER, "line %" PRIu32 ": %s", found.line, found.words.text);
    }
}

static void warn_of_named_output(phrase name, outcome *result) {
    if (*name.text)
        add_warning(
            result, WARNING_FILE_IO,
            "it writes %s, and was judged on that file; most judges want standard input and output",
            name.text);
}

/* A program that never moved on in its standard input has mapped it, or reopened it, or read a
 * file. And many use files only where they find them. One run without the files tells which. */
static void warn_of_named_files(const search_settings *settings, process_tester runs,
                                outcome *result) {
    const pass_record *const passes = &result->passes;
    if (!runs.program->source || (passes->read_input && !*passes->output_file.text)) return;
    run_totals apart = {0}; /* without its file it may well hang, which says nothing of its speed */
    runs.totals = &apart;
    runs.hides_named_input = true;
    const tester without_files = tester_of(&runs);
    run_limits limits = settings->limits;
    limits.seconds = limits.seconds / 4 + 3 * passes->slowest_seconds;
    /* The plan's last answer is seldom one that a program with no input would print. */
    case_list cases = plan_input(&settings->plan, settings->plan.runs - 1);
    trial tried = try_cases(&without_files, &cases, limits);
    result->totals.runs += apart.runs;
    if (!took_place(&tried))
        add_warning(result, WARNING_UNCHECKED,
                    "the run without input.txt and its like could not be made");
    const bool needs_files = took_place(&tried) && !has_passed(&tried);
    if (needs_files && !*passes->output_file.text)
        add_warning(result, WARNING_FILE_IO,
                    "it reads a file, one of %s.in, input.txt and in.txt, and fails without it; "
                    "most judges want standard input",
                    runs.problem->name);
    else warn_of_named_output(needs_files ? passes->output_file : tried.output_file, result);
    trial_release(&tried);
    cases_release(&cases);
}

static void warn_of_untidy_input(const own_input *own, const tester *program, run_limits limits,
                                 outcome *result) {
    test_file clean = test_file_of(&own->cases, program->problem);
    if (!same_span(whole_of(&clean.input), whole_of(&own->as_saved))) {
        trial tried = try_file(program, &(test_file){own->as_saved, clean.expected}, limits);
        if (!took_place(&tried))
            add_warning(result, WARNING_UNCHECKED, "the run on '%s' as saved could not be made",
                        shown(input_name(own->path)).text);
        else if (!has_passed(&tried))
            add_warning(result, WARNING_UNTIDY_INPUT,
                        "it passes '%s' in the statement's exact format, but gets %s on the "
                        "file as saved; 'forkwalk validate' names the difference",
                        shown(input_name(own->path)).text, verdict_name(tried.verdict));
        trial_release(&tried);
    }
    test_file_release(&clean);
}

static void warn_after_pass(const search_settings *settings, process_tester program,
                            outcome *result) {
    const pass_record *const passes = &result->passes;
    if (passes->had_odd_layout)
        add_warning(result, WARNING_LAYOUT,
                    "the numbers are right, but the output is not exactly one number a line, "
                    "which Luogu and Baekjoon insist on");
    if (passes->slowest_seconds > (double)JUDGE_SECONDS)
        add_warning(result, WARNING_TIME, "a run took %.2f s, over the %d s that Baekjoon set",
                    passes->slowest_seconds, JUDGE_SECONDS);
    if (result->totals.peak_kib > JUDGE_MB * 1024)
        add_warning(result, WARNING_MEMORY, "a run took %.1f MB, over the %d MB that Baekjoon set",
                    (double)result->totals.peak_kib / 1024, JUDGE_MB);
    if (*passes->sanitizer_report.text)
        add_warning(result, WARNING_SANITIZER, "its own sanitizer reports %s",
                    passes->sanitizer_report.text);
    warn_of_named_files(settings, program, result);
    const tester as_it_is = tester_of(&program);
    for (uint64_t i = 0; settings->plan.own && i < settings->plan.runs; i++)
        warn_of_untidy_input(&settings->plan.own[i], &as_it_is, settings->limits, result);
}

static void warn_of_undefined_behaviour(const search_settings *settings, process_tester sanitized,
                                        outcome *result) {
    const double slowdown = 3;
    /* Sanitizers make frames several times larger, and take much memory of their own. */
    const run_limits limits = {slowdown * settings->limits.seconds, .stack_kib = AMPLE_STACK_KIB};
    sanitized.kind = SANITIZED;
    const tester program = tester_of(&sanitized);
    failure failed = {0};
    const trial *const tried = &failed.trial;
    if (passes_plan(&program, &settings->plan, SAMPLE_OF_PLAN, limits, &failed)) return;
    const source_file *const source = sanitized.program->source;
    const fault found = took_place(tried)
                            ? read_sanitizer_report(source->copy_name, whole_of(&tried->run.errors))
                            : (fault){0};
    if (found.line)
        add_warning(result, WARNING_SANITIZER, "line %" PRIu32 ": %s, in: %s", found.line,
                    found.cause.text, phrase_from(source_line(source, found.line)).text);
    else if (*found.cause.text) add_warning(result, WARNING_SANITIZER, "%s", found.cause.text);
    else if (!took_place(tried))
        add_warning(result, WARNING_UNCHECKED,
                    "the runs under the sanitizers could not be made: %s",
                    strerror(tried->run.facts.start_error));
    else if (tried->verdict == VERDICT_WRONG_ANSWER)
        add_warning(result, WARNING_SANITIZER,
                    "built without optimisation and with sanitizers, it gives a wrong answer; look "
                    "for a variable that is never initialised");
    else
        add_warning(result, WARNING_UNCHECKED,
                    "the runs under the sanitizers stopped at run %" PRIu64 ", with %s%s%s",
                    failed.run + 1, verdict_name(tried->verdict),
                    tried->run.errors.size ? ": " : "",
                    phrase_from(line_numbered(whole_of(&tried->run.errors), 1)).text);
    failure_release(&failed);
}

void add_warnings(const search_settings *settings, process_tester runs, outcome *result) {
    if (runs.program->source) pass_on_compiler_warnings(settings, runs.program, result);
    if (result->verdict == VERDICT_PASSED) warn_after_pass(settings, runs, result);
    if (result->verdict == VERDICT_PASSED && is_built(runs.program, SANITIZED))
        warn_of_undefined_behaviour(settings, runs, result);
    const char *const why_not_sanitized = runs.program->builds[SANITIZED].message;
    if (why_not_sanitized)
        add_warning(result, WARNING_UNCHECKED,
                    "it was not run under the sanitizers, since that build failed: %s",
                    phrase_from(line_numbered(span_of(why_not_sanitized), 1)).text);
    if (result->passes.stray_timeouts)
        add_warning(result, WARNING_TIME,
                    "%s went over the time limit, but not when run again; the machine may "
                    "be busy, or the program close to the limit",
                    counted(result->passes.stray_timeouts, "run").text);
    if (result->has_failure) warn_of_named_output(result->example.trial.output_file, result);
}
