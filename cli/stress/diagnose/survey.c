#include "stress/diagnose/survey.h"

#include <assert.h>

#include "cases/generate.h"
#include "stress/diagnose/probes.h"

draft ordinary_tree(diagnosis_state *self, uint32_t forks, uint32_t most_levels) {
    enum { TRAP_COUNTS = 6 };
    const recipe wanted = {.shape = shape_named(self->problem, "random"),
                           .forks = forks,
                           .traps = TRAPS_NONE,
                           .labels = LABELS_ORDERED};
    draft tree = generate(&wanted, &self->random);
    while (draft_depth(&tree) > most_levels) {
        draft_release(&tree);
        tree = generate(&wanted, &self->random);
    }
    for (uint32_t v = 1; self->problem->has_traps && v <= tree.count; v++)
        if (tree.node[v].child[0]) tree.node[v].traps = random_below(&self->random, TRAP_COUNTS);
    return tree;
}

/* A run that we stopped says nothing, so the first such tree gets the real limit. If it then ends,
 * the program is merely slow to start, and all are tried again with more time. */
static void settle_stopped_runs(diagnosis_state *self) {
    evidence *const seen = self->seen;
    size_t first = 0;
    while (first < seen->small_trees.count && seen->on_small[first].behaviour != STOPPED_EARLY)
        first++;
    if (first == seen->small_trees.count || count_behaving(seen, TIMED_OUT)) return;
    self->seconds_spent = 0;
    const probe in_full = probe_in_full(self, &seen->small_trees.item[first]);
    if (in_full.behaviour != TIMED_OUT && in_full.behaviour != NOT_RUN) {
        self->quick_seconds += 2 * in_full.seconds;
        probe_each(self, &seen->small_trees, seen->on_small);
        self->seconds_spent = 0; /* or a slow start would leave no time for the experiments */
    }
    seen->on_small[first] = in_full;
}

static size_t size_of_survey(const diagnosis_state *self) {
    enum { WHERE_RUNS_ARE_COSTLY = 4, WHERE_TRAPS_ADD_VARIETY = 12 };
    if (is_timeout(self->example)) return WHERE_RUNS_ARE_COSTLY;
    return self->problem->has_traps ? WHERE_TRAPS_ADD_VARIETY : MOST_SURVEYED;
}

void take_survey(diagnosis_state *self) {
    /* Most varied first, since a time-out can afford only the first few. */
    static const uint32_t forks[MOST_SURVEYED] = {5, 2, 8, 3, 4, 10, 3, 6, 7, 2, 4, 9, 3, 5, 6, 11};
    const size_t count = size_of_survey(self);
    evidence *const seen = self->seen;
    assert(!seen->small_trees.count);
    for (size_t i = 0; i < count; i++)
        cases_add(&seen->small_trees, ordinary_tree(self, forks[i], ORDINARY_LEVELS));
    seen->surveyed = count;
    probe_each(self, &seen->small_trees, seen->on_small);
    settle_stopped_runs(self);
    /* A sanitizer that fires on a tree that passes has found something else than the mistake. */
    if (self->trusts_sanitizer && seen->on_small[1].result == PASS)
        self->trusts_sanitizer = probe_strictly(self, &seen->small_trees.item[1]).result == PASS;
}

bool passes_only_when(diagnosis_state *self, const fw_problem_def *problem,
                      test_file (*written)(const case_list *, const fw_problem_def *)) {
    enum { TREES = 5, USUAL_STACK_KIB = 8 * 1024 };
    diagnosis_state other = *self; /* so that later experiments draw the same trees either way */
    /* Misread input often ends in an endless recursion, and an ample stack is slow to fill. */
    counterexample on_a_small_stack = *self->example;
    if (on_a_small_stack.quick_stack_kib > USUAL_STACK_KIB)
        on_a_small_stack.quick_stack_kib = USUAL_STACK_KIB;
    other.example = &on_a_small_stack;
    other.problem = problem;
    if (is_timeout(self->example))
        other.quick_seconds /= 2; /* most that hang here will hang there too */
    bool passes = 2 * count_behaving(self->seen, RIGHT) < self->seen->small_trees.count;
    /* Deeper and deeper, so that no constant answer passes them all. */
    for (uint32_t i = 0; i < TREES && passes; i++) {
        draft tree = ordinary_tree(&other, 1 + 2 * i, ORDINARY_LEVELS);
        const case_list alone = only_case(&tree);
        test_file file = written(&alone, problem);
        trial tried = run_briefly(&other, &file, tree.count);
        passes = has_passed(&tried);
        trial_release(&tried);
        test_file_release(&file);
        draft_release(&tree);
    }
    self->seconds_spent = other.seconds_spent;
    if (passes) draft_release(&self->seen->other.tree); /* misread, an input fails in any way */
    return passes;
}
