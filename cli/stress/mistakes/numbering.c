/* Mistakes that depend on how the nodes are numbered, or on the order of the lines. */
#include "cases/numbering.h"

#include "stress/diagnose/state.h"
#include <assert.h>

static renumbering *const renumber[RENUMBERINGS] = {
    [LINES_IN_ORDER] = put_lines_in_order, [FIRST_CHILDREN_FIRST] = put_first_children_first,
    [ROOT_FIRST] = put_root_first,         [PARENTS_FIRST] = put_parents_first,
    [PLAIN_NUMBERING] = number_plainly,    [CHILDREN_FIRST] = number_backwards,
    [DEPTH_FIRST] = number_depth_first};

/* Keeps the twin if it passes. An overrun that has merely moved to harmless memory is no pass. */
static bool twin_passes(diagnosis_state *self, renumbering_kind change) {
    draft twin = draft_copy(self->tree);
    renumber[change](&twin);
    const probe tried = probe_strictly(self, &twin);
    if (tried.result == PASS) {
        observe(&self->seen->twin, &twin, tried);
        self->seen->renumbered = change;
    }
    draft_release(&twin);
    return tried.result == PASS;
}

/* Whether all these trees pass when they are shuffled and then changed. */
static bool mends_other_trees(diagnosis_state *self, const case_list *trees, renumbering *apply) {
    case_list changed = cases_copy(trees);
    probe results[MOST_SURVEYED];
    assert(trees->count <= MOST_SURVEYED);
    for (size_t i = 0; i < changed.count; i++) {
        number_nodes(&changed.item[i], LABELS_SHUFFLED, &self->random);
        apply(&changed.item[i]);
    }
    probe_each(self, &changed, results);
    bool mends = true;
    for (size_t i = 0; i < changed.count; i++) mends &= results[i].result == PASS;
    cases_release(&changed);
    return mends;
}

/* A narrow change may mend a few trees by luck. Revenge's cases share a run, so it can afford many.
 */
static bool is_enough(diagnosis_state *self, renumbering *apply) {
    enum { FEW = 6, MANY = 60, FORKS = 8, MOST_LEVELS = 5 };
    case_list few = self->seen->small_trees; /* after a time-out, there are fewer still */
    if (few.count > FEW) few.count = FEW;
    if (!self->problem->has_cases) return mends_other_trees(self, &few, apply);
    case_list many = {0};
    while (many.count < MANY) {
        draft tree = ordinary_tree(self, FORKS, MOST_LEVELS);
        number_nodes(&tree, LABELS_SHUFFLED, &self->random);
        apply(&tree);
        cases_add(&many, tree);
    }
    trial tried = run_cases_briefly(self, &many);
    trial_release(&tried);
    cases_release(&many);
    return has_passed(&tried);
}

bool finds_plain_numbering(diagnosis_state *self) {
    /* A large tree that is right once renumbered is more likely an overrun array. */
    if (!self->tree || draft_forks(self->tree) > SMALL_FORKS || !spares_small_trees(self))
        return false;

    if (!twin_passes(self, PLAIN_NUMBERING)) return false;
    renumbering_kind change = 0;
    while (change != PLAIN_NUMBERING &&
           !(words_of(self->problem)->renumbered[change] && is_enough(self, renumber[change]) &&
             twin_passes(self, change)))
        change++;
    return true;
}

/* A program that fails on the plain numbering may be counting on another. */
bool finds_other_numbering(diagnosis_state *self) {
    const evidence *const seen = self->seen;
    size_t failed = 0;
    while (failed < seen->small_trees.count && seen->on_small[failed].result != SAME_FAILURE)
        failed++;
    if (!self->tree || failed == seen->small_trees.count || is_timeout(self)) return false;
    const case_list first_failed = only_case(&seen->small_trees.item[failed]);
    for (renumbering_kind change = CHILDREN_FIRST; change < RENUMBERINGS; change++) {
        if (!mends_other_trees(self, &first_failed, renumber[change]) ||
            !mends_other_trees(self, &seen->small_trees, renumber[change]) ||
            !twin_passes(self, change))
            continue;
        return true;
    }
    return false;
}
