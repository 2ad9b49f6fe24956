#include "stress/reduce/reduce.h"

#include <assert.h>

#include "stress/reduce/state.h"

size_t suspect_case(const case_list *cases, const trial *tried) {
    assert(cases->count);
    const bool is_known =
        tried->verdict == VERDICT_WRONG_ANSWER && tried->right_answers < cases->count;
    return is_known ? tried->right_answers : cases->count - 1;
}

/* Takes the failure over. */
static counterexample reduce(const tester *program, failure found) {
    counterexample result = {found.cases, found.trial, found.limits, found.run + 1,
                             .first_size = cases_size(&found.cases, program->problem)};
    result.quick_stack_kib = found.limits.stack_kib;
    reduction_state self = {program, &result,
                            .symptoms = {symptom_of(&found.trial), symptom_of(&found.trial)}};
    if (is_slow(&self)) {
        reduce_timeout(&self);
        result.had_stray_timeout = result.trial.verdict != VERDICT_TIME_LIMIT;
    }
    if (result.had_stray_timeout) {
        const trial second = result.trial;
        result.trial = (trial){0};
        start_afresh(&self, second);
        draft_release(&result.slow_case);
    }
    if (has_passed(&result.trial)) result.ending = TIMEOUT_DID_NOT_REPEAT;
    else if (!is_slow(&self)) reduce_failure(&self);
    /* The JVM can take longer than the time limit to overflow an ample stack. */
    if (is_slow(&self) && looks_like_endless_recursion(&result))
        result.quick_stack_kib = SMALL_STACK_KIB;
    if (result.ending != REDUCED_FLAKY && result.trial.verdict == VERDICT_RUN_TIME_ERROR)
        try_larger_stack(&self);
    clear_trail(&self);
    free(self.trail);
    free(self.rejected);
    result.size = cases_size(&result.cases, program->problem);
    return result;
}

void counterexample_release(counterexample *example) {
    cases_release(&example->cases);
    trial_release(&example->trial);
    draft_release(&example->slow_case);
}

finding find_counterexample(const tester *program, const plan *inputs, run_limits limits) {
    finding result = {.ending = FOUND_NOTHING};
    searcher *const searching = search_begin(program, inputs, WHOLE_PLAN, limits);
    for (failure found; result.ending == FOUND_NOTHING && search_next(searching, &found);) {
        if (!took_place(&found.trial)) {
            result = (finding){SEARCH_CUT_SHORT, .missed_run = found.trial.run.facts};
            failure_release(&found);
            continue;
        }
        counterexample example = reduce(program, found);
        if (example.ending == TIMEOUT_DID_NOT_REPEAT) {
            count_as_pass(searching,
                          &(failure){found.run, example.cases, example.limits, example.trial});
            counterexample_release(&example);
        } else {
            result = (finding){FOUND_FAILURE, .example = example};
        }
    }
    result.passes = search_end(searching);
    result.passes.stray_timeouts += result.example.had_stray_timeout;
    return result;
}
