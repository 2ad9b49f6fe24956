/* ACM Revenge: its answer and explanation, in linear time. See docs/algorithms.md. */
#include "problems/revenge.h"

#include <stdlib.h>

static fw_ranges ranges(uint32_t size, bool as_statement) {
    return (fw_ranges){.most = {size, 1, as_statement ? FW_STATEMENT_TRAPS : FW_MAX_TRAPS}};
}

/* The recurrence as it stands, a pair of children at a time, with no branch to guess. */
static uint64_t solve_upwards(const fw_tree *tree) {
    uint64_t d[FW_SMALL_TREE + 1], latest = 0;
    FW_UNROLLED for (size_t i = 0; i <= FW_SMALL_TREE; i += 2) d[i] = d[i + 1] = 0;
    for (const uint32_t *pair = tree->order + tree->count; pair > tree->order + 1;) {
        pair -= 2;
        const uint32_t room = tree->row[pair[0] - 1][FW_PARENT];
        const uint64_t by_free = 2 * d[pair[FW_FREE]], by_blocked = 2 * d[pair[FW_BLOCKED]] + 1;
        latest = d[room] = fw_traps(tree, room) + (by_free < by_blocked ? by_free : by_blocked);
    }
    return latest;
}

/* Some treasure room is at most 25 levels down, so no answer reaches 2^25 * 2^30. */
#define BEYOND_ANY_ANSWER (UINT64_C(1) << 56)

typedef struct {
    uint32_t room;
    uint64_t deaths; /* hunters who enter ACM before the first one gets to this room */
    uint64_t period; /* after that, every period-th hunter gets here: 2^depth, capped */
} branch;

/* The answer is the least `deaths` of any treasure room. It only grows on the way down, so a
 * branch that is no better than the best so far is dropped, before anything can overflow. */
static uint64_t solve_downwards(const fw_tree *tree) {
    branch waiting[64]; /* one blocked corridor a level, while period < BEYOND_ANY_ANSWER */
    size_t count = 0;
    uint64_t best = BEYOND_ANY_ANSWER;
    waiting[count++] = (branch){tree->root, 0, 1};
    while (count) {
        for (branch at = waiting[--count]; at.deaths < best;) {
            const uint32_t *const out = tree->child[at.room];
            const uint64_t traps = fw_traps(tree, at.room);
            if (!out[FW_FREE]) {
                best = at.deaths;
                break;
            }
            if (at.period >> 32 && traps > best / at.period) break;
            at.deaths += traps * at.period;
            if (at.deaths + at.period < best)
                waiting[count++] = (branch){out[FW_BLOCKED], at.deaths + at.period, 2 * at.period};
            at.room = out[FW_FREE];
            if (at.period < BEYOND_ANY_ANSWER) at.period *= 2;
        }
    }
    return best;
}

static uint64_t solve(const fw_tree *tree) {
    return tree->count <= FW_SMALL_TREE ? solve_upwards(tree) : solve_downwards(tree);
}

static bool explain(const fw_tree *tree, uint64_t hunter, fw_explanation *explanation) {
    fw_room *const rooms = explanation->room = calloc(tree->count + 1, sizeof *rooms);
    if (!rooms) return false;
    const uint64_t winner = solve(tree) + 1;
    explanation->rooms = tree->count;
    rooms[tree->root].arrivals = explanation->hunter = hunter < winner ? hunter : winner;
    /* The walk can be followed on the way, because `order` has parents first. */
    for (uint32_t i = 0, walker = tree->root; i < tree->count; i++) {
        const uint32_t v = tree->order[i], traps = fw_traps(tree, v), *const out = tree->child[v];
        fw_room *const room = &rooms[v];
        room->deaths = room->arrivals < traps ? (uint32_t)room->arrivals : traps;
        room->traps_left = traps - room->deaths;
        const uint64_t survivors = room->arrivals - room->deaths;
        rooms[out[FW_FREE]].arrivals = survivors - survivors / 2; /* a leaf's go to unused room 0 */
        rooms[out[FW_BLOCKED]].arrivals = survivors / 2;
        room->free_room = out[survivors % 2];
        if (v != walker) continue;
        /* Our hunter came last, so lives if anyone does, and left by what is now blocked. */
        explanation->route[explanation->length++] = v;
        walker = survivors ? out[(survivors - 1) % 2] : 0;
    }
    return true;
}

const fw_rules fw_revenge_rules = {
    .name = "revenge",
    .size_name = "N",
    .unit = "room",
    .row_name = "room",
    .field = {"p", "f", "t"},
    .role = {FW_ROLE_PARENT, FW_ROLE_IS_FIRST, FW_ROLE_TRAPS},
    .least_agreed_size = 1,
    .statement_size = 20000,
    .has_cases = true,
    .numbers_leaves = true,
    .ranges = ranges,
    .link = fw_link_rooms,
    .solve = solve,
    .explain = explain,
};
