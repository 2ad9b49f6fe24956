/* Reduces a time-out, in as few whole time limits as can be.
 *
 * Each step under the real limit would take the whole of it. So the input shrinks under a quick
 * one, and then grows back along the trail until it misses the real limit again. That second
 * time-out confirms the first. */
#include "cases/convert.h"
#include "process/clock.h"
#include "stress/reduce/state.h"

/* As shares of the time limit. A run that lasts the first counts as slow. The second, with a few
 * times what the program takes to start, is ample for a small input. */
static const double slow_share = 1.0 / 4;
static const double quick_share = 1.0 / 40;
static const double starts_to_spare = 3;

static trial run_small_tree(reduction_state *self, uint32_t forks) {
    run_limits limits = self->result->limits;
    limits.seconds *= slow_share;
    draft tree = draft_open(1);
    if (forks) draft_fork(&tree, tree.root);
    const case_list alone = only_case(&tree);
    const trial tried = run_cases(self, &alone, limits);
    draft_release(&tree);
    return tried;
}

/* Times the smallest tree. Returns whether even that is slow. */
static bool measure_start_up(reduction_state *self) {
    counterexample *const result = self->result;
    trial tried = run_small_tree(self, least_forks(self->program->problem));
    const bool is_slow_to_start = tried.verdict == VERDICT_TIME_LIMIT;
    self->start_up = tried.run.facts.seconds;
    const double ample = quick_share * result->limits.seconds + starts_to_spare * self->start_up;
    result->quick_seconds = is_slow_to_start ? slow_share * result->limits.seconds
                                             : shorter_of(ample, result->limits.seconds);
    trial_release(&tried);
    return is_slow_to_start;
}

/* Given that the smallest tree is slow. A maze of one room may be, where no other is. */
static bool is_slow_on_one_fork(reduction_state *self) {
    if (least_forks(self->program->problem) == 1) return true; /* that was the smallest tree */
    trial tried = run_small_tree(self, 1);
    const bool is_slow = tried.verdict == VERDICT_TIME_LIMIT;
    trial_release(&tried);
    return is_slow;
}

/* Time for this many quick steps, but between half a time limit and two. */
static double budget_for_shrinking(const counterexample *result) {
    const double wanted_steps = 16;
    const double limit = result->limits.seconds;
    return shorter_of(longer_of(wanted_steps * result->quick_seconds, limit / 2), 2 * limit);
}

/* A time-out on a light input is a hang, and shrinks as it is. */
static bool is_heavy(const case_list *cases) {
    enum { MANY_TRAPS = 10000 };
    for (size_t i = 0; i < cases->count; i++)
        if (draft_most_traps(&cases->item[i]) > MANY_TRAPS) return true;
    return cases_nodes(cases) > LIGHT_NODES;
}

typedef enum { BY_ITS_ANSWER, BY_ITS_DEPTH, BY_ITS_SIZE, MEASURES } measure;

static uint64_t weight_of(const draft *tree, const fw_problem_def *problem, measure used) {
    switch (used) {
    case BY_ITS_ANSWER: return draft_answer(tree, problem);
    case BY_ITS_DEPTH: return draft_depth(tree);
    default: return tree->count;
    }
}

static const draft *heaviest_case(const reduction_state *self, measure used) {
    const case_list *const cases = &self->result->cases;
    const draft *heaviest = cases->item;
    uint64_t most = 0;
    for (const draft *next = cases->item; next < cases->item + cases->count; next++) {
        const uint64_t weight = weight_of(next, self->program->problem, used);
        if (weight <= most) continue;
        most = weight;
        heaviest = next;
    }
    return heaviest;
}

/* Time follows the answer, the depth or the size, so the case with the most of each is tried. */
static void find_slow_case(reduction_state *self) {
    counterexample *const result = self->result;
    run_limits limits = result->limits;
    limits.seconds = slow_case_seconds(result);
    const draft *tried_already[MEASURES] = {0};
    for (measure used = 0; used < MEASURES && !result->slow_case.node; used++) {
        const draft *const tree = heaviest_case(self, used);
        if (tree == tried_already[BY_ITS_ANSWER] || tree == tried_already[BY_ITS_DEPTH]) continue;
        tried_already[used] = tree;
        const case_list alone = only_case(tree);
        trial tried = run_cases(self, &alone, limits);
        if (fails_alike(self, &tried)) result->slow_case = draft_copy(tree);
        trial_release(&tried);
    }
}

static case_list *end_of_trail(const reduction_state *self) {
    return &self->trail[self->trail_length - 1];
}

/* The trail then runs from the input as found to the smallest that misses the quick limit. */
static void shrink_under_quick_limit(reduction_state *self) {
    counterexample *const result = self->result;
    extend_trail(self, &result->cases);
    if (result->cases.count > 1) find_slow_case(self);
    const case_list start = result->slow_case.node ? only_case(&result->slow_case) : result->cases;
    case_list shrunk = cases_copy(&start);
    shrink_cases(self, &shrunk);
    if (self->trail_length == 1) {
        cases_release(&shrunk);
        return;
    }
    cases_release(end_of_trail(self));
    *end_of_trail(self) = shrunk;
}

/* If nothing on the trail times out, the result gets the second trial of the input as found. */
static void grow_back(reduction_state *self) {
    const double margin = 1.5; /* by itself enough for the exponential time of a chain */
    const double limit = self->result->limits.seconds;
    const double least_measured = limit / 100;
    bool may_be_exponential = is_chain(end_of_trail(self));
    if (self->has_met_blow_up) /* so the end of the trail is known to be too quick */
        back_off_to(self, margin * (double)cases_nodes(end_of_trail(self)));
    while (!self->is_stopped) {
        trial tried = run_cases(self, end_of_trail(self), self->result->limits);
        if (took_place(&tried) && (fails_alike(self, &tried) || self->trail_length == 1)) {
            keep_end_of_trail(self, tried);
            return;
        }
        const double if_linear = limit / (tried.run.facts.seconds + least_measured);
        const double growth = may_be_exponential ? margin : margin * if_linear;
        may_be_exponential = false;
        trial_release(&tried);
        back_off_to(self, growth * (double)cases_nodes(end_of_trail(self)));
    }
}

void reduce_timeout(reduction_state *self) {
    self->result->ending = REDUCED_ROUGHLY;
    const bool is_slow_to_start = measure_start_up(self);
    self->is_always_slow = is_slow_to_start && is_slow_on_one_fork(self);
    self->slow_budget = budget_for_shrinking(self->result);
    if (self->program->problem->has_traps && !is_slow_to_start && is_heavy(&self->result->cases) &&
        find_slow_maze(self))
        return;
    shrink_under_quick_limit(self);
    grow_back(self);
    if (self->is_stopped) self->result->ending = REDUCED_STOPPED;
}

double slow_case_seconds(const counterexample *example) {
    return longer_of(slow_share * example->limits.seconds, 2 * example->quick_seconds);
}
