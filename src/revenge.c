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

/* Both corridors out of a room, as one word. */
static uint64_t corridors(const uint32_t *pair) {
    uint64_t both;
    memcpy(&both, pair, sizeof both);
    return both;
}

/* Queues a room's children, if it has any. That is a coin toss, so it is not branched on. */
static size_t enqueue(uint32_t *order, size_t tail, uint64_t both) {
    memcpy(order + tail, &both, sizeof both);
    return tail + (both ? 2 : 0);
}

/* The queue is `order`: the entrance, and then pairs of children. */
typedef struct {
    size_t head, tail;
} queue;

static queue take_batch(fw_tree *tree, queue at) {
    uint32_t *const order = tree->order;
    uint64_t below[FW_BATCH];
    fw_prefetch(tree, order + at.head, 1, at.tail - at.head);
    FW_UNROLLED for (size_t i = 0; i < FW_BATCH; i++) below[i] =
        corridors(tree->child[order[at.head + i]]);
    FW_UNROLLED for (size_t i = 0; i < FW_BATCH; i++) at.tail = enqueue(order, at.tail, below[i]);
    return (queue){at.head + FW_BATCH, at.tail};
}

/* While just one pair waits and just one of its rooms goes on, the pair can stay in registers. */
static queue follow_chain(fw_tree *tree, queue at) {
    uint32_t(*const child)[2] = tree->child;
    uint32_t *const order = tree->order;
    const size_t count = tree->count;
    for (uint32_t a = order[at.head], b = order[at.head + 1]; at.tail <= count;) {
        const uint32_t *const first = child[a], *const second = child[b];
        if (!corridors(first) == !corridors(second)) break;
        a = first[0] | second[0];
        b = first[1] | second[1];
        order[at.tail] = a;
        order[at.tail + 1] = b;
        at = (queue){at.tail, at.tail + 2};
    }
    return at;
}

static queue take_pair(fw_tree *tree, queue at) {
    uint32_t *const order = tree->order;
    const uint32_t *const first = tree->child[order[at.head]], *const second =
                                                                   tree->child[order[at.head + 1]];
    const uint32_t below[] = {first[0], first[1], second[0], second[1]};
    FW_UNROLLED for (size_t i = 0; i < 4; i += 2) {
        order[at.tail] = below[i];
        order[at.tail + 1] = below[i + 1];
        at.tail += 2 * (size_t)((below[i] | below[i + 1]) != 0);
    }
    return (queue){at.head + 2, at.tail};
}

/* Fills `order`, and returns how many rooms it holds. Stops once that is more than there are. */
static size_t walk(fw_tree *tree) {
    enum { LONG_ENOUGH = 64 }; /* in a smaller tree, chains end too soon to be worth a guess */
    const size_t count = tree->count;
    const uint32_t *const first = tree->child[tree->order[0] = tree->root];
    tree->order[1] = first[0];
    tree->order[2] = first[1];
    queue at = {1, first[0] | first[1] ? 3 : 1};
    while (at.head < at.tail && at.tail <= count) {
        if (count >= LONG_ENOUGH && at.tail - at.head == 2) at = follow_chain(tree, at);
        at = at.tail - at.head >= FW_BATCH ? take_batch(tree, at) : take_pair(tree, at);
    }
    return at.tail;
}

/* Finds out why the quick check in link_rooms failed. */
static fw_status diagnose(fw_tree *tree, fw_error *error) {
    if (check_entrance(tree, error) != FW_OK || check_corridors(tree, error) != FW_OK)
        return FW_ERROR_INPUT;
    const uint32_t room = fw_tree_find_cycle(tree, (uint32_t)walk(tree));
    return fw_reject(error, room, 0,
                     "room %" PRIu32 " is on a cycle, and can't be reached from the entrance",
                     room);
}

static size_t slot_of(const fw_row row) { return 2 * (size_t)row[FW_PARENT] + 1 - row[FW_IS_FREE]; }

/* One walk proves the tree legal, by reaching exactly N rooms. It falls short if a room lost its
 * slot to another or hangs on a cycle. It runs over if it meets an empty slot, because that leads
 * to room 0, outside, and so to the entrance again. */
static fw_status link_rooms(fw_tree *tree, fw_error *error) {
    const uint32_t count = tree->count;
    fw_row *const row = tree->row;
    uint32_t(*const child)[2] = tree->child;
    uint32_t *const slot = (uint32_t *)child;
    /* A room with traps must not pass for treasure: until both its slots are filled, one of them
     * is empty or leads back to the room itself. */
    child[0][FW_FREE] = child[0][FW_BLOCKED] = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t start = row[i][FW_TRAPS] ? i + 1 : 0;
        memcpy(child[i + 1], &start, sizeof start);
    }
    size_t done = 0;
    for (; done + FW_BATCH <= count; done += FW_BATCH) {
        size_t place[FW_BATCH];
        fw_prefetch(tree, &row[done][FW_PARENT], FW_FIELDS, count - done);
        FW_UNROLLED for (size_t i = 0; i < FW_BATCH; i++) place[i] = slot_of(row[done + i]);
        FW_UNROLLED for (size_t i = 0; i < FW_BATCH; i++) slot[place[i]] = (uint32_t)(done + i + 1);
    }
    for (; done < count; done++) slot[slot_of(row[done])] = (uint32_t)done + 1;
    tree->root = child[0][FW_FREE];
    return tree->root && walk(tree) == count ? FW_OK : diagnose(tree, error);
}

enum { SMALL_TREE = 31 };

/* The recurrence as it stands. It never has to guess a branch, which on a small tree costs more
 * than visiting every room. A treasure room needs no test either: its children are room 0. */
static uint64_t solve_upwards(const fw_tree *tree) {
    uint64_t d[SMALL_TREE + 1], latest = 0;
    d[0] = 0;
    for (size_t i = tree->count; i-- > 0;) {
        const uint32_t room = tree->order[i], *const out = tree->child[room];
        const uint64_t by_free = 2 * d[out[FW_FREE]], by_blocked = 2 * d[out[FW_BLOCKED]] + 1;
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
    return tree->count <= SMALL_TREE ? solve_upwards(tree) : solve_downwards(tree);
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
