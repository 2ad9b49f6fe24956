#include "cases/generate.h"

#include <string.h>

#include "problems/revenge.h"

/* ---- Shapes of both problems ---- */

/* Forks leaves until there are `forks` forks, choosing among the newest `reach` leaves. */
static void grow_leaves(fw_sketch *sketch, uint32_t forks, uint32_t reach, fw_random *random) {
    uint32_t *const leaf = sketch->scratch[0], leaves = 0;
    for (uint32_t v = 1; v <= sketch->count; v++)
        if (!sketch->node[v].child[0]) leaf[leaves++] = v;
    while (leaves <= forks) {
        const uint32_t slot = leaves - 1 - fw_random_below(random, leaves < reach ? leaves : reach);
        const uint32_t first = fw_sketch_fork(sketch, leaf[slot]);
        leaf[slot] = leaf[leaves - 1];
        leaf[leaves - 1] = first;
        leaf[leaves++] = first + 1;
    }
}

enum { EITHER_SIDE = 2 };

/* Hangs a chain of `length` forks from a leaf, and returns the leaf at its end. */
static uint32_t grow_chain(fw_sketch *sketch, uint32_t leaf, uint32_t length, uint32_t side,
                           fw_random *random) {
    for (; length; length--)
        leaf = fw_sketch_fork(sketch, leaf) +
               (side == EITHER_SIDE ? fw_random_below(random, 2) : side);
    return leaf;
}

static void grow_bush(fw_sketch *sketch, uint32_t leaf, uint32_t forks) {
    for (uint32_t next = sketch->count + 1; forks; forks--, leaf = next++)
        fw_sketch_fork(sketch, leaf);
}

static void grow_random(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    grow_leaves(sketch, forks, UINT32_MAX, random);
}

static void grow_balanced(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    (void)random;
    grow_bush(sketch, 1, forks);
}

static void grow_deep(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    grow_chain(sketch, 1, forks, EITHER_SIDE, random);
}

static void grow_left(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    grow_chain(sketch, 1, forks, 0, random);
}

static void grow_right(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    grow_chain(sketch, 1, forks, 1, random);
}

static void grow_vine(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    grow_leaves(sketch, forks, 6, random);
}

static void grow_broom(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    grow_bush(sketch, grow_chain(sketch, 1, forks / 2, EITHER_SIDE, random), forks - forks / 2);
}

/* The larger side is one level short of the thin one, which misleads greedy choices. */
static void grow_decoy(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    if (!forks) return;
    const uint32_t side = fw_random_below(random, 2), first = fw_sketch_fork(sketch, 1);
    const uint32_t thin = (forks - 1) / 2 - (forks >= 11 && forks % 2);
    const uint32_t handle = thin > 4 ? thin - 4 : 0;
    grow_chain(sketch, first + side, thin, EITHER_SIDE, random);
    grow_bush(sketch, grow_chain(sketch, first + !side, handle, EITHER_SIDE, random),
              forks - 1 - thin - handle);
}

/* ---- Shapes aimed at Revenge's answer; d is as in docs/algorithms.md ---- */

static void grow_deep_free(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    grow_left(sketch, forks, random);
    if (forks) sketch->node[1].traps = fw_random_below(random, FW_STATEMENT_TRAPS + 1);
}

static void grow_deep_trap(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    grow_deep_free(sketch, forks, random);
    if (forks > 1) sketch->node[2 * forks - 2].traps = 1;
}

/* Each fork goes where the winner would otherwise arrive. Within a level, hunters first reach the
 * free children of the level above, in that level's order, and then the blocked ones. */
static void grow_largest(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    (void)random;
    uint32_t *const level = sketch->scratch[0];
    level[0] = 1;
    for (uint32_t width = 1; forks; width *= 2) {
        for (uint32_t i = 0; i < width && forks; i++, forks--) {
            sketch->node[level[i]].traps = FW_STATEMENT_TRAPS;
            level[i] = fw_sketch_fork(sketch, level[i]);
            level[width + i] = level[i] + 1;
        }
    }
}

/* How many of the d deaths that a room must cause come from its own traps. */
typedef uint32_t trap_rule(uint64_t d, bool on_route, fw_random *random);

static uint32_t most_traps(uint64_t d) {
    return d < FW_STATEMENT_TRAPS ? (uint32_t)d : FW_STATEMENT_TRAPS;
}

static uint32_t none_on_route(uint64_t d, bool on_route, fw_random *random) {
    (void)random;
    return on_route ? 0 : most_traps(d);
}

static uint32_t few_on_route(uint64_t d, bool on_route, fw_random *random) {
    return on_route ? fw_random_below(random, 2) : most_traps(d);
}

static uint32_t few_anywhere(uint64_t d, bool on_route, fw_random *random) {
    (void)on_route;
    return fw_random_below(random, d < 2 ? 2 : 3);
}

static uint32_t many_anywhere(uint64_t d, bool on_route, fw_random *random) {
    (void)on_route;
    return most_traps(d) - (d > FW_STATEMENT_TRAPS ? fw_random_below(random, 1000) : 0);
}

static void set_d(fw_sketch *sketch, uint32_t room, uint64_t d) {
    sketch->scratch[0][room] = (uint32_t)d;
    sketch->scratch[1][room] = (uint32_t)(d >> 32);
}

/* Builds a tree with this answer by running the recurrence backwards. Each child gets the least d
 * that it may have, so at every fork the other side loses by one hunter. Returns the winning room,
 * or 0 if it takes more than `forks` forks. */
static uint32_t plant(fw_sketch *sketch, uint32_t forks, uint64_t answer, trap_rule *rule,
                      fw_random *random) {
    fw_sketch_clear(sketch);
    set_d(sketch, 1, answer);
    uint32_t winner = 1;
    for (uint32_t room = 1; room <= sketch->count; room++) {
        const uint64_t d = (uint64_t)sketch->scratch[1][room] << 32 | sketch->scratch[0][room];
        if (!d) continue;
        if (sketch->count / 2 == forks) return 0;
        sketch->node[room].traps = rule(d, room == winner, random);
        const uint64_t survivors = d - sketch->node[room].traps;
        const uint32_t first = fw_sketch_fork(sketch, room);
        set_d(sketch, first + FW_FREE, survivors - survivors / 2);
        set_d(sketch, first + FW_BLOCKED, survivors / 2);
        if (room == winner) winner = first + (uint32_t)(survivors % 2);
    }
    return winner;
}

/* Plants the first of answer, answer / 2, answer / 4... that fits. */
static uint32_t plant_to_fit(fw_sketch *sketch, uint32_t forks, uint64_t answer, trap_rule *rule,
                             fw_random *random) {
    uint32_t winner;
    while (!(winner = plant(sketch, forks, answer, rule, random))) answer /= 2;
    return winner;
}

static uint64_t large_answer(uint32_t forks, fw_random *random) {
    const uint64_t half = (uint64_t)forks * FW_STATEMENT_TRAPS / 2;
    return half + fw_random_wide(random) % (half + 1);
}

/* Below the planted route the winner goes on through free corridors, which cost nothing. */
static void plant_deep(fw_sketch *sketch, uint32_t forks, uint64_t answer, trap_rule *rule,
                       fw_random *random) {
    if (!forks) return;
    const uint32_t winner = plant_to_fit(sketch, forks - 1, answer, rule, random);
    grow_chain(sketch, winner, forks - sketch->count / 2, FW_FREE, random);
}

static void grow_deep_blocked(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    uint64_t all_ones = 0; /* each 1 bit of the answer is a blocked corridor */
    while (2 * all_ones + 1 <= (uint64_t)forks * FW_STATEMENT_TRAPS) all_ones = 2 * all_ones + 1;
    plant_deep(sketch, forks, all_ones, none_on_route, random);
}

static void grow_deep_mixed(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    plant_deep(sketch, forks, large_answer(forks, random), few_on_route, random);
}

/* Forks without traps leave every d as it is. */
static void grow_rivals_small(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    plant_to_fit(sketch, forks, 1 + fw_random_below(random, 100), few_anywhere, random);
    grow_random(sketch, forks, random);
}

static void grow_rivals_large(fw_sketch *sketch, uint32_t forks, fw_random *random) {
    plant_to_fit(sketch, forks, large_answer(forks, random), many_anywhere, random);
    grow_random(sketch, forks, random);
}

/* Shapes that place traps come last. */
static const fw_shape shapes[] = {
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
};

const fw_shape *fw_shapes(const fw_rules *rules, size_t *count) {
    *count = FW_COUNT(shapes);
    while (!fw_has_traps(rules) && shapes[*count - 1].places_traps) --*count;
    return shapes;
}

const fw_shape *fw_shape_named(const fw_rules *rules, const char *name) {
    size_t count;
    for (const fw_shape *shape = fw_shapes(rules, &count); count; count--, shape++)
        if (strcmp(shape->name, name) == 0) return shape;
    return NULL;
}

static uint32_t draw_traps(fw_trap_style style, fw_random *random) {
    if (style == FW_TRAPS_NONE) return 0;
    if (style == FW_TRAPS_MAX) return FW_STATEMENT_TRAPS;
    return fw_random_below(random, style == FW_TRAPS_FEW ? 3 : FW_STATEMENT_TRAPS + 1);
}

bool fw_generate(const fw_recipe *recipe, fw_random *random, fw_sketch *sketch) {
    if (!fw_sketch_open(sketch, recipe->forks)) return false;
    recipe->shape->grow(sketch, recipe->forks, random);
    if (recipe->traps != FW_TRAPS_OF_SHAPE || !recipe->shape->places_traps)
        for (uint32_t v = 1; v <= sketch->count; v++)
            if (sketch->node[v].child[0]) sketch->node[v].traps = draw_traps(recipe->traps, random);
    fw_sketch_label(sketch, recipe->labels, random);
    return true;
}
