#include "cases/complexity.h"

#include "term/memory.h"

complexity complexity_of(const draft *tree) {
    complexity found = {.nodes = tree->count};
    uint32_t count;
    uint32_t *const order = draft_level_order(tree, &count);
    uint32_t *const height = draft_heights(tree);
    uint64_t taller_on[2] = {0, 0};
    for (uint32_t i = 0; i < count; i++) {
        const draft_node *const node = &tree->node[order[i]];
        const uint32_t first = height[node->child[0]];
        const uint32_t second = height[node->child[1]];
        if (first != second) taller_on[second > first]++;
        found.traps += node->traps;
        found.labels_astray += node->label != i + 1;
        found.lines_astray += node->line != node->label;
    }
    found.bends = taller_on[taller_on[1] < taller_on[0]];
    free(height);
    free(order);
    return found;
}

bool is_simpler(complexity one, complexity other) {
    if (one.nodes != other.nodes) return one.nodes < other.nodes;
    if (one.traps != other.traps) return one.traps < other.traps;
    if (one.bends != other.bends) return one.bends < other.bends;
    if (one.labels_astray != other.labels_astray) return one.labels_astray < other.labels_astray;
    return one.lines_astray < other.lines_astray;
}
