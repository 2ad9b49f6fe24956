/* Shapes that fill a stack or a queue, in such a way that the answer depends on what came last. In
 * Stroll the last fork leads to the one farthest pasture, and in Revenge to the winner's room. */
#include "cases/shapes.h"
#include "problems/table.h"
#include "term/memory.h"

enum { FIRST_SIDE, SECOND_SIDE };

/* A search that follows the trunk first leaves one fork waiting at every step. Returns the last
 * fork of the trunk, or 0 if there is none. */
static uint32_t grow_comb(draft *tree, uint32_t forks, uint32_t trunk_side) {
    uint32_t last_fork = 0;
    uint32_t tip = tree->root;
    while (draft_forks(tree) < forks) {
        const uint32_t first_child = draft_fork(tree, tip);
        last_fork = tip;
        tip = first_child + trunk_side;
        const bool is_trunk_to_follow = draft_forks(tree) + 1 < forks;
        if (is_trunk_to_follow) draft_fork(tree, first_child + !trunk_side);
    }
    return last_fork;
}

void grow_comb_left(draft *tree, uint32_t forks, random_source *random) {
    if (grow_comb(tree, forks, FIRST_SIDE))
        tree->node[tree->root].traps = random_below(random, FW_STATEMENT_TRAPS + 1);
}

void grow_comb_right(draft *tree, uint32_t forks, random_source *random) {
    if (grow_comb(tree, forks, SECOND_SIDE))
        tree->node[tree->root].traps = random_below(random, FW_STATEMENT_TRAPS + 1);
}

/* A solution that works from the bottom up takes a lost room for treasure. So here the free route
 * must lose, by the trap in its last fork. */
void grow_comb_trap(draft *tree, uint32_t forks, random_source *random) {
    (void)random;
    const uint32_t last_fork = grow_comb(tree, forks, FIRST_SIDE);
    if (last_fork) tree->node[last_fork].traps = 1;
}

/* The forks on the level above one that has `width`. They come in pairs too, so that no fork has a
 * leaf on one side only: in Revenge, such a shallow treasure room would win. */
static uint32_t width_above(uint32_t width) {
    const uint32_t parents = width / 2;
    return parents == 1 ? 1 : parents + parents % 2;
}

static uint32_t forks_down_to(uint32_t width) {
    uint32_t forks = 1;
    for (; width > 1; width = width_above(width)) forks += width;
    return forks;
}

enum { FORKS_BELOW_DECIDER = 3 };

/* The most forks that one level can have, with enough to spare for what decides the answer. */
static uint32_t widest_level(uint32_t forks) {
    uint32_t width = forks / 4 * 2;
    while (width && forks_down_to(width) + FORKS_BELOW_DECIDER > forks) width -= 2;
    return width ? width : 1;
}

/* So many that no route through such a fork can win, however shallow it is. */
static uint32_t forbidding_traps(random_source *random) {
    return FW_STATEMENT_TRAPS - random_below(random, FW_STATEMENT_TRAPS / 2);
}

/* The way on is through the given side, which a full queue is the first to drop. It is the longer
 * and the cheaper of the two, but has a trap, so that taking it for treasure changes the answer. */
static void grow_below_decider(draft *tree, uint32_t forks, uint32_t decider, uint32_t side,
                               random_source *random) {
    const uint32_t way_on = tree->node[decider].child[side];
    const uint32_t rival = tree->node[decider].child[!side];
    tree->node[decider].traps = 1;
    if (forks - draft_forks(tree) >= FORKS_BELOW_DECIDER) {
        draft_fork(tree, rival);
        tree->node[rival].traps = forbidding_traps(random);
    }
    if (draft_forks(tree) < forks) tree->node[way_on].traps = 1;
    grow_chain(tree, way_on, forks - draft_forks(tree), FIRST_SIDE, random);
}

/* One level is as wide as can be, and one of its forks decides the answer. That is number `place`
 * from the level's end on the given side, counted from 0. */
static void grow_wide(draft *tree, uint32_t forks, uint32_t side, uint32_t place,
                      random_source *random) {
    enum { MOST_LEVELS = 32 };
    if (!forks) return;
    uint32_t width[MOST_LEVELS] = {widest_level(forks)}; /* by level, from the bottom up */
    size_t top = 0;
    for (; width[top] > 1; top++) width[top + 1] = width_above(width[top]);

    /* The rooms of one level, from the given side's end. */
    uint32_t *const level = xcalloc(width[0], sizeof *level);
    level[0] = tree->root;
    for (size_t height = top; height > 0; height--) {
        const uint32_t parents = width[height - 1] / 2;
        /* Backwards, so that the children can take their parents' places in the array. */
        for (uint32_t i = width[height]; i-- > 0;) {
            const uint32_t room = level[i];
            const uint32_t first_child = draft_fork(tree, room);
            if (i < parents) {
                level[2 * i] = first_child + side;
                level[2 * i + 1] = first_child + !side;
            } else {
                tree->node[room].traps = forbidding_traps(random);
            }
        }
    }
    for (uint32_t i = 0; i < width[0]; i++) {
        draft_fork(tree, level[i]);
        tree->node[level[i]].traps = forbidding_traps(random);
    }
    grow_below_decider(tree, forks, level[place < width[0] ? place : 0], side, random);
    free(level);
}

/* A ring that overflows loses every other entry, of this level or of the one above. The fork at the
 * very end and the fourth from it differ in both, so one of the two is lost. */
enum { AT_THE_END = 0, NEAR_THE_END = 3 };

void grow_wide_first(draft *tree, uint32_t forks, random_source *random) {
    grow_wide(tree, forks, FIRST_SIDE, AT_THE_END, random);
}

void grow_wide_early(draft *tree, uint32_t forks, random_source *random) {
    grow_wide(tree, forks, FIRST_SIDE, NEAR_THE_END, random);
}

void grow_wide_late(draft *tree, uint32_t forks, random_source *random) {
    grow_wide(tree, forks, SECOND_SIDE, NEAR_THE_END, random);
}

void grow_wide_last(draft *tree, uint32_t forks, random_source *random) {
    grow_wide(tree, forks, SECOND_SIDE, AT_THE_END, random);
}
