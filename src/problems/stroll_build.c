/* Turns Stroll's rows into a tree, or says why they are none. Linear time. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "problems/table.h"
#include "tree/walk.h"

static uint32_t row_of(const fw_tree *tree, uint32_t node) {
    uint32_t i = 0;
    while (tree->row[i][FW_NODE] != node) i++;
    return i + 1;
}

static fw_status reject_second_path(const fw_tree *tree, uint32_t row, uint32_t node,
                                    fw_tree_fault *fault) {
    const uint32_t from = tree->row[row][FW_NODE];
    if (node == FW_BARN)
        return fw_reject_row(fault, row + 1,
                             "node %u leads back to node 1, the barn, which makes a cycle", from);
    uint32_t first = 0;
    while (tree->row[first][FW_D1] != node && tree->row[first][FW_D2] != node) first++;
    return fw_reject_row(fault, row + 1, "node %u is reached twice, from node %u and from node %u",
                         node, tree->row[first][FW_NODE], from);
}

typedef struct {
    bool is_described, is_entered;
} node_marks;

/* Finds a node that is described or reached other than once. */
static fw_status check_nodes(const fw_tree *tree, node_marks *marks, fw_tree_fault *fault) {
    marks[FW_BARN].is_entered = true;
    for (uint32_t i = 0; i < tree->count; i++) {
        const uint32_t *const row = tree->row[i];
        if (marks[row[FW_NODE]].is_described)
            return fw_reject_row(fault, i + 1, "node %u is described twice", row[FW_NODE]);
        marks[row[FW_NODE]].is_described = true;
        for (size_t field = FW_D1; field <= FW_D2; field++) {
            if (marks[row[field]].is_entered) return reject_second_path(tree, i, row[field], fault);
            marks[row[field]].is_entered = row[field] != FW_PASTURE;
        }
    }
    for (uint32_t node = 1; node <= tree->count; node++)
        if (!marks[node].is_entered)
            return fw_reject_row(fault, row_of(tree, node),
                                 "node %u can't be reached: no path leads to it", node);
    return FW_OK;
}

/* Set in a node's D1 from when the node is described until the walk reaches it. */
#define UNVISITED (UINT32_C(1) << 31)

static void store_children(fw_tree *tree) {
    uint32_t(*const child)[2] = memset(tree->child, 0, (tree->count + 1) * sizeof *child);
    for (size_t i = 0, count = tree->count; i < count; i++) {
        const uint32_t *const row = tree->row[i];
        if (i % FW_BATCH == 0) fw_prefetch(tree, row + FW_NODE, FW_FIELDS, count - i);
        memcpy(child[row[FW_NODE]], (uint32_t[]){row[FW_D1] | UNVISITED, row[FW_D2]},
               sizeof *child);
    }
}

/* Fills `order` and `levels`. Returns the number of nodes reached; 0 if one of them was reached
 * twice or never described. */
static size_t walk(fw_tree *tree) {
    uint32_t *const order = tree->order, all_marks = UNVISITED;
    size_t head = 0, tail = tree->root != FW_PASTURE, level_end = 0;
    order[0] = tree->root;
    tree->levels = 0;
    while (head < tail && tail <= tree->count) {
        if (head == level_end) {
            level_end = tail;
            tree->levels++;
        }
        const size_t batch = level_end - head < FW_BATCH ? level_end - head : FW_BATCH;
        uint32_t below[FW_BATCH][2];
        fw_prefetch(tree, order + head, 1, tail - head);
        for (size_t i = 0; i < batch; i++) {
            uint32_t *const next = tree->child[order[head++]];
            all_marks &= next[0];
            below[i][0] = next[0] &= ~UNVISITED;
            below[i][1] = next[1];
        }
        /* No branch on whether a path leads to a pasture: it could not be predicted. */
        for (size_t i = 0; i < batch; i++) {
            const uint32_t first = below[i][0], second = below[i][1];
            order[tail] = first;
            tail += first != FW_PASTURE;
            order[tail] = second;
            tail += second != FW_PASTURE;
        }
    }
    assert(tail <= tree->count + FW_WALK_OVERRUN);
    return all_marks && head == tail ? tail : 0;
}

fw_status fw_stroll_check_and_build(fw_tree *tree, fw_tree_fault *fault) {
    tree->root = tree->count ? FW_BARN : FW_PASTURE;
    store_children(tree);
    if (walk(tree) == tree->count) return FW_OK;
    /* The quick check has failed. Now find out why. */
    node_marks *const marks = calloc(tree->count + 1, sizeof *marks);
    const fw_status status = marks ? check_nodes(tree, marks, fault) : FW_ERROR_MEMORY;
    free(marks);
    if (status != FW_OK) return status;
    store_children(tree);
    const uint32_t reached = (uint32_t)walk(tree);
    for (uint32_t v = 1; v <= tree->count; v++) tree->child[v][0] &= ~UNVISITED;
    const uint32_t node = fw_tree_find_cycle(tree, reached);
    if (!node) return FW_ERROR_MEMORY;
    return fw_reject_row(fault, row_of(tree, node),
                         "node %u is on a cycle, and can't be reached from the barn", node);
}
