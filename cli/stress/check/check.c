#include "stress/check/check.h"

#include <assert.h>
#include <errno.h>
#include <unistd.h>

#include "stress/check/toolchain.h"
#include "stress/check/warnings.h"
#include "stress/mistakes/table.h"
#include "term/quote.h"

/* Says what to type instead, for the usual slips. */
static char *why_not_started(const search_settings *settings, const char *name, int error) {
    text message;
    FILE *const out = text_open(&message);
    const char *const problem = settings->plan.problem->name;
    fprintf(out, "cannot start '%s': %s", shown(name).text, strerror(error));
    if (language_of(name) && !access(name, F_OK)) {
        fprintf(out, "; to have a source built and run, leave out the --: forkwalk stress %s ",
                problem);
        put_shell_word(out, name);
    } else if (!strchr(name, '/') && !access(name, X_OK)) {
        fputs("; for a program in this folder, put ./ before its name", out);
    } else if (error == ENOENT && strchr(name, ' ')) {
        fprintf(out, "; give the command's words without quotes: forkwalk stress %s -- %s", problem,
                shown(name).text);
    } else if ((error == EACCES || error == ENOEXEC) && !access(name, F_OK)) {
        fputs("; for a script, name what runs it first, as in: -- python3 ", out);
        put_shell_word(out, name);
    }
    text_close(out);
    return message.bytes;
}

void note_missed_run(const search_settings *settings, const built_program *built,
                     const run_facts *facts, outcome *result) {
    assert(facts->progress != RUN_TOOK_PLACE);
    result->verdict = VERDICT_NOT_RUN;
    result->was_interrupted = facts->progress == RUN_INTERRUPTED;
    if (facts->progress == RUN_NOT_PREPARED) {
        result->message = xformat("cannot prepare a run in the temporary folder: %s",
                                  strerror(facts->start_error));
    } else if (facts->progress == RUN_NOT_CONFINED) {
        result->message = xformat("cannot confine a run: %s; --no-sandbox runs it with your rights",
                                  strerror(facts->start_error));
    } else if (facts->progress == RUN_NOT_STARTED && built->source) {
        result->message =
            xformat("cannot start the program built from '%s': %s",
                    shown(built->source->shown_as).text, strerror(facts->start_error));
    } else if (facts->progress == RUN_NOT_STARTED) {
        result->message = why_not_started(settings, built->command[0], facts->start_error);
    }
}

/* A program may have printed megabytes, of which a report shows little. */
static void drop_unshown_output(trial *tried) {
    enum { KEPT = 16 * 1024 }; /* from the first wrong token on */
    text *const output = &tried->run.output;
    size_t at = 0;
    for (size_t i = 0; i < tried->right_answers; i++) next_token(output, &at);
    const size_t size = (size_t)(next_token(output, &at).start - output->bytes) + KEPT;
    if (size >= output->size) return;
    const text kept = text_copy(output->bytes, size);
    free(output->bytes);
    *output = kept;
}

static void explain_failure(process_tester runs, outcome *result) {
    const built_program *const built = runs.program;
    process_tester sanitized_runs = runs;
    sanitized_runs.kind = SANITIZED;
    process_tester quick_runs = sanitized_runs;
    quick_runs.skips_lines = true;
    const tester as_built = tester_of(&runs), sanitized = tester_of(&sanitized_runs),
                 quick = tester_of(&quick_runs);
    result->verdict = result->example.trial.verdict;
    check_toolchain(built, runs.problem, result);
    if (result->verdict == VERDICT_NOT_RUN) return;
    result->has_failure = true;
    result->diagnosis =
        diagnose(&(program_under_test){&as_built, is_built(built, SANITIZED) ? &sanitized : NULL,
                                       &quick, built->source},
                 &result->example);
    drop_unshown_output(&result->example.trial);
    if (!built->source) return;
    text *const errors = &result->example.trial.run.errors;
    const text renamed = with_users_name(built, whole_of(errors));
    free(errors->bytes);
    *errors = renamed;
}

static void judge(const search_settings *settings, process_tester runs, outcome *result) {
    const tester as_built = tester_of(&runs);
    const finding searched = find_counterexample(&as_built, &settings->plan, settings->limits);
    result->passes = searched.passes;
    result->example = searched.example;
    if (searched.ending == FOUND_FAILURE) explain_failure(runs, result);
    else if (searched.ending == FOUND_NOTHING) result->verdict = VERDICT_PASSED;
    else note_missed_run(settings, runs.program, &searched.missed_run, result);
    if (result->verdict != VERDICT_NOT_RUN) add_warnings(settings, runs, result);
    /* The checks that follow the search are part of a pass. */
    if (result->verdict == VERDICT_PASSED && must_stop(runs.program->until)) {
        result->verdict = VERDICT_NOT_RUN;
        result->was_interrupted = true;
    }
}

outcome check_program(const search_settings *settings, const built_program *built, solution checked,
                      progress_listener *progress) {
    outcome result = {.solution = checked, .source = built->source, .verdict = VERDICT_NOT_RUN};
    const build *const plain = &built->builds[AS_A_JUDGE];
    if (built->source) result.commands = commands_of(built, settings->limits.stack_kib);
    if (plain->result != BUILD_DONE) {
        result.was_interrupted = plain->result == BUILD_INTERRUPTED;
        if (plain->result == BUILD_REJECTED) result.verdict = VERDICT_COMPILE_ERROR;
        if (plain->message) result.message = xstrdup(plain->message);
        if (plain->result == BUILD_REJECTED)
            check_toolchain(built, settings->plan.problem, &result);
        return result;
    }
    judge(settings,
          (process_tester){built, settings->plan.problem, &result.totals, .progress = progress},
          &result);
    return result;
}

outcome check_solution(const search_settings *settings, const launcher *starter, solution checked,
                       progress_listener *progress) {
    source_file *const source = xcalloc(1, sizeof *source);
    outcome result = {.solution = checked, .owned_source = source, .verdict = VERDICT_NOT_RUN};
    if (!checked.command) result.message = source_read(source, checked.name, checked.name, NULL);
    if (result.message) return result;
    if (progress && !checked.command) progress("compiling", 0, 0);
    built_program built = checked.command ? program_of_command(starter, checked.command)
                                          : program_open(starter, source, BUILD_KINDS, NULL);
    result = check_program(settings, &built, checked, progress);
    result.owned_source = source;
    program_close(&built);
    return result;
}
