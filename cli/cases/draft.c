#include "cases/draft.h"

#include <assert.h>
#include <string.h>

#include "term/memory.h"

draft draft_open(uint32_t forks) {
    draft tree = {.node = xcalloc(2 * (size_t)forks + 2, sizeof *tree.node)};
    draft_clear(&tree);
    return tree;
}

draft draft_copy(const draft *tree) {
    draft copy = {.count = tree->count,
                  .root = tree->root,
                  .node = xcalloc(tree->count + 1, sizeof *copy.node)};
    memcpy(copy.node, tree->node, (tree->count + 1) * sizeof *copy.node);
    return copy;
}

void draft_release(draft *tree) {
    free(tree->node);
    *tree = (draft){0};
}

static uint32_t add_leaf(draft *tree) {
    const uint32_t added = ++tree->count;
    tree->node[added] = (draft_node){.label = added, .line = added};
    return added;
}

void draft_clear(draft *tree) {
    tree->count = 0;
    tree->root = add_leaf(tree);
}

uint32_t draft_fork(draft *tree, uint32_t leaf) {
    assert(!tree->node[leaf].child[0]);
    for (size_t side = 0; side < 2; side++) tree->node[leaf].child[side] = add_leaf(tree);
    return tree->count - 1;
}

void draft_prune(draft *tree, uint32_t fork) {
    tree->node[fork] = (draft_node){.label = tree->node[fork].label, .line = tree->node[fork].line};
}

uint32_t *draft_level_order(const draft *tree, uint32_t *count) {
    uint32_t *const order = xcalloc(tree->count, sizeof *order);
    uint32_t tail = 0;
    order[tail++] = tree->root;
    for (uint32_t head = 0; head < tail; head++)
        for (size_t side = 0; side < 2 && tree->node[order[head]].child[0]; side++)
            order[tail++] = tree->node[order[head]].child[side];
    *count = tail;
    return order;
}

uint32_t *draft_heights(const draft *tree) {
    uint32_t count;
    uint32_t *const order = draft_level_order(tree, &count);
    uint32_t *const height = xcalloc(tree->count + 1, sizeof *height);
    while (count--) {
        const uint32_t *const child = tree->node[order[count]].child;
        if (child[0]) height[order[count]] = 1 + height[child[height[child[1]] > height[child[0]]]];
    }
    free(order);
    return height;
}

uint32_t draft_depth(const draft *tree) {
    uint32_t *const height = draft_heights(tree);
    const uint32_t depth = height[tree->root];
    free(height);
    return depth;
}

uint32_t draft_width(const draft *tree) {
    uint32_t count;
    uint32_t *const order = draft_level_order(tree, &count);
    uint32_t widest = 0;
    for (uint32_t first = 0, nodes = 1; nodes;) {
        uint32_t forks = 0;
        for (uint32_t i = first; i < first + nodes; i++)
            forks += tree->node[order[i]].child[0] != 0;
        if (forks > widest) widest = forks;
        first += nodes;
        nodes = 2 * forks;
    }
    free(order);
    return widest;
}

uint32_t draft_most_traps(const draft *tree) {
    uint32_t most = 0;
    for (uint32_t v = 1; v <= tree->count; v++)
        if (tree->node[v].traps > most) most = tree->node[v].traps;
    return most;
}

void add_up_ranks(draft_ranks *rank, uint32_t most) {
    for (uint32_t place = 1; place <= most; place++) {
        rank[place].label += rank[place - 1].label;
        rank[place].line += rank[place - 1].line;
    }
}

/* Replaces labels and lines, which are at most `most`, by their ranks. */
static void close_up_numbering(draft *tree, uint32_t most) {
    draft_ranks *const rank = xcalloc((size_t)most + 1, sizeof *rank);
    for (uint32_t v = 1; v <= tree->count; v++)
        rank[tree->node[v].label].label = rank[tree->node[v].line].line = 1;
    add_up_ranks(rank, most);
    for (uint32_t v = 1; v <= tree->count; v++) {
        tree->node[v].label = rank[tree->node[v].label].label;
        tree->node[v].line = rank[tree->node[v].line].line;
    }
    free(rank);
}

draft copy_in_preorder(const draft *tree) {
    uint32_t *const height = draft_heights(tree);
    uint32_t *const stack = xcalloc(tree->count, sizeof *stack);
    uint32_t *const new_index = xcalloc(tree->count + 1, sizeof *new_index);
    draft copy = {.count = 0, .root = 1, .node = xcalloc(tree->count + 1, sizeof *copy.node)};
    stack[0] = tree->root;
    for (uint32_t waiting = 1; waiting;) {
        const uint32_t v = stack[--waiting];
        const uint32_t *const child = tree->node[v].child;
        new_index[v] = ++copy.count;
        copy.node[copy.count] = tree->node[v];
        if (!child[0]) continue;
        const bool taller = height[child[1]] > height[child[0]];
        stack[waiting++] = child[!taller];
        stack[waiting++] = child[taller];
    }
    for (uint32_t v = 1; v <= copy.count; v++)
        for (size_t side = 0; side < 2; side++)
            copy.node[v].child[side] = new_index[copy.node[v].child[side]];
    close_up_numbering(&copy, tree->count);
    free(new_index);
    free(stack);
    free(height);
    return copy;
}
