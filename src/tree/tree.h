/* How a case of either problem, and its explanation, are stored. */
#pragma once

#include "tree/problem_def.h"

struct fw_tree {
    const fw_problem_def *problem;
    uint32_t size;        /* N or P */
    uint32_t count;       /* rows, and so numbered nodes */
    uint32_t root;        /* 0 if there is no numbered node */
    uint32_t levels;      /* of choice-nodes; Revenge does not count them */
    uint32_t capacity;    /* rows that fit in the allocation */
    fw_row *row;          /* from 0, in the input's order; owns the allocation */
    uint32_t (*child)[2]; /* by node, from 1: {free, blocked} or {D1, D2}; 0 for none */
    uint32_t *order;      /* the nodes level by level, so parents come first */
};

struct fw_explanation {
    uint64_t hunter;
    uint32_t farthest_pastures, nodes;
    uint64_t *subtree_answer; /* by node; 0 for node 0 */
    fw_room *room;            /* from 1; NULL in a problem without rooms */
    size_t length;
    uint32_t route[];
};

/* Begins a case, keeping the memory of the one before. A new tree is all zeros. */
static inline void fw_tree_start(fw_tree *tree, const fw_problem_def *problem, uint32_t size) {
    tree->problem = problem;
    tree->size = size;
    tree->count = problem->numbers_leaves ? size : size - 1;
}

/* Makes room for `rows` rows, keeping the first `kept`. False if memory runs out. */
bool fw_tree_reserve(fw_tree *tree, uint32_t rows, uint32_t kept);

fw_tree_builder fw_tree_check_and_build;

/* Returns FW_ERROR_INPUT. */
fw_status fw_reject_row(fw_tree_fault *fault, uint32_t row, const char *format, ...)
    FW_PRINTF(3, 4);

void fw_tree_release(fw_tree *tree);
