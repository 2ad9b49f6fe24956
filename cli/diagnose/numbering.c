/* Mistakes that depend on how the nodes are numbered, or on the order of the lines. */
#include "cases/numbering.h"

#include "diagnose/state.h"
#include <assert.h>

static renumbering *const renumber[RENUMBERINGS] = {
    [LINES_IN_ORDER] = put_lines_in_order, [FIRST_CHILDREN_FIRST] = put_first_children_first,
    [ROOT_FIRST] = put_root_first,         [PARENTS_FIRST] = put_parents_first,
    [PLAIN_NUMBERING] = number_plainly,    [CHILDREN_FIRST] = number_backwards,
    [DEPTH_FIRST] = number_depth_first};

/* Keeps the twin if it passes. An overrun that has merely moved to harmless memory is no pass. */
static bool twin_passes(diagnosis_state *self, const draft *tree, renumbering_kind change) {
    draft twin = draft_copy(tree);
    renumber[change](&twin);
    const bool passes =
        probe_tree(self, &twin).result == PROBE_RIGHT && !shows_same_fault(self, &twin);
    if (passes) keep_twin(self, &twin);
    draft_release(&twin);
    return passes;
}

static void say_finding(diagnosis_state *self, renumbering_kind change) {
    say(self, "It gets the same %s right once %s.", self->words->tree,
        self->words->renumbered[change]);
    say(self, "%s", self->words->on_numbering);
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
    for (size_t i = 0; i < changed.count; i++) mends &= results[i].result == PROBE_RIGHT;
    cases_release(&changed);
    return mends;
}

/* A narrow change may mend a few trees by luck. Revenge's cases share a run, so it can afford many.
 */
static bool is_enough(diagnosis_state *self, renumbering *apply) {
    enum { FEW = 6, MANY = 60, FORKS = 8, MOST_LEVELS = 5 };
    case_list few = self->survey.trees; /* after a time-out, there are fewer still */
    if (few.count > FEW) few.count = FEW;
    if (!self->problem->has_cases) return mends_other_trees(self, &few, apply);
    case_list many = {0};
    while (many.count < MANY) {
        draft tree = ordinary_tree(self, FORKS, MOST_LEVELS);
        number_nodes(&tree, LABELS_SHUFFLED, &self->random);
        apply(&tree);
        cases_add(&many, tree);
    }
    trial tried = probe_cases(self, &many);
    trial_release(&tried);
    cases_release(&many);
    return has_passed(&tried);
}

bool finds_plain_numbering(diagnosis_state *self) {
    /* A large tree that is right once renumbered is more likely an overrun array. */
    if (!self->tree || draft_forks(self->tree) > SMALL_FORKS || !survey_passes(self)) return false;

    if (!twin_passes(self, self->tree, PLAIN_NUMBERING)) return false;
    renumbering_kind change = 0;
    while (change != PLAIN_NUMBERING &&
           !(self->words->renumbered[change] && is_enough(self, renumber[change]) &&
             twin_passes(self, self->tree, change)))
        change++;
    say_finding(self, change);
    return true;
}

/* A program that fails on the plain numbering may be counting on another. */
bool finds_other_numbering(diagnosis_state *self) {
    const survey *const taken = &self->survey;
    size_t failed = 0;
    while (failed < taken->trees.count && !has_failed(taken->probes[failed])) failed++;
    if (!self->tree || failed == taken->trees.count || is_timeout(self)) return false;
    const case_list first_failed = only_case(&taken->trees.item[failed]);
    for (renumbering_kind change = CHILDREN_FIRST; change < RENUMBERINGS; change++) {
        if (!mends_other_trees(self, &first_failed, renumber[change]) ||
            !mends_other_trees(self, &taken->trees, renumber[change]) ||
            !twin_passes(self, self->tree, change))
            continue;
        say_finding(self, change);
        return true;
    }
    return false;
}
