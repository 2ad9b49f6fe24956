#include "judge/toolchain.h"

static obstacle run_empty_program(const built_program *control, const search_settings *settings) {
    process_tester runs = {.program = control, .problem = settings->plan.problem};
    const tester program = tester_of(&runs);
    const test_file nothing = {.input = {"", 0}, .expected = {"", 0}};
    trial tried = try_file(&program, &nothing, settings->limits);
    obstacle met = {.kind = NO_OBSTACLE};
    if (took_place(&tried) && tried.verdict == VERDICT_RUN_TIME_ERROR) {
        const text *const said = tried.run.errors.size ? &tried.run.errors : &tried.run.output;
        met.kind = EMPTY_PROGRAM_CRASHES;
        met.is_of_confined_control = settings->launcher.confined.landlock != 0;
        met.said = xstrdup(phrase_from(trimmed(whole_of(said))).text);
    }
    trial_release(&tried);
    return met;
}

obstacle try_empty_program(const judge *self, control_extent extent) {
    const built_program *const built = &self->built;
    const char *const empty = built->source->language->empty_program;
    source_file source = source_from_bytes(built->source->copy_name,
                                           text_copy(empty, strlen(empty)), &(neighbour_list){0});
    built_program control = program_open(built->launcher, &source, 1, built->until);
    const build *const made = &control.builds[AS_A_JUDGE];
    obstacle met = {.kind = NO_OBSTACLE};
    if (made->message)
        met = (obstacle){.kind = EMPTY_PROGRAM_DOES_NOT_COMPILE,
                         .said = xstrdup(made->message),
                         .is_of_confined_control = is_confined(built->launcher, TOOL_ON_ITS_FILES)};
    else if (made->result == BUILD_INTERRUPTED && extent == BUILD_IT) met.kind = WAS_INTERRUPTED;
    else if (made->result == BUILD_DONE && extent == BUILD_AND_RUN_IT)
        met = run_empty_program(&control, self->settings);
    program_close(&control);
    source_release(&source);
    return met;
}
