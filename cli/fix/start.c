#include "fix/start.h"

#include "fix/control.h"
#include "stress/check/check.h"

starting_point start_from(judge *judged, const outcome *failed) {
    const counterexample *const example = &failed->failure->example;
    const diagnosis *const found = &failed->failure->diagnosis;
    const plan *const inputs = &judged->settings->plan;
    starting_point start = {
        .sifter = {.settings = judged->settings,
                   .shortcuts = failed->shortcuts,
                   .standard = judged->built.standard,
                   .is_too_slow = is_timeout(example),
                   .is_sanitized = is_built(&judged->built, SANITIZED) &&
                                   *found->fault.cause.text &&
                                   found->fault.kind != SANITIZED_STACK_OVERFLOW,
                   .writes_a_file = *example->trial.output_file.text != '\0'},
        .suspected = suspicion_of(found),
        .names_two_mistakes = found->second != NO_SECOND_MISTAKE,
        .wrong_rule = found->wrong_rule};
    test_file failing = test_file_of(&example->cases, inputs->problem);
    sieve_open(&start.sieve, inputs, &failing, cases_nodes(&example->cases));
    test_file_release(&failing);
    start.alone = reply_alone(judged, start.sieve.item, &start.sifter.start_up);
    return start;
}

second_diagnosis diagnose_again(const search_settings *settings, const source_file *edited,
                                deadline *until) {
    judge *const judged = judge_open(settings, edited, until, NULL);
    const outcome checked = check(judged, NULL);
    second_diagnosis made = {.kind = GIVES_NO_START};
    if (checked.verdict == VERDICT_PASSED) made.kind = PASSES_ONE_SEED;
    if (checked.failure && checked.failure->diagnosis.mistake->suspected != SUSPECT_THE_IDEA)
        made = (second_diagnosis){.kind = STILL_FAILS, .start = start_from(judged, &checked)};
    outcome_release(&checked);
    judge_close(judged);
    return made;
}
