/* The Leisurely Stroll: its checks, answer and explanation, in linear time. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "tree/tree.h"

enum { NODE, D1, D2 }; /* a row's fields */
enum { PASTURE, BARN };

static fw_ranges ranges(uint32_t size, bool as_statement) {
    (void)as_statement;
    return (fw_ranges){.least = {1, 0, 0}, .most = {size - 1, size - 1, size - 1}};
}

/* Puts `node` in a set of bits, and says whether it was there already. */
static bool add_again(uint32_t *set, uint32_t node) {
    const uint32_t word = set[node / 32], bit = (uint32_t)(node != PASTURE) << node % 32;
    set[node / 32] = word | bit;
    return word & bit;
}

static uint32_t row_of(const fw_tree *tree, uint32_t node) {
    uint32_t i = 0;
    while (tree->row[i][NODE] != node) i++;
    return i + 1;
}

static fw_status reject_second_path(const fw_tree *tree, uint32_t row, uint32_t node,
                                    fw_error *error) {
    const uint32_t from = tree->row[row][NODE];
    if (node == BARN)
        return fw_reject(error, row + 1, 0,
                         "node %" PRIu32 " leads back to node 1, the barn, which makes a cycle",
                         from);
    uint32_t first = 0;
    while (tree->row[first][D1] != node && tree->row[first][D2] != node) first++;
    return fw_reject(error, row + 1, 0,
                     "node %" PRIu32 " is reached twice, from node %" PRIu32
                     " and from node %" PRIu32,
                     node, tree->row[first][NODE], from);
}

/* Finds the nodes that are described or reached other than once. */
static fw_status check_nodes(fw_tree *tree, fw_error *error) {
    const size_t words = tree->count / 32 + 1;
    /* The two sets borrow `order`. */
    uint32_t *const described = memset(tree->order, 0, 2 * words * sizeof *described);
    uint32_t *const entered = described + words;
    add_again(entered, BARN);
    for (uint32_t i = 0; i < tree->count; i++) {
        const uint32_t *const row = tree->row[i];
        if (add_again(described, row[NODE]))
            return fw_reject(error, i + 1, 0, "node %" PRIu32 " is described twice", row[NODE]);
        if (add_again(entered, row[D1])) return reject_second_path(tree, i, row[D1], error);
        if (add_again(entered, row[D2])) return reject_second_path(tree, i, row[D2], error);
    }
    for (uint32_t node = 1; node <= tree->count; node++)
        if (!add_again(entered, node))
            return fw_reject(error, row_of(tree, node), 0,
                             "node %" PRIu32 " can't be reached: no path leads to it", node);
    return FW_OK;
}

/* Set in a node's D1 from when the node is described until the walk reaches it. */
#define UNVISITED (UINT32_C(1) << 31)

static void store_children(fw_tree *tree) {
    uint32_t(*const child)[2] = memset(tree->child, 0, (tree->count + 1) * sizeof *child);
    for (size_t i = 0, count = tree->count; i < count; i++) {
        const uint32_t *const row = tree->row[i];
        if (i % FW_BATCH == 0) fw_prefetch(tree, row + NODE, FW_FIELDS, count - i);
        memcpy(child[row[NODE]], (uint32_t[]){row[D1] | UNVISITED, row[D2]}, sizeof *child);
    }
}

/* Fills `order` and `levels`. Returns the number of nodes reached; 0 if one of them was reached
 * twice or never described. */
static size_t walk(fw_tree *tree) {
    uint32_t *const order = tree->order, all_marks = UNVISITED;
    size_t head = 0, tail = tree->root != PASTURE, level_end = 0;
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
        /* Whether a path leads to a node is a coin toss, so it is not branched on. */
        for (size_t i = 0; i < batch; i++) {
            const uint32_t first = below[i][0], second = below[i][1];
            order[tail] = first;
            tail += first != PASTURE;
            order[tail] = second;
            tail += second != PASTURE;
        }
    }
    return all_marks && head == tail ? tail : 0;
}

static fw_status link_choices(fw_tree *tree, fw_error *error) {
    tree->root = tree->count ? BARN : PASTURE;
    store_children(tree);
    if (walk(tree) == tree->count) return FW_OK;
    if (check_nodes(tree, error) != FW_OK) return FW_ERROR_INPUT;
    store_children(tree);
    const uint32_t reached = (uint32_t)walk(tree);
    for (uint32_t v = 1; v <= tree->count; v++) tree->child[v][0] &= ~UNVISITED;
    const uint32_t node = fw_tree_find_cycle(tree, reached);
    return fw_reject(error, row_of(tree, node), 0,
                     "node %" PRIu32 " is on a cycle, and can't be reached from the barn", node);
}

/* One path leaves each choice-node of a route. */
static uint64_t solve(const fw_tree *tree) { return tree->levels; }

static bool explain(const fw_tree *tree, uint64_t hunter, fw_explanation *explanation) {
    (void)hunter;
    struct reach {
        uint32_t paths, pastures; /* to the farthest pastures below a node, and how many they are */
    } *const below = calloc(tree->count + 1, sizeof *below);
    if (!below) return false;
    below[PASTURE].pastures = 1;
    for (uint32_t i = tree->count; i-- > 0;) {
        const uint32_t v = tree->order[i];
        const struct reach first = below[tree->child[v][0]], second = below[tree->child[v][1]];
        below[v] = second.paths > first.paths ? second : first;
        below[v].pastures += first.paths == second.paths ? second.pastures : 0;
        below[v].paths++;
    }
    explanation->farthest_pastures = below[tree->root].pastures;
    for (uint32_t v = tree->root; v != PASTURE;) {
        const uint32_t *const next = tree->child[v];
        explanation->route[explanation->length++] = v;
        v = next[below[next[1]].paths > below[next[0]].paths];
    }
    explanation->route[explanation->length++] = PASTURE;
    free(below);
    return true;
}

const fw_rules fw_stroll_rules = {
    .name = "stroll",
    .size_name = "P",
    .unit = "pasture",
    .row_name = "entry",
    .field = {"C", "D1", "D2"},
    .role = {FW_ROLE_SELF, FW_ROLE_FIRST_CHILD, FW_ROLE_SECOND_CHILD},
    .least_agreed_size = 2,
    .statement_size = 1000,
    .ranges = ranges,
    .link = link_choices,
    .solve = solve,
    .explain = explain,
};
