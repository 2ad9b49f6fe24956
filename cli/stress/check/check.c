#include "stress/check/check.h"

#include "judge/inspection.h"
#include "stress/mistakes/table.h"

typedef struct {
    judge *judged;
    reducer reducing;
    run_totals of_second_try; /* the latest, kept apart for as long as it may be called off */
} checker;

static void count_second_try(checker *self) {
    add_totals(&self->judged->totals, &self->of_second_try);
    self->of_second_try = (run_totals){0};
}

static trial confirm(void *context, const failure *timed_out) {
    static const check_step step = CONFIRMING;
    checker *const self = context;
    count_second_try(self);
    process_tester runs = self->judged->runs[AS_BUILT];
    runs.totals = &self->of_second_try;
    runs.step = &step;
    const tester counted_apart = tester_of(&runs);
    return try_again_smaller(&self->reducing, &counted_apart, timed_out);
}

/* Whether one was begun depends on the machine's load, so it must leave no trace in a report. */
static void forget(void *context) {
    checker *const self = context;
    forget_smaller(&self->reducing);
    self->of_second_try = (run_totals){0};
}

static explained_failure *explain(checker *self, const failure *found, verdict_listener *listener) {
    judge *const judged = self->judged;
    const tester as_built = judge_tester(judged, AS_BUILT);
    const tester sanitized = judge_tester(judged, UNDER_SANITIZERS);
    const tester sanitized_quickly = judge_tester(judged, UNDER_QUICK_SANITIZERS);
    const program_under_test tested = {.program = &as_built,
                                       .sanitized =
                                           is_built(&judged->built, SANITIZED) ? &sanitized : NULL,
                                       .sanitized_quickly = &sanitized_quickly,
                                       .source = judged->built.source};
    explained_failure *const made = xcalloc(1, sizeof *made);
    if (listener) listener(found->trial.verdict);
    judged->step = SHRINKING;
    made->example = counterexample_of(&self->reducing, &as_built, found);
    if (listener) listener(made->example.trial.verdict);
    judged->step = DIAGNOSING;
    made->diagnosis = diagnose(&tested, &made->example);
    return made;
}

static warning_list warnings_after(judge *judged, const judgement *searched,
                                   const explained_failure *failed) {
    const plan *const inputs = &judged->settings->plan;
    if (searched->obstacle.kind != NO_OBSTACLE) return (warning_list){0};
    if (!failed) return inspect(judged, inputs, &searched->passes, NULL);
    const counterexample *const example = &failed->example;
    const failure smallest = {
        .cases = example->cases, .limits = example->limits, .trial = example->trial};
    return inspect(judged, inputs, &searched->passes, &smallest);
}

outcome check(judge *judged, verdict_listener *listener) {
    const built_program *const built = &judged->built;
    checker self = {.judged = judged, .reducing = {.is_brief = judged->settings->shrinks_briefly}};
    judgement searched = judge_plan(judged, (search_request){.plan = &judged->settings->plan,
                                                             .try_again = confirm,
                                                             .forget = forget,
                                                             .context = &self});
    count_second_try(&self);
    explained_failure *const failed =
        searched.has_failure ? explain(&self, &searched.first, listener) : NULL;
    if (listener && searched.verdict == VERDICT_PASSED) listener(VERDICT_PASSED);
    judged->step = INSPECTING;
    const warning_list warnings = warnings_after(judged, &searched, failed);
    outcome result = {
        .source = built->source,
        .verdict = failed ? failed->example.trial.verdict : searched.verdict,
        .obstacle = obstacle_copy(&searched.obstacle),
        .failure = failed,
        .commands = built->source ? commands_of(built, judged->settings->limits.stack_kib) : NULL,
        .shortcuts = judged->runs[AS_BUILT].shortcuts,
        .totals = judged->totals,
        .passes = searched.passes,
        .warnings = warnings};
    /* The checks that follow the search are part of a pass. */
    if (result.verdict == VERDICT_PASSED && must_stop(built->until)) {
        result.verdict = VERDICT_NOT_RUN;
        result.obstacle.kind = WAS_INTERRUPTED;
    }
    forget(&self); /* one that the sandbox may have caused */
    judgement_release(&searched);
    return result;
}
