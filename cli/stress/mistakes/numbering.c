/* Mistakes that depend on how the nodes are numbered, or on the order of the lines. */
#include "cases/numbering.h"

#include <assert.h>

#include "problems/table.h"
#include "stress/diagnose/probes.h"
#include "stress/diagnose/sentences.h"
#include "stress/diagnose/survey.h"

/* Ways to renumber a tree. */
typedef enum {
    LINES_IN_ORDER,
    FIRST_CHILDREN_FIRST,
    ROOT_FIRST,
    PARENTS_FIRST,
    PLAIN_NUMBERING,
    CHILDREN_FIRST,
    DEPTH_FIRST,
    RENUMBERINGS
} renumbering_kind;

typedef struct {
    const char *renumbered[RENUMBERINGS]; /* what the twin has; NULL where it would be no change */
    const char *on_renumbering[RENUMBERINGS];
    const char *on_numbering; /* where that is NULL */
} numbering_words;

static const numbering_words of_revenge = {
    .renumbered = {[FIRST_CHILDREN_FIRST] =
                       "each free room has a lower number than its blocked sibling",
                   [ROOT_FIRST] = "the entrance is room 1",
                   [PARENTS_FIRST] = "parents come before their children",
                   [PLAIN_NUMBERING] = "rooms are numbered level by level, the free one first",
                   [CHILDREN_FIRST] = "children come before their parents",
                   [DEPTH_FIRST] = "rooms are numbered depth first"},
    .on_renumbering = {[FIRST_CHILDREN_FIRST] = "A room's f says whether its corridor is the free "
                                                "one; the rooms' order says nothing of that.",
                       [ROOT_FIRST] =
                           "The entrance is the room with p = 0, and any room may be that one.",
                       [PARENTS_FIRST] =
                           "The statement promises no order: a room may come after its children."},
    .on_numbering = "The statement promises no order: p names a room's parent, and f says which "
                    "corridor is free.",
};

static const numbering_words of_stroll = {
    .renumbered = {[LINES_IN_ORDER] = "the lines come in the order of their nodes, from 1 up",
                   [FIRST_CHILDREN_FIRST] = "each D1 has a lower number than the D2 beside it",
                   [PARENTS_FIRST] = "parents have lower numbers than their children",
                   [PLAIN_NUMBERING] =
                       "nodes are numbered and listed level by level, parents first",
                   [CHILDREN_FIRST] = "children are listed before their parents",
                   [DEPTH_FIRST] = "nodes are numbered depth first"},
    .on_renumbering = {[LINES_IN_ORDER] = "The statement promises only that node 1 is the barn: C "
                                          "says which node a line is about.",
                       [FIRST_CHILDREN_FIRST] =
                           "D1 and D2 come in no order: either may be the larger."},
    .on_numbering =
        "The statement promises only that node 1 is the barn: a path may lead to any other number.",
};

static const numbering_words *words_for(const fw_problem_def *problem) {
    return problem == &fw_revenge ? &of_revenge : &of_stroll;
}

static void tell(const telling *self) {
    const size_t change = self->found->noted.renumbering;
    const numbering_words *const words = words_for(self->problem);
    say(self, "It gets the same %s right once %s.", self->words->tree, words->renumbered[change]);
    say(self, "%s",
        words->on_renumbering[change] ? words->on_renumbering[change] : words->on_numbering);
}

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
    if (tried.result == PASS) observe(&self->seen->twin, &twin, tried);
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
    enum { FEW = 6, MANY = 60, FORKS = 8 };
    case_list few = self->seen->small_trees; /* after a time-out, there are fewer still */
    if (few.count > FEW) few.count = FEW;
    if (!self->problem->has_cases) return mends_other_trees(self, &few, apply);
    case_list many = {0};
    while (many.count < MANY) {
        draft tree = ordinary_tree(self, FORKS, ORDINARY_LEVELS);
        number_nodes(&tree, LABELS_SHUFFLED, &self->random);
        apply(&tree);
        cases_add(&many, tree);
    }
    trial tried = run_cases_briefly(self, &many);
    trial_release(&tried);
    cases_release(&many);
    return has_passed(&tried);
}

static bool finds_plain_numbering(diagnosis_state *self) {
    /* A large tree that is right once renumbered is more likely an overrun array. */
    if (!self->tree || draft_forks(self->tree) > SMALL_FORKS || !spares_small_trees(self->seen))
        return false;

    if (!twin_passes(self, PLAIN_NUMBERING)) return false;
    static const renumbering_kind narrowest_first[] = {LINES_IN_ORDER, FIRST_CHILDREN_FIRST,
                                                       ROOT_FIRST, PARENTS_FIRST};
    self->found->noted.renumbering = PLAIN_NUMBERING;
    for (size_t i = 0; i < FW_COUNT(narrowest_first); i++) {
        const renumbering_kind change = narrowest_first[i];
        if (words_for(self->problem)->renumbered[change] && is_enough(self, renumber[change]) &&
            twin_passes(self, change)) {
            self->found->noted.renumbering = change;
            break;
        }
    }
    return true;
}

/* A program that fails on the plain numbering may be counting on another. */
static bool finds_other_numbering(diagnosis_state *self) {
    const evidence *const seen = self->seen;
    size_t failed = 0;
    while (failed < seen->small_trees.count && seen->on_small[failed].result != SAME_FAILURE)
        failed++;
    if (!self->tree || failed == seen->small_trees.count || is_timeout(self->example)) return false;
    const case_list first_failed = only_case(&seen->small_trees.item[failed]);
    static const renumbering_kind others[] = {CHILDREN_FIRST, DEPTH_FIRST};
    for (size_t i = 0; i < FW_COUNT(others); i++) {
        const renumbering_kind change = others[i];
        if (!mends_other_trees(self, &first_failed, renumber[change]) ||
            !mends_other_trees(self, &seen->small_trees, renumber[change]) ||
            !twin_passes(self, change))
            continue;
        self->found->noted.renumbering = change;
        return true;
    }
    return false;
}

/* A chain has every number on its one route, so no overrun is mended by renumbering it. */
static bool finds_collision(diagnosis_state *self) {
    if (!self->tree || draft_forks(self->tree) <= SMALL_FORKS ||
        2 * draft_depth(self->tree) < draft_forks(self->tree) ||
        self->example->trial.verdict != VERDICT_WRONG_ANSWER || !spares_small_trees(self->seen))
        return false;
    self->found->noted.renumbering = PLAIN_NUMBERING;
    return twin_passes(self, CHILDREN_FIRST) && twin_passes(self, PLAIN_NUMBERING);
}

static void tell_of_collision(const telling *self) {
    say(self, "It gets the same %s right once %s,\nand in the opposite order too.",
        self->words->tree, words_for(self->problem)->renumbered[PLAIN_NUMBERING]);
    say(self,
        "A guess: two numbers are made into one key, and two different pairs get the same key.");
}

const mistake colliding_keys = {.kind = "numbering",
                                .in_brief = "fails under some numberings of a large tree",
                                .suspected = SUSPECT_LIMITS,
                                .finds = finds_collision,
                                .tell = tell_of_collision};

const mistake needs_plain_numbering = {.kind = "numbering",
                                       .in_brief = "counts on an order of the numbers or lines",
                                       .suspected = SUSPECT_READING,
                                       .finds = finds_plain_numbering,
                                       .tell = tell};

const mistake needs_other_numbering = {.kind = "numbering",
                                       .in_brief = "counts on an order of the numbers or lines",
                                       .suspected = SUSPECT_READING,
                                       .finds = finds_other_numbering,
                                       .tell = tell};
