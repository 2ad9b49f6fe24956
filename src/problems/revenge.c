/* ACM Revenge: its answer and explanation, in linear time. docs/algorithms.md has the proofs.
 *
 * Let d(v) be the number of hunters who enter room v before the first one who goes on from it to
 * treasure. The answer is d(entrance), where d(treasure room) = 0 and otherwise
 *
 *     d(v) = traps(v) + min(2 d(free child), 2 d(blocked child) + 1). */
#include <assert.h>
#include <stdlib.h>

#include "problems/table.h"
#include "tree/tree.h"

/* The recurrence, children first. A treasure room's children are room 0, whose d stays 0. */
static void find_every_d(const fw_tree *tree, uint64_t *d) {
    for (uint32_t i = tree->count; i-- > 0;) {
        const uint32_t v = tree->order[i], *const out = tree->child[v];
        const uint64_t by_free = 2 * d[out[FW_FREE]], by_blocked = 2 * d[out[FW_BLOCKED]] + 1;
        d[v] = tree->row[v - 1][FW_TRAPS] + (by_free < by_blocked ? by_free : by_blocked);
    }
}

/* Some treasure room is at most 25 levels down, so no answer reaches 2^25 * 2^30. */
#define BEYOND_ANY_ANSWER (UINT64_C(1) << 56)

typedef struct {
    uint32_t room;
    uint64_t deaths; /* hunters who enter ACM before the first one gets to this room */
    uint64_t period; /* after that, every period-th hunter gets here: 2^depth, capped */
} branch;

/* The same, unrolled from the top so that it needs no memory: the answer is the least
 * `deaths` of any treasure room. That only grows on the way down, so a branch that is no better
 * than the best so far is dropped, before anything can overflow. */
static uint64_t solve(const fw_tree *tree) {
    branch waiting[64]; /* one blocked corridor a level, while period < BEYOND_ANY_ANSWER */
    size_t count = 0;
    uint64_t best = BEYOND_ANY_ANSWER;
    waiting[count++] = (branch){tree->root, 0, 1};
    while (count) {
        for (branch at = waiting[--count]; at.deaths < best;) {
            const uint32_t *const out = tree->child[at.room];
            const uint64_t traps = tree->row[at.room - 1][FW_TRAPS];
            /* Traps are below 2^30, so only a large period needs the slow test for overflow. */
            if (at.period >> 32 && traps > best / at.period) break;
            at.deaths += traps * at.period;
            /* Treasure here, or just behind the free corridor: no other way on can be cheaper. */
            if (!out[FW_FREE] || !tree->child[out[FW_FREE]][FW_FREE]) {
                best = at.deaths < best ? at.deaths : best;
                break;
            }
            assert(count < FW_COUNT(waiting));
            if (at.deaths + at.period < best)
                waiting[count++] = (branch){out[FW_BLOCKED], at.deaths + at.period, 2 * at.period};
            at.room = out[FW_FREE];
            if (at.period < BEYOND_ANY_ANSWER) at.period *= 2;
        }
    }
    return best;
}

static bool explain(const fw_tree *tree, uint64_t hunter, fw_explanation *explanation) {
    fw_room *const rooms = explanation->room = calloc(tree->count + 1, sizeof *rooms);
    if (!rooms) return false;
    find_every_d(tree, explanation->subtree_answer);
    const uint64_t winner = explanation->subtree_answer[tree->root] + 1;
    rooms[tree->root].arrivals = explanation->hunter = hunter < winner ? hunter : winner;
    /* The walk can be followed on the way, because `order` has parents first. */
    for (uint32_t i = 0, walker = tree->root; i < tree->count; i++) {
        const uint32_t v = tree->order[i],
                       traps = fw_tree_traps(tree, v), *const out = tree->child[v];
        fw_room *const room = &rooms[v];
        room->deaths = room->arrivals < traps ? (uint32_t)room->arrivals : traps;
        room->traps_left = traps - room->deaths;
        const uint64_t survivors = room->arrivals - room->deaths;
        rooms[out[FW_FREE]].arrivals = survivors - survivors / 2; /* a leaf's go to unused room 0 */
        rooms[out[FW_BLOCKED]].arrivals = survivors / 2;
        room->free_room = out[survivors % 2];
        if (v != walker) continue;
        /* Hunter K arrives last. Traps kill the earliest, so K lives if anyone does, and takes
         * corridor (survivors - 1) % 2. */
        explanation->route[explanation->length++] = v;
        walker = survivors ? out[(survivors - 1) % 2] : 0;
    }
    return true;
}

static fw_ranges ranges(uint32_t size) { return (fw_ranges){.most = {size, 1, FW_MAX_TRAPS}}; }

const fw_problem_def fw_revenge = {
    .name = "revenge",
    .size_name = "N",
    .unit = "room",
    .row_name = "room",
    .field = {"p", "f", "t"},
    .least_agreed_size = 1,
    .statement_size = 20000,
    .statement_answer = 819101808,
    .has_cases = true,
    .has_traps = true,
    .numbers_leaves = true,
    .ranges = ranges,
    .check_and_build = fw_revenge_check_and_build,
    .solve = solve,
    .explain = explain,
};
