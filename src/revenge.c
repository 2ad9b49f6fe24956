/* ACM Revenge: its checks, answer and explanation, in linear time. See docs/algorithms.md. */
#include "revenge.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static fw_ranges ranges(uint32_t size, bool as_statement) {
    return (fw_ranges){.most = {size, 1, as_statement ? FW_STATEMENT_TRAPS : FW_MAX_TRAPS}};
}

static fw_status check_entrance(const fw_tree *tree, fw_error *error) {
    uint32_t entrance = 0;
    for (uint32_t room = 1; room <= tree->count; room++) {
        const uint32_t *const row = tree->row[room - 1];
        if (row[FW_PARENT] == room)
            return fw_reject(error, room, 0, "room %" PRIu32 " leads to itself, a cycle", room);
        if (row[FW_PARENT] != 0) continue;
        if (entrance)
            return fw_reject(error, room, 0,
                             "two entrances: room %" PRIu32 " and room %" PRIu32 " both have p = 0",
                             entrance, room);
        if (!row[FW_IS_FREE])
            return fw_reject(error, room, 0,
                             "room %" PRIu32 " is the entrance, so it must have f = 1, not f = 0",
                             room);
        entrance = room;
    }
    if (entrance) return FW_OK;
    return fw_reject(error, 0, 0, "no entrance: none of room 1 to room %" PRIu32 " has p = 0",
                     tree->count);
}

static fw_status check_corridors(fw_tree *tree, fw_error *error) {
    /* Here `child` lists the corridors out in the order met, whether free or blocked. */
    memset(tree->child, 0, (tree->count + 1) * sizeof *tree->child);
    for (uint32_t room = 1; room <= tree->count; room++) {
        const uint32_t parent = tree->row[room - 1][FW_PARENT];
        uint32_t *const out = tree->child[parent];
        if (out[1])
            return fw_reject(error, room, 0,
                             "room %" PRIu32 " has three corridors out, to rooms %" PRIu32
                             ", %" PRIu32 " and %" PRIu32 "; a room has two or none",
                             parent, out[0], out[1], room);
        out[out[0] != 0] = room;
    }
    for (uint32_t room = 1; room <= tree->count; room++) {
        const uint32_t *const out = tree->child[room];
        if (!out[0] && fw_traps(tree, room))
            return fw_reject(error, room, 0,
                             "room %" PRIu32 " is a treasure room (no corridor leads out), so it "
                             "must have 0 traps, not %" PRIu32,
                             room, fw_traps(tree, room));
        if (!out[0]) continue;
        if (!out[1])
            return fw_reject(error, room, 0,
                             "room %" PRIu32 " has only one corridor out, to room %" PRIu32
                             "; a room has two or none",
                             room, out[0]);
        const uint32_t is_free = tree->row[out[0] - 1][FW_IS_FREE];
        if (is_free == tree->row[out[1] - 1][FW_IS_FREE])
            return fw_reject(error, out[1], 0,
                             "the corridors out of room %" PRIu32 ", to room %" PRIu32
                             " and room %" PRIu32 ", are both %s; exactly one must have f = 1",
                             room, out[0], out[1], is_free ? "free" : "blocked");
    }
    return FW_OK;
}

/* Finds out why the quick check in link_rooms failed. */
static fw_status diagnose(fw_tree *tree, fw_error *error) {
    if (check_entrance(tree, error) != FW_OK || check_corridors(tree, error) != FW_OK)
        return FW_ERROR_INPUT;
    const uint32_t room = fw_tree_find_cycle(tree, fw_tree_walk(tree));
    return fw_reject(error, room, 0,
                     "room %" PRIu32 " is on a cycle, and can't be reached from the entrance",
                     room);
}

/* Two counts prove the tree legal. A room that loses its place to another, or hangs on a cycle, is
 * not reached. And a tree has (N + 1) / 2 leaves only if no room has just one corridor out. */
static fw_status link_rooms(fw_tree *tree, fw_error *error) {
    const size_t count = tree->count;
    fw_row *const row = tree->row;
    uint32_t(*const child)[2] = tree->child;
    memset(child, 0, (count + 1) * sizeof *child);
    for (size_t i = 0; i < count; i++)
        child[row[i][FW_PARENT]][row[i][FW_IS_FREE] ^ 1] = (uint32_t)i + 1;
    size_t trapless_leaves = 0;
    for (size_t i = 0; i < count; i++)
        trapless_leaves += (child[i + 1][0] | child[i + 1][1] | row[i][FW_TRAPS]) == 0;
    tree->root = child[0][FW_FREE];
    if (2 * trapless_leaves == count + 1 && fw_tree_walk(tree) == count) return FW_OK;
    return diagnose(tree, error);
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
static uint64_t solve(const fw_tree *tree) {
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
    .link = link_rooms,
    .solve = solve,
    .explain = explain,
};
