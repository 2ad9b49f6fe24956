#include "cases/generate.h"

#include <string.h>

#include "problems/table.h"

/* Shapes that place traps come last. */
static const shape shapes[] = {
    {"random", "forks added at random leaves; bushy and shallow", false, grow_random},
    {"balanced", "as shallow and wide as can be", false, grow_balanced},
    {"deep", "one chain, turning at random", false, grow_deep},
    {"left", "one chain, through free corridors or D1", false, grow_left},
    {"right", "one chain, through blocked corridors or D2", false, grow_right},
    {"vine", "a long trunk with small side branches", false, grow_vine},
    {"broom", "a chain that ends in a balanced tree", false, grow_broom},
    {"decoy", "two long branches; the larger is the shorter", false, grow_decoy},
    {"deep-free", "the winner goes to the very bottom through free corridors", true,
     grow_deep_free},
    {"deep-blocked", "the same, after as many blocked corridors as can win", true,
     grow_deep_blocked},
    {"deep-mixed", "the same, after a mix of traps and blocked corridors", true, grow_deep_mixed},
    {"deep-trap", "a free route to the bottom that loses by one trap at its end", true,
     grow_deep_trap},
    {"largest", "the largest answer for the size", true, grow_largest},
    {"rivals-small", "at each fork a rival loses by one hunter; answers up to 100", true,
     grow_rivals_small},
    {"rivals-large", "the same, with answers near the largest", true, grow_rivals_large},
    {"deep-ambush", "a free route that loses in one room full of traps, at its end", true,
     grow_deep_ambush},
};

const shape *shapes_of(const fw_problem_def *problem, size_t *count) {
    *count = FW_COUNT(shapes);
    while (!problem->has_traps && shapes[*count - 1].places_traps) --*count;
    return shapes;
}

const shape *shape_named(const fw_problem_def *problem, const char *name) {
    size_t count;
    for (const shape *next = shapes_of(problem, &count); count; count--, next++)
        if (strcmp(next->name, name) == 0) return next;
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
    if (wanted->traps != TRAPS_OF_SHAPE || !wanted->shape->places_traps)
        for (uint32_t v = 1; v <= tree.count; v++)
            if (tree.node[v].child[0]) tree.node[v].traps = draw_traps(wanted->traps, random);
    number_nodes(&tree, wanted->labels, random);
    return tree;
}
