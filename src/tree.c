#include "tree.h"

#include <stdlib.h>
#include <string.h>

/* Room for child[0], for aligning `child`, and for the walk's stores past the end of `order`. */
enum { SPARE_WORDS = 8, WORDS_PER_ROW = FW_FIELDS + 2 + 1 };

void fw_tree_start(fw_tree *tree, const fw_rules *rules, uint32_t size) {
    tree->rules = rules;
    tree->size = size;
    tree->count = rules->numbers_leaves ? size : size - 1;
}

bool fw_tree_reserve(fw_tree *tree, uint32_t rows, uint32_t kept) {
    if (tree->row && rows <= tree->capacity) return true;
    const size_t bytes = ((size_t)rows * WORDS_PER_ROW + SPARE_WORDS) * sizeof(uint32_t);
    fw_row *const grown = malloc(bytes);
    if (!grown) return false;
    if (tree->row) memcpy(grown, tree->row, kept * sizeof *grown);
    free(tree->row);
    tree->row = grown;
    tree->capacity = rows;
    return true;
}

fw_status fw_tree_link(fw_tree *tree, fw_error *error) {
    tree->child = (uint32_t(*)[2])(tree->row + tree->count + tree->count % 2);
    tree->order = (uint32_t *)(tree->child + tree->count + 1);
    return tree->rules->link(tree, error);
}

void fw_tree_release(fw_tree *tree) {
    free(tree->row);
    *tree = (fw_tree){0};
}

uint32_t fw_tree_walk(fw_tree *tree) {
    uint32_t(*const child)[2] = tree->child;
    uint32_t *const order = tree->order;
    size_t tail = tree->root != 0, level_end = 0;
    uint32_t levels = 0;
    order[0] = tree->root;
    /* Whether a child exists is a coin toss, so it is added in rather than branched on. */
    for (size_t head = 0; head < tail; head++) {
        levels += head == level_end;
        level_end = head == level_end ? tail : level_end;
        const uint32_t first = child[order[head]][0], second = child[order[head]][1];
        order[tail] = first;
        tail += first != 0;
        order[tail] = second;
        tail += second != 0;
    }
    tree->levels = levels;
    return (uint32_t)tail;
}

uint32_t fw_tree_find_cycle(fw_tree *tree, uint32_t reached) {
    for (uint32_t i = 0; i < reached; i++)
        memset(tree->child[tree->order[i]], 0, sizeof *tree->child);
    uint32_t *const parent = tree->order, node = 0;
    for (uint32_t v = 1; v <= tree->count; v++) {
        parent[tree->child[v][0]] = parent[tree->child[v][1]] = v;
        if (tree->child[v][0] || tree->child[v][1]) node = v;
    }
    /* Climbing never meets the root, so after `count` steps it is going round the cycle. */
    for (uint32_t step = 0; step < tree->count; step++) node = parent[node];
    uint32_t smallest = node;
    for (uint32_t v = parent[node]; v != node; v = parent[v])
        if (v < smallest) smallest = v;
    return smallest;
}
