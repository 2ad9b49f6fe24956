#include "check/check.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "check/warnings.h"
#include "languages/compiler_warnings.h"
#include "process/parallel.h"
#include "reduce/find.h"
#include "term/quote.h"
#include "term/terminal.h"

/* Says what to type instead, for the usual slips. */
static char *why_not_started(const stress_settings *settings, const char *name, int error) {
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

static void note_missed_run(const stress_settings *settings, const process_tester *program,
                            const run_facts *facts, outcome *result) {
    result->verdict = VERDICT_NOT_RUN;
    result->was_interrupted = facts->progress == RUN_INTERRUPTED;
    if (facts->progress == RUN_NOT_PREPARED) {
        result->message = xformat("cannot prepare a run: %s", strerror(facts->start_error));
    } else if (facts->progress == RUN_NOT_STARTED && program->source) {
        result->message =
            xformat("cannot start '%s': %s", result->run_command, strerror(facts->start_error));
    } else if (facts->progress == RUN_NOT_STARTED) {
        result->message = why_not_started(settings, program->command[0], facts->start_error);
    }
}

static void explain_failure(process_tester program, job_pool *pool, bool has_sanitizers,
                            outcome *result) {
    process_tester sanitized = program;
    sanitized.is_sanitized = true;
    const tester as_built = tester_of(&program, pool),
                 with_sanitizers = tester_of(&sanitized, pool);
    result->has_failure = true;
    result->verdict = result->example.trial.verdict;
    result->diagnosis = diagnose(
        &(program_under_test){&as_built, has_sanitizers ? &with_sanitizers : NULL, program.source},
        &result->example);
    if (!program.source) return;
    text *const errors = &result->example.trial.run.errors;
    const text renamed = with_users_name(program.source, errors);
    free(errors->bytes);
    *errors = renamed;
}

static void check_program(const stress_settings *settings, process_tester program, job_pool *pool,
                          bool has_sanitizers, outcome *result) {
    run_totals totals = {.runs = 0};
    pthread_mutex_init(&totals.lock, NULL);
    program.totals = &totals;
    const tester as_built = tester_of(&program, pool);
    const finding searched = find_counterexample(&as_built, &settings->plan, settings->limits);
    result->passes = searched.passes;
    result->example = searched.example;
    if (searched.ending == FOUND_FAILURE) {
        explain_failure(program, pool, has_sanitizers, result);
    } else if (searched.ending == SEARCH_CUT_SHORT) {
        note_missed_run(settings, &program, &searched.missed_run, result);
    } else {
        result->verdict = VERDICT_PASSED;
        warn_after_pass(settings, program, pool, result);
        program.is_sanitized = true;
        if (has_sanitizers) warn_of_undefined_behaviour(settings, program, pool, result);
    }
    warn_of_stray_timeouts(result);
    warn_of_named_output(program.problem, result);
    result->runs = totals.runs;
    result->slowest_seconds = totals.slowest_seconds;
    result->peak_kib = totals.peak_kib;
    pthread_mutex_destroy(&totals.lock);
}

enum { AS_A_JUDGE, SANITIZED, BUILDS };

typedef struct {
    const process_tester *program;
    build made[BUILDS];
} builder;

static bool build_one(void *context, uint64_t which) {
    builder *const self = context;
    self->made[which] =
        build_source(self->program->launcher, self->program->source, which == SANITIZED);
    return self->made[which].result == BUILD_DONE;
}

static void check_source(const stress_settings *settings, process_tester program, job_pool *pool,
                         outcome *result) {
    const bool can_be_sanitized = program.source->language->compile_sanitized != NULL;
    builder builds = {&program, {[SANITIZED].result = BUILD_NOT_STARTED}};
    if (program.shows_progress) show_progress("compiling");
    in_parallel(pool, can_be_sanitized ? BUILDS : 1, build_one, &builds);
    const build *const plain = &builds.made[AS_A_JUDGE];
    result->compile_command = shown_compile_command(program.source);
    if (plain->result == BUILD_DONE) {
        const bool has_sanitizers = builds.made[SANITIZED].result == BUILD_DONE;
        result->lacks_sanitizers = builds.made[SANITIZED].result == BUILD_REJECTED;
        result->run_command = shown_run_command(program.source, settings->limits.stack_kib);
        char *found[MOST_COMPILER_WARNINGS];
        for (size_t i = 0, count = serious_warnings(program.source, plain->said.bytes, found);
             i < count; i++)
            add_warning(result, "compiler", found[i]);
        check_program(settings, program, pool, has_sanitizers, result);
    } else {
        result->was_interrupted = plain->result == BUILD_INTERRUPTED;
        if (plain->result == BUILD_REJECTED) result->verdict = VERDICT_COMPILE_ERROR;
        if (plain->message) result->message = xstrdup(plain->message);
    }
    for (size_t i = 0; i < BUILDS; i++) build_release(&builds.made[i]);
}

outcome check_solution(const stress_settings *settings, const launcher *starter, solution checked,
                       job_pool *pool, bool shows_progress) {
    outcome result = {.solution = checked, .verdict = VERDICT_NOT_RUN};
    process_tester program = {starter, settings->plan.problem, checked.command,
                              .shows_progress = shows_progress};
    if (checked.command) {
        check_program(settings, program, pool, false, &result);
        return result;
    }
    source_file source;
    program.source = &source;
    result.message = source_open(&source, checked.name, starter->folder);
    if (!result.message) {
        locate_runtime(starter, &source);
        check_source(settings, program, pool, &result);
    }
    source_release(&source);
    return result;
}
