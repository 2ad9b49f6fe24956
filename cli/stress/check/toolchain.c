#include "stress/check/toolchain.h"

#include "stress/diagnose/our_limits.h"

/* A runtime that can't start does so before the program has read anything. */
static bool may_not_have_started(const outcome *result) {
    const trial *const tried = &result->example.trial;
    return result->verdict == VERDICT_RUN_TIME_ERROR && !result->passes.runs &&
           !tried->run.facts.read_input;
}

/* A new string, or NULL if it runs well. */
static char *why_it_crashes(const built_program *control, const fw_problem_def *problem,
                            run_limits limits) {
    process_tester runs = {control, problem, .totals = &(run_totals){0}};
    const tester program = tester_of(&runs);
    trial tried = try_file(&program, &(test_file){{"", 0}, {"", 0}}, limits);
    const text *const said = tried.run.errors.size ? &tried.run.errors : &tried.run.output;
    char *const cause =
        took_place(&tried) && tried.verdict == VERDICT_RUN_TIME_ERROR
            ? xformat("even an empty %s program crashes on this machine: %s%s",
                      control->source->language->name, phrase_from(trimmed(whole_of(said))).text,
                      control->launcher->confined.landlock ? "\nThe sandbox may be the cause." : "")
            : NULL;
    trial_release(&tried);
    return cause;
}

void check_toolchain(const built_program *built, const fw_problem_def *problem, outcome *result) {
    const bool did_compile = is_built(built, AS_A_JUDGE);
    if (!built->source ||
        !(did_compile ? may_not_have_started(result) : built->builds[AS_A_JUDGE].is_cause_unclear))
        return;
    const language *const written_in = built->source->language;
    source_file source =
        source_from_bytes(built->source->copy_name,
                          text_copy(written_in->empty_program, strlen(written_in->empty_program)),
                          &(neighbour_list){0});
    built_program control = program_open(built->launcher, &source, 1, built->until);
    const build *const made = &control.builds[AS_A_JUDGE];
    char *cause = NULL;
    if (made->message)
        cause = xformat("even an empty %s program does not compile on this machine: %s",
                        written_in->name, made->message);
    else if (did_compile && made->result == BUILD_DONE)
        cause = why_it_crashes(&control, problem, result->example.limits);
    result->was_interrupted |= !did_compile && made->result == BUILD_INTERRUPTED;
    program_close(&control);
    source_release(&source);
    if (!cause) return;
    free(result->message);
    result->message = cause;
    result->verdict = VERDICT_NOT_RUN;
}
