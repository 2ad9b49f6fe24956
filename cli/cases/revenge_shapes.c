/* Shapes that place their own traps, aimed at Revenge's answer. d is as in docs/algorithms.md. */
#include "cases/shapes.h"
#include "problems/table.h"
#include "term/memory.h"

void grow_deep_free(draft *tree, uint32_t forks, random_source *random) {
    grow_left(tree, forks, random);
    if (forks) tree->node[1].traps = random_below(random, FW_STATEMENT_TRAPS + 1);
}

void grow_deep_trap(draft *tree, uint32_t forks, random_source *random) {
    grow_deep_free(tree, forks, random);
    if (forks > 1) tree->node[2 * forks - 2].traps = 1;
}

/* Weight times traps overflows at the bottom, even in a search that drops costly branches. */
void grow_deep_ambush(draft *tree, uint32_t forks, random_source *random) {
    grow_left(tree, forks, random);
    if (forks > 1)
        tree->node[2 * forks - 2].traps =
            FW_STATEMENT_TRAPS - random_below(random, FW_STATEMENT_TRAPS / 2);
}

/* Each fork goes where the winner would otherwise arrive. Within a level, hunters first reach the
 * free children of the level above, in that level's order, and then the blocked ones. */
void grow_largest(draft *tree, uint32_t forks, random_source *random) {
    (void)random;
    uint32_t *const level = xcalloc(2 * (size_t)forks + 1, sizeof *level);
    level[0] = 1;
    for (uint32_t width = 1; forks; width *= 2) {
        for (uint32_t i = 0; i < width && forks; i++, forks--) {
            tree->node[level[i]].traps = FW_STATEMENT_TRAPS;
            level[i] = draft_fork(tree, level[i]);
            level[width + i] = level[i] + 1;
        }
    }
    free(level);
}

/* How many of the d deaths that a room must cause come from its own traps. */
typedef uint32_t trap_rule(uint64_t d, bool on_route, random_source *random);

static uint32_t most_traps(uint64_t d) {
    return d < FW_STATEMENT_TRAPS ? (uint32_t)d : FW_STATEMENT_TRAPS;
}

static uint32_t none_on_route(uint64_t d, bool on_route, random_source *random) {
    (void)random;
    return on_route ? 0 : most_traps(d);
}

static uint32_t one_at_end_of_route(uint64_t d, bool on_route, random_source *random) {
    (void)random;
    return on_route ? d == 1 : most_traps(d);
}

static uint32_t few_on_route(uint64_t d, bool on_route, random_source *random) {
    return on_route ? random_below(random, 2) : most_traps(d);
}

static uint32_t few_anywhere(uint64_t d, bool on_route, random_source *random) {
    (void)on_route;
    return random_below(random, d < 2 ? 2 : 3);
}

static uint32_t many_anywhere(uint64_t d, bool on_route, random_source *random) {
    (void)on_route;
    /* A little below the most, so that the answers are not all round numbers. */
    return most_traps(d) - (d > FW_STATEMENT_TRAPS ? random_below(random, 1000) : 0);
}

typedef struct {
    trap_rule *traps;
    bool is_route_free; /* it keeps to the free corridors; otherwise it is the winner's */
} planting;

/* Builds a tree with this answer by running the recurrence backwards. Each child gets the least d
 * that it may have, so at every fork the other side loses by one hunter. Returns the room at the
 * end of the route, or 0 if it takes more than `forks` forks. */
static uint32_t plant(draft *tree, uint32_t forks, uint64_t answer, planting how,
                      random_source *random) {
    draft_clear(tree);
    uint64_t *const d = xcalloc(2 * (size_t)forks + 2, sizeof *d);
    d[1] = answer;
    uint32_t on_route = 1;
    for (uint32_t room = 1; room <= tree->count; room++) {
        if (!d[room]) continue;
        if (draft_forks(tree) == forks) {
            on_route = 0;
            break;
        }
        tree->node[room].traps = how.traps(d[room], room == on_route, random);
        const uint64_t survivors = d[room] - tree->node[room].traps;
        const uint32_t first = draft_fork(tree, room);
        d[first + FW_FREE] = survivors - survivors / 2;
        d[first + FW_BLOCKED] = survivors / 2;
        const bool turns = !how.is_route_free && survivors % 2;
        if (room == on_route) on_route = first + (turns ? FW_BLOCKED : FW_FREE);
    }
    free(d);
    return on_route;
}

/* Plants the first of answer, answer / 2, answer / 4... that fits. */
static uint32_t plant_to_fit(draft *tree, uint32_t forks, uint64_t answer, trap_rule *rule,
                             random_source *random) {
    uint32_t winner;
    while (!(winner = plant(tree, forks, answer, (planting){.traps = rule}, random))) answer /= 2;
    return winner;
}

static uint64_t large_answer(uint32_t forks, random_source *random) {
    const uint64_t half = (uint64_t)forks * FW_STATEMENT_TRAPS / 2;
    return half + random_wide(random) % (half + 1);
}

/* Below the planted route the winner goes on through free corridors, which cost nothing. */
static void plant_deep(draft *tree, uint32_t forks, uint64_t answer, trap_rule *rule,
                       random_source *random) {
    if (!forks) return;
    const uint32_t winner = plant_to_fit(tree, forks - 1, answer, rule, random);
    grow_chain(tree, winner, forks - draft_forks(tree), FW_FREE, random);
}

void grow_deep_blocked(draft *tree, uint32_t forks, random_source *random) {
    uint64_t all_ones = 0; /* each 1 bit of the answer is a blocked corridor */
    while (2 * all_ones + 1 <= (uint64_t)forks * FW_STATEMENT_TRAPS) all_ones = 2 * all_ones + 1;
    plant_deep(tree, forks, all_ones, none_on_route, random);
}

void grow_deep_mixed(draft *tree, uint32_t forks, random_source *random) {
    plant_deep(tree, forks, large_answer(forks, random), few_on_route, random);
}

/* An answer of 2^k is one trap, or one blocked corridor, k levels down. */
static uint64_t largest_power_of_two(uint32_t forks) {
    uint64_t power = 1;
    while (2 * power <= (uint64_t)forks * FW_STATEMENT_TRAPS) power *= 2;
    return power;
}

void grow_deepest_trap(draft *tree, uint32_t forks, random_source *random) {
    plant_deep(tree, forks, largest_power_of_two(forks), one_at_end_of_route, random);
}

void grow_deepest_blocked(draft *tree, uint32_t forks, random_source *random) {
    plant_deep(tree, forks, largest_power_of_two(forks), none_on_route, random);
}

/* The free route has a single trap, so deep that it loses. To a solution that caps the weight of a
 * level below the answer it seems to win, so the answer is as large as fits. */
void grow_deep_rival(draft *tree, uint32_t forks, random_source *random) {
    enum { STEPS = 1024 }; /* each try is smaller by this fraction */
    const planting how = {.traps = one_at_end_of_route, .is_route_free = true};
    uint64_t perfect_forks = 0;
    while (2 * perfect_forks + 1 <= forks) perfect_forks = 2 * perfect_forks + 1;
    uint64_t answer = perfect_forks * FW_STATEMENT_TRAPS;
    uint32_t end_of_route;
    while (!(end_of_route = plant(tree, forks, answer, how, random))) answer -= answer / STEPS + 1;
    grow_chain(tree, end_of_route, forks - draft_forks(tree), FW_FREE, random);
}

/* Forks without traps leave every d as it is. */
void grow_rivals_small(draft *tree, uint32_t forks, random_source *random) {
    plant_to_fit(tree, forks, 1 + random_below(random, 100), few_anywhere, random);
    grow_random(tree, forks, random);
}

void grow_rivals_large(draft *tree, uint32_t forks, random_source *random) {
    plant_to_fit(tree, forks, large_answer(forks, random), many_anywhere, random);
    grow_random(tree, forks, random);
}
