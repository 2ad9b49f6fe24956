/* The words in which a diagnosis speaks of each problem. */
#pragma once

#include "tree/problem_def.h"

/* Ways to renumber a tree. The narrowest come first, so that a finding names what matters. */
typedef enum {
    LINES_IN_ORDER,
    FIRST_CHILDREN_FIRST,
    ROOT_FIRST,
    PARENTS_FIRST,
    PLAIN_NUMBERING,
    CHILDREN_FIRST,
    DEPTH_FIRST,
    RENUMBERINGS
} renumbering_kind;

typedef struct {
    const char *tree, *leaf, *smallest_tree;
    const char *side[2], *through_side[2];
    const char *formula_legend;
    /* What the statement says against a rule with a wrong idea of the tree's end, a wrong choice,
     * wrong factors, a wrong weight of the traps, wrong constants, or anything else. */
    const char *on_ends, *on_choice, *on_factors, *on_weight, *on_constants, *on_counting;
    const char *renumbered[RENUMBERINGS]; /* what the twin has; NULL where it would be no change */
    const char *on_renumbering[RENUMBERINGS],
        *on_numbering; /* the second where the first is NULL */
    const char *on_length;
} problem_words;

const problem_words *words_of(const fw_problem_def *problem);
