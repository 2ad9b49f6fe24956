/* What both problems share of the breadth-first walk that checks a tree. */
#pragma once

#include "tree/tree.h"

/* Walks take nodes in batches, and load all of a batch's children before they queue any. Where a
 * child is queued depends on the loads before it, so node by node each cache miss would stall. */
enum {
    FW_BATCH = 8,
    FW_WALK_OVERRUN = 2 * FW_BATCH, /* a walk of a bad tree may queue one batch too many */
    FW_PREFETCH_DISTANCE = 4 * FW_BATCH,
    FW_CACHED_NODES = 1 << 16 /* a smaller tree stays in the caches without help */
};
#define FW_UNROLLED _Pragma("GCC unroll 8")

/* Starts fetching the children of the nodes that a later batch will take from `nodes`, where they
 * are `stride` words apart and `left` remain. Forced inline, or gcc drops it as having no effect.
 */
__attribute__((always_inline)) static inline void
fw_prefetch(const fw_tree *tree, const uint32_t *nodes, size_t stride, size_t left) {
    if (tree->count < FW_CACHED_NODES || left < FW_PREFETCH_DISTANCE + FW_BATCH) return;
    FW_UNROLLED for (size_t i = 0; i < FW_BATCH; i++)
        __builtin_prefetch(tree->child[nodes[(FW_PREFETCH_DISTANCE + i) * stride]]);
}

/* After a walk that reached too few nodes though every node but the root has a parent: the
 * smallest node of one cycle, or 0 if memory runs out. */
uint32_t fw_tree_find_cycle(const fw_tree *tree, uint32_t reached);
