/* A tree in a form that is easy to grow and to cut: leaves are nodes too, and labels are only an
 * order. Whatever is done to it, it turns into a legal input. All functions take linear time. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t child[2]; /* both 0 in a leaf */
    uint32_t traps;
    uint32_t label, line; /* its places, from 1, in the numbering and among the rows */
} draft_node;

typedef struct {
    uint32_t count, root;
    draft_node *node; /* from 1 */
} draft;

/* A single leaf, with room for `forks` forks. */
draft draft_open(uint32_t forks);
draft draft_copy(const draft *tree);
void draft_release(draft *tree);

/* Goes back to a single leaf. */
void draft_clear(draft *tree);

/* Gives a leaf two leaves, and returns the first; the second is the node after it. */
uint32_t draft_fork(draft *tree, uint32_t leaf);

/* Makes a fork a leaf. The nodes below stay in the array until copy_in_preorder drops them. */
void draft_prune(draft *tree, uint32_t fork);

static inline uint32_t draft_forks(const draft *tree) { return tree->count / 2; }

/* A new array of the *count nodes that the root reaches, level by level. */
uint32_t *draft_level_order(const draft *tree, uint32_t *count);

/* A new array with, for each node, the most steps from it down to a leaf. */
uint32_t *draft_heights(const draft *tree);

/* The most steps from the root to a leaf. */
uint32_t draft_depth(const draft *tree);

/* The most forks on one level. */
uint32_t draft_width(const draft *tree);

uint32_t draft_most_traps(const draft *tree);

/* Copies what the root reaches, depth first and the taller child first. So the copy starts with a
 * longest route, and each subtree is a range of nodes. Labels and lines close up to 1, 2, 3... */
draft copy_in_preorder(const draft *tree);

typedef struct {
    uint32_t label, line;
} draft_ranks;

/* Given a 1 at each label and line in use, from 1 to `most`, turns each 1 into its rank. */
void add_up_ranks(draft_ranks *rank, uint32_t most);
