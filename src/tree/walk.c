#include "tree/walk.h"

#include <stdlib.h>

uint32_t fw_tree_find_cycle(const fw_tree *tree, uint32_t reached) {
    uint32_t *const parent = calloc(tree->count + 1, sizeof *parent), node = 0;
    if (!parent) return 0;
    for (uint32_t v = 1; v <= tree->count; v++)
        parent[tree->child[v][0]] = parent[tree->child[v][1]] = v;
    /* Nodes that were reached lose their parents, which leaves those on or below a cycle. */
    for (uint32_t i = 0; i < reached; i++) parent[tree->order[i]] = 0;
    for (uint32_t v = 1; v <= tree->count; v++)
        if (parent[v] > node) node = parent[v];
    /* Climbing never meets the root, so after `count` steps it is going round the cycle. */
    for (uint32_t step = 0; step < tree->count; step++) node = parent[node];
    uint32_t smallest = node;
    for (uint32_t v = parent[node]; v != node; v = parent[v])
        if (v < smallest) smallest = v;
    free(parent);
    return smallest;
}
