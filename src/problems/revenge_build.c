/* Turns Revenge's rows into a tree, or says why they are none. Linear time. */
#include <assert.h>
#include <string.h>

#include "problems/table.h"
#include "tree/walk.h"

/* Up to this many rooms, setting up batches costs more than it saves. */
enum { SMALL_TREE = 15 };

static fw_status check_entrance(const fw_tree *tree, fw_tree_fault *fault) {
    uint32_t entrance = 0;
    for (uint32_t room = 1; room <= tree->count; room++) {
        const uint32_t *const row = tree->row[room - 1];
        if (row[FW_PARENT] == room)
            return fw_reject_row(fault, room, "room %u leads to itself, a cycle", room);
        if (row[FW_PARENT] != 0) continue;
        if (entrance)
            return fw_reject_row(fault, room, "two entrances: room %u and room %u both have p = 0",
                                 entrance, room);
        if (!row[FW_IS_FREE])
            return fw_reject_row(fault, room,
                                 "room %u is the entrance, so it must have f = 1, not f = 0", room);
        entrance = room;
    }
    if (entrance) return FW_OK;
    return fw_reject_row(fault, 0, "no entrance: none of room 1 to room %u has p = 0", tree->count);
}

static fw_status check_corridors(fw_tree *tree, fw_tree_fault *fault) {
    /* Here `child` lists the corridors out in the order met, whether free or blocked. */
    memset(tree->child, 0, (tree->count + 1) * sizeof *tree->child);
    for (uint32_t room = 1; room <= tree->count; room++) {
        const uint32_t parent = tree->row[room - 1][FW_PARENT];
        uint32_t *const out = tree->child[parent];
        if (out[1])
            return fw_reject_row(
                fault, room,
                "room %u has three corridors out, to rooms %u, %u and %u; a room has two or none",
                parent, out[0], out[1], room);
        out[out[0] != 0] = room;
    }
    for (uint32_t room = 1; room <= tree->count; room++) {
        const uint32_t *const out = tree->child[room];
        if (!out[0] && tree->row[room - 1][FW_TRAPS])
            return fw_reject_row(fault, room,
                                 "room %u is a treasure room (no corridor leads out), so it "
                                 "must have 0 traps, not %u",
                                 room, tree->row[room - 1][FW_TRAPS]);
        if (!out[0]) continue;
        if (!out[1])
            return fw_reject_row(
                fault, room,
                "room %u has only one corridor out, to room %u; a room has two or none", room,
                out[0]);
        const uint32_t is_free = tree->row[out[0] - 1][FW_IS_FREE];
        if (is_free == tree->row[out[1] - 1][FW_IS_FREE])
            return fw_reject_row(
                fault, out[1],
                "the corridors out of room %u, to room %u and room %u, are both %s; "
                "exactly one must have f = 1",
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

/* Queues a room's children, if it has any. It avoids a branch, which could not be predicted. */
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

static inline queue take_pair(fw_tree *tree, queue at) {
    uint32_t *const order = tree->order;
    const uint64_t first = corridors(tree->child[order[at.head]]);
    const uint64_t second = corridors(tree->child[order[at.head + 1]]);
    return (queue){at.head + 2, enqueue(order, enqueue(order, at.tail, first), second)};
}

static size_t walk_large(fw_tree *tree, queue at) {
    while (at.head < at.tail && at.tail <= tree->count) {
        if (at.tail - at.head == 2) at = follow_chain(tree, at);
        at = at.tail - at.head >= FW_BATCH ? take_batch(tree, at) : take_pair(tree, at);
    }
    assert(at.tail <= tree->count + FW_WALK_OVERRUN);
    return at.tail;
}

/* Fills `order`, and returns how many rooms it holds. Stops once that is more than there are. */
static inline size_t walk(fw_tree *tree) {
    const size_t count = tree->count;
    const uint32_t *const first = tree->child[tree->order[0] = tree->root];
    tree->order[1] = first[0];
    tree->order[2] = first[1];
    queue at = {1, first[0] | first[1] ? 3 : 1};
    if (count > SMALL_TREE) return walk_large(tree, at);
    while (at.head < at.tail && at.tail <= count) at = take_pair(tree, at);
    return at.tail;
}

/* Finds out why the quick check in fw_revenge_check_and_build failed. */
static fw_status find_fault(fw_tree *tree, fw_tree_fault *fault) {
    if (check_entrance(tree, fault) != FW_OK || check_corridors(tree, fault) != FW_OK)
        return FW_ERROR_INPUT;
    const uint32_t room = fw_tree_find_cycle(tree, (uint32_t)walk(tree));
    if (!room) return FW_ERROR_MEMORY;
    return fw_reject_row(fault, room,
                         "room %u is on a cycle, and can't be reached from the entrance", room);
}

/* Where the room of this row goes, in `child` seen as a flat array. */
static size_t slot_of(const fw_row row) { return 2 * (size_t)row[FW_PARENT] + 1 - row[FW_IS_FREE]; }

/* One walk proves the tree legal, by reaching exactly N rooms. It falls short if a room lost its
 * slot to another or hangs on a cycle. It runs over if it meets an empty slot, because that leads
 * to room 0, outside, and so to the entrance again. */
fw_status fw_revenge_check_and_build(fw_tree *tree, fw_tree_fault *fault) {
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
    return tree->root && walk(tree) == count ? FW_OK : find_fault(tree, fault);
}
