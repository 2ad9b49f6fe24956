/* Reduces a failure that costs little to repeat: any but a time-out. */
#include "cases/fresh_start.h"
#include "process/clock.h"
#include "stress/reduce/state.h"

enum { REPEATS = 3 };

typedef enum { FAILS_ALIKE, FAILS_OTHERWISE, PASSES } repeat_result;

/* The least steady result of a few more runs. An interrupted run says nothing either way. */
static repeat_result repeat(reduction_state *self, const case_list *cases) {
    repeat_result result = FAILS_ALIKE;
    run_limits limits = self->result->limits;
    limits.stack_kib = self->result->quick_stack_kib;
    for (uint32_t i = 0; i < REPEATS && result != PASSES && !self->is_stopped; i++) {
        trial tried = run_cases(self, cases, limits);
        if (has_passed(&tried)) {
            result = PASSES;
        } else if (took_place(&tried) && tried.verdict != VERDICT_TIME_LIMIT &&
                   !fails_alike(self, &tried)) {
            result = FAILS_OTHERWISE;
            /* If the input as found fails in two ways, shrinking may keep either. */
            if (!self->trail_length) self->symptoms[1] = symptom_of(&tried);
        }
        trial_release(&tried);
    }
    return result;
}

/* The smallest input that overflows a stack, say, does so only on some runs. An earlier and larger
 * one is then the better example. */
static void back_off_from_edge(reduction_state *self) {
    counterexample *const result = self->result;
    for (repeat_result again; (again = repeat(self, &result->cases)) != FAILS_ALIKE;) {
        if (again == FAILS_OTHERWISE && result->ending == REDUCED_BACKED_OFF) return;
        result->ending = again == PASSES ? REDUCED_FLAKY : REDUCED_BACKED_OFF;
        if (!self->trail_length) return;
        back_off_to(self, (double)cases_nodes(&result->cases) * (1 + 1.0 / (double)TRAIL_STEP));
        trial tried = run_cases(self, &self->trail[self->trail_length - 1], result->limits);
        if (fails_alike(self, &tried)) {
            keep_end_of_trail(self, tried);
            result->ending = REDUCED_BACKED_OFF;
        } else {
            trial_release(&tried);
            cases_release(&self->trail[--self->trail_length]);
        }
    }
}

void try_larger_stack(reduction_state *self) {
    enum { TIMES_AS_LARGE = 4 };
    counterexample *const result = self->result;
    run_limits limits = {.seconds = result->limits.seconds, .stack_kib = AMPLE_STACK_KIB};
    if (result->limits.stack_kib >= AMPLE_STACK_KIB)
        limits.stack_kib = TIMES_AS_LARGE * result->limits.stack_kib;
    /* Only a deep tree could overflow an ample stack and yet fit a larger one. */
    if (!result->limits.stack_kib ||
        (limits.stack_kib > AMPLE_STACK_KIB &&
         cases_size(&result->cases, self->program->problem).depth < STACK_FILLING_DEPTH))
        return;
    trial tried = run_cases(self, &result->cases, limits);
    if (has_passed(&tried)) result->passing_stack_kib = limits.stack_kib;
    trial_release(&tried);
}

/* Shrinks under a small stack, and keeps the result if it fails alike under the real one. */
static bool shrink_as_endless_recursion(reduction_state *self, shrink_ending *ending) {
    counterexample *const result = self->result;
    case_list shrunk = cases_copy(&result->cases);
    result->quick_stack_kib = SMALL_STACK_KIB;
    *ending = shrink_cases(self, &shrunk);
    trial tried = run_cases(self, &shrunk, result->limits);
    const bool is_alike = fails_alike(self, &tried);
    if (is_alike) {
        cases_release(&result->cases);
        result->cases = shrunk;
        keep_trial(result, tried);
        return true;
    }
    trial_release(&tried);
    cases_release(&shrunk);
    clear_trail(self);
    result->quick_stack_kib = result->limits.stack_kib;
    self->kept_hash = 0;
    return false;
}

static bool fails_quickly(const trial *tried) {
    return took_place(tried) && !has_passed(tried) && tried->verdict != VERDICT_TIME_LIMIT;
}

static bool passes_alone(reduction_state *self, const draft *tree) {
    const case_list alone = only_case(tree);
    trial tried = run_cases(self, &alone, self->result->limits);
    const bool passes = has_passed(&tried);
    trial_release(&tried);
    return passes;
}

/* Under the quick time limit, and a stack so small that an endless recursion ends within it. */
static bool seems_to_fail(reduction_state *self, const case_list *cases) {
    run_limits limits = self->result->limits;
    limits.seconds = self->result->quick_seconds;
    if (!self->needs_its_stack) limits.stack_kib = SMALL_STACK_KIB;
    trial tried = run_cases(self, cases, limits);
    const bool fails = fails_quickly(&tried);
    trial_release(&tried);
    return fails;
}

/* What a case leaves behind may spoil one answer and crash another, so any symptom will do, as
 * long as each case passes alone. */
static candidate_result fails_only_together(void *context, const case_list *pair) {
    reduction_state *const self = context;
    if (seems_to_fail(self, pair) && passes_alone(self, &pair->item[0]) &&
        passes_alone(self, &pair->item[1])) {
        trial tried = run_cases(self, pair, self->result->limits);
        if (fails_quickly(&tried)) {
            start_afresh(self, tried);
            return CANDIDATE_FAILS_ALIKE;
        }
        /* It is the small stack that fails, as with large arrays in main. */
        self->needs_its_stack |= has_passed(&tried);
        trial_release(&tried);
    }
    return self->is_stopped ? CANDIDATE_STOP : CANDIDATE_DIFFERS;
}

/* A smaller input that takes several times as long as the first has met another fault. */
static double quick_limit_after(const counterexample *first) {
    const double times_as_long = 5;
    const double share_for_noise = 1.0 / 8;
    const double limit = first->limits.seconds;
    return shorter_of(share_for_noise * limit + times_as_long * first->trial.run.facts.seconds,
                      limit);
}

static void shrink_failure(reduction_state *self) {
    static const reduce_ending endings[] = {[SHRUNK_MINIMAL] = REDUCED_MINIMAL,
                                            [SHRUNK_SAMPLED] = REDUCED_SAMPLED,
                                            [SHRUNK_STOPPED] = REDUCED_STOPPED};
    counterexample *const result = self->result;
    result->quick_seconds = quick_limit_after(result);
    result->ending = REDUCED_FLAKY;
    shrink_ending ending;
    if (result->trial.verdict != VERDICT_RUN_TIME_ERROR || !looks_like_endless_recursion(result) ||
        !shrink_as_endless_recursion(self, &ending)) {
        if (repeat(self, &result->cases) == PASSES) return;
        ending = shrink_cases(self, &result->cases);
    }

    result->ending = endings[ending];
    if (result->ending == REDUCED_MINIMAL && self->was_cut_short) result->ending = REDUCED_ROUGHLY;
    back_off_from_edge(self);
}

/* A tiny pair will do, unless shrinking has led one of its cases into a fault of its own. */
static bool wants_another_pair(reduction_state *self) {
    enum { TINY_NODES = 6 };
    const case_list *const cases = &self->result->cases;
    if (cases->count != 2) return false;
    return cases_nodes(cases) > TINY_NODES || !passes_alone(self, &cases->item[0]) ||
           !passes_alone(self, &cases->item[1]);
}

void reduce_failure(reduction_state *self) {
    shrink_failure(self);
    const reduce_ending ending = self->result->ending;
    if ((ending == REDUCED_MINIMAL || ending == REDUCED_ROUGHLY) && wants_another_pair(self) &&
        try_tiny_pairs(&self->result->cases, fails_only_together, self))
        self->result->ending = REDUCED_MINIMAL;
}
