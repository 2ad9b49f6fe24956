#include "cases/generate.h"

#include <string.h>

#include "problems/table.h"

static const shape shapes[] = {
    {"random", "forks added at random leaves; bushy and shallow", PLAIN_SHAPE, grow_random},
    {"balanced", "as shallow and wide as can be", PLAIN_SHAPE, grow_balanced},
    {"deep", "one chain, turning at random", PLAIN_SHAPE, grow_deep},
    {"left", "one chain, through free corridors or D1", PLAIN_SHAPE, grow_left},
    {"right", "one chain, through blocked corridors or D2", PLAIN_SHAPE, grow_right},
    {"vine", "a long trunk with small side branches", PLAIN_SHAPE, grow_vine},
    {"broom", "a chain that ends in a balanced tree", PLAIN_SHAPE, grow_broom},
    {"decoy", "two long branches; the larger is the shorter", PLAIN_SHAPE, grow_decoy},

    {"comb-left", "a trunk through free corridors or D1, with a fork beside each step", LIMIT_SHAPE,
     grow_comb_left},
    {"comb-right", "the same, through blocked corridors or D2", LIMIT_SHAPE, grow_comb_right},
    {"wide-first", "the widest level; its first fork decides the answer", LIMIT_SHAPE,
     grow_wide_first},
    {"wide-early", "the same, with its fourth fork", LIMIT_SHAPE, grow_wide_early},
    {"wide-late", "the same, with the fourth from its end", LIMIT_SHAPE, grow_wide_late},
    {"wide-last", "the same, with its last fork", LIMIT_SHAPE, grow_wide_last},

    {"deep-free", "the winner goes to the very bottom through free corridors", REVENGE_SHAPE,
     grow_deep_free},
    {"deep-blocked", "the same, after as many blocked corridors as can win", REVENGE_SHAPE,
     grow_deep_blocked},
    {"deep-mixed", "the same, after a mix of traps and blocked corridors", REVENGE_SHAPE,
     grow_deep_mixed},
    {"deep-trap", "a free route to the bottom that loses by one trap at its end", REVENGE_SHAPE,
     grow_deep_trap},
    {"largest", "the largest answer for the size", REVENGE_SHAPE, grow_largest},
    {"rivals-small", "at each fork a rival loses by one hunter; answers up to 100", REVENGE_SHAPE,
     grow_rivals_small},
    {"rivals-large", "the same, with answers near the largest", REVENGE_SHAPE, grow_rivals_large},
    {"deep-ambush", "a free route that loses in one room full of traps, at its end", REVENGE_SHAPE,
     grow_deep_ambush},

    {"comb-trap", "comb-left, where the trunk loses by one trap at its end", REVENGE_LIMIT_SHAPE,
     grow_comb_trap},
    {"deepest-trap", "the winner passes one trap, as far down as it can be", REVENGE_LIMIT_SHAPE,
     grow_deepest_trap},
    {"deepest-blocked", "the same, with one blocked corridor", REVENGE_LIMIT_SHAPE,
     grow_deepest_blocked},
    {"deep-rival", "a free route with one trap, just too deep to win against a large answer",
     REVENGE_LIMIT_SHAPE, grow_deep_rival},
};

bool is_for_revenge_alone(const shape *form) {
    return form->kind == REVENGE_SHAPE || form->kind == REVENGE_LIMIT_SHAPE;
}

shape_list shapes_of(const fw_problem_def *problem) {
    shape_list list = {.count = 0};
    for (size_t i = 0; i < FW_COUNT(shapes); i++)
        if (problem->has_traps || !is_for_revenge_alone(&shapes[i]))
            list.item[list.count++] = &shapes[i];
    return list;
}

shape_list general_shapes_of(const fw_problem_def *problem) {
    const shape_list all = shapes_of(problem);
    shape_list list = {.count = 0};
    for (size_t i = 0; i < all.count; i++)
        if (all.item[i]->kind == PLAIN_SHAPE || all.item[i]->kind == REVENGE_SHAPE)
            list.item[list.count++] = all.item[i];
    return list;
}

const shape *shape_named(const fw_problem_def *problem, const char *name) {
    const shape_list all = shapes_of(problem);
    for (size_t i = 0; i < all.count; i++)
        if (strcmp(all.item[i]->name, name) == 0) return all.item[i];
    return NULL;
}

static uint32_t draw_traps(trap_style style, random_source *random) {
    if (style == TRAPS_NONE) return 0;
    if (style == TRAPS_MAX) return FW_STATEMENT_TRAPS;
    return random_below(random, style == TRAPS_FEW ? 3 : FW_STATEMENT_TRAPS + 1);
}

draft generate(const recipe *wanted, random_source *random) {
    draft tree = draft_open(wanted->forks);
    wanted->shape->grow(&tree, wanted->forks, random);
    if (wanted->traps != TRAPS_OF_SHAPE || !places_traps(wanted->shape))
        for (uint32_t v = 1; v <= tree.count; v++)
            if (tree.node[v].child[0]) tree.node[v].traps = draw_traps(wanted->traps, random);
    number_nodes(&tree, wanted->labels, random);
    return tree;
}
