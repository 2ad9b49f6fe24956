#include "stress/reduce/reduce.h"

#include <assert.h>

#include "stress/reduce/state.h"

size_t suspect_case(const case_list *cases, const trial *tried) {
    assert(cases->count);
    const bool is_known =
        tried->verdict == VERDICT_WRONG_ANSWER && tried->right_answers < cases->count;
    return is_known ? tried->right_answers : cases->count - 1;
}

/* A program may have printed megabytes, of which a report shows little. */
static void drop_unshown_output(trial *tried) {
    enum { KEPT = 16 * 1024 }; /* from the first wrong token on */
    text *const output = &tried->run.output;
    const size_t size =
        (size_t)(token_numbered(output, tried->right_answers).start - output->bytes) + KEPT;
    if (size >= output->size) return;
    const text kept = text_copy(output->bytes, size);
    free(output->bytes);
    *output = kept;
}

static void confirm_timeout(reduction_state *self) {
    counterexample *const result = self->result;
    reduce_timeout(self);
    if (is_timeout(result)) {
        /* The JVM can take longer than the time limit to overflow an ample stack. */
        if (looks_like_endless_recursion(result)) result->quick_stack_kib = SMALL_STACK_KIB;
        return;
    }
    /* It did not repeat, so the second trial is the failure, if it is one. */
    const trial second = result->trial;
    result->trial = (trial){0};
    start_afresh(self, second);
    draft_release(&result->slow_case);
    if (has_passed(&result->trial)) result->ending = TIMEOUT_DID_NOT_REPEAT;
    else reduce_failure(self);
}

static counterexample reduce(reducer *asked, const tester *program, const failure *found) {
    counterexample result = {.cases = cases_copy(&found->cases),
                             .trial = trial_copy(&found->trial),
                             .limits = found->limits,
                             .found_on_run = found->run + 1,
                             .first_size = cases_size(&found->cases, program->problem),
                             .quick_stack_kib = found->limits.stack_kib};
    const symptom first = symptom_of(&found->trial);
    reduction_state self = {.program = program,
                            .is_brief = asked->is_brief,
                            .result = &result,
                            .timed = &asked->timed,
                            .symptoms = {first, first}};
    if (is_timeout(&result)) confirm_timeout(&self);
    else reduce_failure(&self);
    if (result.ending != REDUCED_FLAKY && result.trial.verdict == VERDICT_RUN_TIME_ERROR)
        try_larger_stack(&self);
    clear_trail(&self);
    free(self.trail);
    free(self.rejected);
    if (result.trial.verdict == VERDICT_OUTPUT_LIMIT) drop_unshown_output(&result.trial);
    result.size = cases_size(&result.cases, program->problem);
    return result;
}

void counterexample_release(counterexample *example) {
    cases_release(&example->cases);
    trial_release(&example->trial);
    draft_release(&example->slow_case);
}

trial try_again_smaller(reducer *self, const tester *program, const failure *timed_out) {
    self->example = reduce(self, program, timed_out);
    self->example.limits.stop = (early_stop){.is_wanted = NULL};
    self->has_example = self->example.ending != TIMEOUT_DID_NOT_REPEAT;
    trial second = trial_copy(&self->example.trial);
    /* Then the trial is still the first, which was made up. */
    if (timed_out->limits.stop.is_wanted && self->example.ending == REDUCED_STOPPED)
        second.run.facts.progress = RUN_INTERRUPTED;
    if (!self->has_example) counterexample_release(&self->example);
    return second;
}

void forget_smaller(reducer *self) {
    if (self->has_example) counterexample_release(&self->example);
    self->has_example = false;
}

counterexample counterexample_of(reducer *self, const tester *program, const failure *found) {
    if (!self->has_example) return reduce(self, program, found);
    self->has_example = false;
    return self->example;
}
