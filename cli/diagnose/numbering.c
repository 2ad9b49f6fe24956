/* Mistakes that depend on how the nodes are numbered, or on the order of the lines. */
#include "cases/numbering.h"
#include "diagnose/state.h"

typedef struct {
    renumbering *apply;
    const char *for_rooms, *for_choices; /* what the twin has; NULL where it would be no change */
} twin_numbering;

/* The narrowest changes first, so that the finding names what matters. */
static const twin_numbering towards_plain[] = {
    {put_lines_in_order, NULL, "the lines come in the order of their nodes, from 1 up"},
    {put_first_children_first, "each free room has a lower number than its blocked sibling",
     "each D1 has a lower number than the D2 beside it"},
    {put_root_first, "the entrance is room 1", NULL},
    {put_parents_first, "parents come before their children",
     "parents have lower numbers than their children"},
    {number_plainly, "rooms are numbered level by level, the free one first",
     "nodes are numbered and listed level by level, parents first"},
};

static const twin_numbering other_orders[] = {
    {number_backwards, "children come before their parents",
     "children are listed before their parents"},
    {number_depth_first, "rooms are numbered depth first", "nodes are numbered depth first"},
};

static const char *words_for(const diagnosis_state *self, const twin_numbering *change) {
    return self->problem->has_traps ? change->for_rooms : change->for_choices;
}

/* Keeps the twin if it passes. An overrun that has merely moved to harmless memory is no pass. */
static bool twin_passes(diagnosis_state *self, const draft *tree, const twin_numbering *change) {
    draft twin = draft_copy(tree);
    change->apply(&twin);
    const bool passes =
        probe_tree(self, &twin).result == PROBE_RIGHT && !shows_same_fault(self, &twin);
    if (passes) keep_twin(self, &twin);
    draft_release(&twin);
    return passes;
}

static void say_finding(diagnosis_state *self, const twin_numbering *change) {
    say(self, "It gets the same %s right once %s.", tree_noun(self), words_for(self, change));
    say(self, self->problem->has_traps ? "The statement promises no order: any room may be the "
                                         "entrance, or follow its children."
                                       : "The statement promises only that node 1 is the barn: "
                                         "C says which node a line is about.");
}

/* Whether all these trees pass when they are shuffled and then changed. */
static bool mends_other_trees(diagnosis_state *self, const case_list *trees, renumbering *apply) {
    case_list changed = cases_copy(trees);
    probe results[MOST_SURVEYED];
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
    if (!self->problem->has_cases)
        return mends_other_trees(self, &(case_list){self->survey.trees.item, FEW}, apply);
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
    const twin_numbering *const plain = &towards_plain[FW_COUNT(towards_plain) - 1];
    if (!twin_passes(self, self->tree, plain)) return false;
    const twin_numbering *change = towards_plain;
    while (change != plain && !(words_for(self, change) && is_enough(self, change->apply) &&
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
    for (size_t i = 0; i < FW_COUNT(other_orders); i++) {
        const twin_numbering *const change = &other_orders[i];
        if (!mends_other_trees(self, &first_failed, change->apply) ||
            !mends_other_trees(self, &taken->trees, change->apply) ||
            !twin_passes(self, self->tree, change))
            continue;
        say_finding(self, change);
        return true;
    }
    return false;
}
