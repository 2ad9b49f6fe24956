#define _DEFAULT_SOURCE 1 /* here, because a judge builds the library with no flags */
#include "tree/tree.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "tree/walk.h"

enum {
    WORDS_PER_ROW = FW_FIELDS + 2 + 1, /* in `row`, `child` and `order` */
    /* A row to align `child`, child[0], and what a walk may write past the end of `order`. */
    SPARE_WORDS = FW_FIELDS + 2 + FW_WALK_OVERRUN
};

/* Only hints, so failures don't matter. A large tree is visited at random, and with small pages
 * most visits would miss the TLB. A middling one is faulted in with one call, not one a page. */
static void advise_kernel(char *block, size_t bytes) {
#if defined(MADV_HUGEPAGE) && defined(MADV_POPULATE_WRITE)
    enum { MIDDLING = 64 << 10, SMALL_PAGE = 16 << 10 /* at most */, HUGE_PAGE = 2 << 20 };
    if (bytes < MIDDLING) return;
    const size_t unit = bytes < 2 * HUGE_PAGE ? SMALL_PAGE : HUGE_PAGE;
    const size_t lead = (unit - (uintptr_t)block % unit) % unit;
    madvise(block + lead, (bytes - lead) / unit * unit,
            unit == HUGE_PAGE ? MADV_HUGEPAGE : MADV_POPULATE_WRITE);
#else
    (void)block, (void)bytes;
#endif
}

bool fw_tree_reserve(fw_tree *tree, uint32_t rows, uint32_t kept) {
    if (tree->row && rows <= tree->capacity) return true;
    const size_t bytes = ((size_t)rows * WORDS_PER_ROW + SPARE_WORDS) * sizeof(uint32_t);
    fw_row *const grown = malloc(bytes);
    if (!grown) return false;
    if (tree->row) memcpy(grown, tree->row, kept * sizeof *grown);
    free(tree->row);
    advise_kernel((char *)grown, bytes); /* only now, so that two trees are never resident */
    tree->row = grown;
    tree->capacity = rows;
    return true;
}

fw_status fw_tree_check_and_build(fw_tree *tree, fw_tree_fault *fault) {
    tree->child = (uint32_t(*)[2])(tree->row + tree->count + tree->count % 2);
    tree->order = (uint32_t *)(tree->child + tree->count + 1);
    return tree->problem->check_and_build(tree, fault);
}

FW_COLD fw_status fw_reject_row(fw_tree_fault *fault, uint32_t row, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->message, sizeof fault->message, format, arguments);
    va_end(arguments);
    fault->row = row;
    return FW_ERROR_INPUT;
}

void fw_tree_release(fw_tree *tree) {
    free(tree->row);
    *tree = (fw_tree){0};
}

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
