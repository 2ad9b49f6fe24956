#include "stress/diagnose/twins.h"

#include <string.h>

#include "cases/numbering.h"
#include "cases/shapes.h"
#include "term/memory.h"

static draft without_cut_nodes(draft *edited) {
    const draft twin = copy_in_preorder(edited);
    draft_release(edited);
    return twin;
}

/* With room for more forks. */
static draft roomy_copy(const draft *tree, uint32_t more_forks) {
    draft copy = draft_open(draft_forks(tree) + more_forks);
    memcpy(copy.node, tree->node, (tree->count + 1) * sizeof *copy.node);
    return (draft){.count = tree->count, .root = tree->root, .node = copy.node};
}

/* At the highest leaves, so that the depth grows last. */
static draft with_more_forks(const draft *tree, uint32_t forks) {
    draft grown = roomy_copy(tree, forks - draft_forks(tree));
    uint32_t count;
    uint32_t *const order = draft_level_order(tree, &count);
    for (uint32_t i = 0; draft_forks(&grown) < forks; i++) {
        const uint32_t v = i < count ? order[i] : i + 1;
        if (!grown.node[v].child[0]) draft_fork(&grown, v);
    }
    free(order);
    return grown;
}

/* Below the deepest leaf, with no traps. */
static draft with_more_levels(const draft *tree, uint32_t levels) {
    draft grown = roomy_copy(tree, levels);
    uint32_t count;
    uint32_t *const order = draft_level_order(tree, &count);
    grow_chain(&grown, order[count - 1], levels, 0, NULL);
    free(order);
    return grown;
}

draft twin_with_forks(const draft *tree, uint32_t forks) {
    if (forks > draft_forks(tree)) return with_more_forks(tree, forks);
    draft edited = draft_copy(tree);
    uint32_t count;
    uint32_t *const order = draft_level_order(tree, &count);
    for (uint32_t i = 0, seen = 0; i < count; i++)
        if (tree->node[order[i]].child[0] && ++seen > forks) draft_prune(&edited, order[i]);
    free(order);
    return without_cut_nodes(&edited);
}

draft twin_with_depth(const draft *tree, uint32_t depth) {
    if (depth > draft_depth(tree)) return with_more_levels(tree, depth - draft_depth(tree));
    draft edited = draft_copy(tree);
    uint32_t count;
    uint32_t *const order = draft_level_order(tree, &count);
    uint32_t *const level = xcalloc(tree->count + 1, sizeof *level);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t v = order[i];
        const uint32_t *const child = tree->node[v].child;
        level[child[0]] = level[child[1]] = level[v] + 1;
        if (level[v] == depth) draft_prune(&edited, v);
    }
    free(level);
    free(order);
    return without_cut_nodes(&edited);
}

draft twin_with_traps(const draft *tree, uint32_t most) {
    draft twin = draft_copy(tree);
    const uint32_t before = draft_most_traps(tree);
    for (uint32_t v = 1; before && v <= twin.count; v++)
        twin.node[v].traps = (uint32_t)((uint64_t)twin.node[v].traps * most / before);
    return twin;
}

draft shallow_twin(const draft *tree) {
    draft twin = draft_open(draft_forks(tree));
    grow_balanced(&twin, draft_forks(tree), NULL);
    number_plainly(&twin);
    /* The forks of a balanced tree are its first nodes. */
    for (uint32_t v = 1, fork = 1; v <= tree->count; v++)
        if (tree->node[v].child[0]) twin.node[fork++].traps = tree->node[v].traps;
    return twin;
}
