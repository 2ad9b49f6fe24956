/* The words in which a diagnosis speaks of each problem. */
#pragma once

#include "tree/problem_def.h"

typedef struct {
    const char *tree, *leaf, *smallest_tree;
    const char *side[2];
    const char *formula_legend;
    /* What the statement says against a rule with a wrong idea of the tree's end, a wrong choice,
     * wrong factors, a wrong weight of the traps, wrong constants, or anything else. */
    const char *on_ends, *on_choice, *on_factors, *on_weight, *on_constants, *on_counting;
    const char *on_length;
} problem_words;

const problem_words *words_of(const fw_problem_def *problem);
