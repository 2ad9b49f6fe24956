#include "cases/misleading.h"

#include "term/memory.h"

typedef struct {
    uint64_t answer; /* if this node were the root */
    uint32_t nodes;
    uint32_t way_on; /* the side that decides it */
} subtree;

/* A new array, by node. */
static subtree *work_out_subtrees(const draft *tree, const fw_problem_def *problem) {
    uint32_t count;
    uint32_t *const order = draft_level_order(tree, &count);
    subtree *const below = xcalloc(tree->count + 1, sizeof *below);
    while (count--) {
        const draft_node *const node = &tree->node[order[count]];
        const subtree sides[] = {below[node->child[0]], below[node->child[1]]};
        subtree *const made = &below[order[count]];
        made->nodes = 1 + sides[0].nodes + sides[1].nodes;
        if (!node->child[0]) continue;
        if (problem->has_traps) {
            made->way_on = sides[1].answer < sides[0].answer;
            made->answer = node->traps + 2 * sides[made->way_on].answer + made->way_on;
        } else {
            made->way_on = sides[1].answer > sides[0].answer;
            made->answer = 1 + sides[made->way_on].answer;
        }
    }
    free(order);
    return below;
}

bool is_misleading(const draft *tree, const fw_problem_def *problem) {
    subtree *const below = work_out_subtrees(tree, problem);
    bool takes_side[2] = {false, false};
    bool takes_larger = false;
    bool takes_smaller = false;
    bool takes_more_traps = false;
    for (uint32_t at = tree->root; tree->node[at].child[0];) {
        const uint32_t side = below[at].way_on;
        const uint32_t rival = tree->node[at].child[!side];
        at = tree->node[at].child[side];
        if (!problem->has_traps && below[at].answer == below[rival].answer)
            continue; /* either will do */
        takes_side[side] = true;
        takes_larger |= below[at].nodes > below[rival].nodes;
        takes_smaller |= below[at].nodes < below[rival].nodes;
        takes_more_traps |= tree->node[at].traps > tree->node[rival].traps;
    }
    /* In a perfect tree, no side is the larger. */
    const bool is_perfect = tree->count + 1 == (uint64_t)2 << draft_depth(tree);
    free(below);
    if (!takes_side[0] || !takes_side[1]) return false;
    return problem->has_traps ? takes_more_traps && (takes_larger || is_perfect) : takes_smaller;
}
