/* The Leisurely Stroll: its answer and explanation, in linear time. */
#include <stdlib.h>

#include "problems/table.h"
#include "tree/tree.h"

static fw_ranges ranges(uint32_t size) {
    return (fw_ranges){.least = {1, 0, 0}, .most = {size - 1, size - 1, size - 1}};
}

/* One path leaves each choice-node of a route, so the answer is the levels of choice-nodes. */
static uint64_t solve(const fw_tree *tree) { return tree->levels; }

static bool explain(const fw_tree *tree, uint64_t hunter, fw_explanation *explanation) {
    (void)hunter;
    uint64_t *const paths = explanation->subtree_answer;
    uint32_t *const farthest = calloc(tree->count + 1, sizeof *farthest); /* pastures, by node */
    if (!farthest) return false;
    farthest[FW_PASTURE] = 1;
    for (uint32_t i = tree->count; i-- > 0;) { /* children first */
        const uint32_t v = tree->order[i], *const next = tree->child[v];
        paths[v] = 1 + paths[next[paths[next[1]] > paths[next[0]]]];
        for (size_t side = 0; side < 2; side++)
            if (paths[next[side]] + 1 == paths[v]) farthest[v] += farthest[next[side]];
    }
    explanation->farthest_pastures = farthest[tree->root];
    for (uint32_t v = tree->root; v != FW_PASTURE;) {
        const uint32_t *const next = tree->child[v];
        explanation->route[explanation->length++] = v;
        v = next[paths[next[1]] > paths[next[0]]];
    }
    explanation->route[explanation->length++] = FW_PASTURE;
    free(farthest);
    return true;
}

const fw_problem_def fw_stroll = {
    .name = "stroll",
    .size_name = "P",
    .unit = "pasture",
    .row_name = "entry",
    .field = {"C", "D1", "D2"},
    .least_agreed_size = 2,
    .statement_size = 1000,
    .statement_answer = 999,
    .ranges = ranges,
    .check_and_build = fw_stroll_check_and_build,
    .solve = solve,
    .explain = explain,
};
