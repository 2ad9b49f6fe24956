/* A tree in a form that is easy to grow and to cut: leaves are nodes too, and labels are only an
 * order. Whatever is done to it, it turns into a legal input. All functions take linear time. */
#ifndef FW_SKETCH_H
#define FW_SKETCH_H

#include "cases/random.h"
#include "tree/tree.h"

typedef struct {
    uint32_t child[2]; /* both 0 in a leaf */
    uint32_t traps;
    uint32_t label, line; /* its places, from 1, in the numbering and among the rows */
} fw_sketch_node;

typedef struct {
    uint32_t count, root;
    fw_sketch_node *node; /* from 1; owns the allocation */
    uint32_t *scratch[2]; /* a word a node each, for any function to use */
} fw_sketch;

typedef enum { FW_SHUFFLED, FW_ORDERED, FW_REVERSED } fw_labels;

/* Makes a single leaf with room for `forks` forks. Functions that make a sketch return false if
 * memory runs out, and then leave nothing to release. */
bool fw_sketch_open(fw_sketch *sketch, uint32_t forks);
void fw_sketch_release(fw_sketch *sketch);

/* Goes back to a single leaf. */
void fw_sketch_clear(fw_sketch *sketch);

/* Gives a leaf two leaves, and returns the first; the second is the node after it. */
uint32_t fw_sketch_fork(fw_sketch *sketch, uint32_t leaf);

/* Ordered labels go level by level. Only shuffled ones use `random`. */
void fw_sketch_label(fw_sketch *sketch, fw_labels labels, fw_random *random);

/* Copies what the root reaches, depth first and the taller child first. So the copy starts with a
 * longest route, and each subtree is a range of nodes. */
bool fw_sketch_tidy(const fw_sketch *sketch, fw_sketch *copy);

bool fw_sketch_from_tree(const fw_tree *tree, fw_sketch *sketch);

/* Fills a tree's rows, without linking it. Every node must be reachable. */
bool fw_sketch_to_rows(const fw_sketch *sketch, const fw_rules *rules, fw_tree *tree);

/* The same, and links it, ready to solve. */
bool fw_sketch_to_tree(const fw_sketch *sketch, const fw_rules *rules, fw_tree *tree);

/* The cases of one input. Starts as all zeros. */
typedef struct {
    fw_sketch *item;
    size_t count, capacity;
} fw_cases;

/* Takes the sketch over, even if it fails. */
bool fw_cases_add(fw_cases *cases, fw_sketch *sketch);

uint64_t fw_cases_nodes(const fw_cases *cases);

/* Makes a tidy copy, or an empty list if memory runs out. */
fw_cases fw_cases_copy(const fw_cases *cases);
void fw_cases_release(fw_cases *cases);

#endif
