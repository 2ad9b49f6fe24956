/* The Leisurely Stroll: its checks, answer and explanation, in linear time. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "tree.h"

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

static fw_status link_choices(fw_tree *tree, fw_error *error) {
    const uint32_t count = tree->count;
    const size_t words = count / 32 + 1;
    /* The two sets borrow `order` until the walk needs it. */
    uint32_t *const described = memset(tree->order, 0, 2 * words * sizeof *described);
    uint32_t *const entered = described + words;
    add_again(entered, BARN);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *const row = tree->row[i];
        if (add_again(described, row[NODE]))
            return fw_reject(error, i + 1, 0, "node %" PRIu32 " is described twice", row[NODE]);
        if (add_again(entered, row[D1])) return reject_second_path(tree, i, row[D1], error);
        if (add_again(entered, row[D2])) return reject_second_path(tree, i, row[D2], error);
        memcpy(tree->child[row[NODE]], row + D1, sizeof *tree->child);
    }
    for (uint32_t node = 1; node <= count; node++)
        if (!(entered[node / 32] >> node % 32 & 1))
            return fw_reject(error, row_of(tree, node), 0,
                             "node %" PRIu32 " can't be reached: no path leads to it", node);
    tree->root = count ? BARN : PASTURE;
    const uint32_t reached = fw_tree_walk(tree);
    if (reached == count) return FW_OK;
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
