/* How a case of either problem is stored. */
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

/* Begins a case, keeping the memory of the one before. A new tree is all zeros. */
static inline void fw_tree_start(fw_tree *tree, const fw_problem_def *problem, uint32_t size) {
    tree->problem = problem;
    tree->size = size;
    tree->count = problem->numbers_leaves ? size : size - 1;
}

/* Makes room for `rows` rows, keeping the first `kept`. False if memory runs out. */
bool fw_tree_reserve(fw_tree *tree, uint32_t rows, uint32_t kept);

/* Call it once all rows are in. Faults are reported as by the problem's check_and_build. */
fw_status fw_tree_check_and_build(fw_tree *tree, fw_error *error);

void fw_tree_release(fw_tree *tree);
