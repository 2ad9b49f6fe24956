/* The words in which a diagnosis speaks of each problem. */
#pragma once

#include "tree/problem_def.h"

typedef struct {
    const char *tree, *leaf, *smallest_tree;
    const char *side[2];
    const char *formula_legend;
    const char *on_length;
} problem_words;

const problem_words *words_of(const fw_problem_def *problem);
