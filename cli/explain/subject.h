/* One case with its explanation: what every format draws from. */
#pragma once

#include "tree/tree.h"

typedef struct {
    uint64_t hunter;  /* or FW_WINNER */
    bool is_full;     /* fold nothing */
    bool is_question; /* the tree as it starts, and whole: a fold would show the route */
    bool is_traced;   /* add a line for each hunter */
} explain_options;

typedef struct {
    const fw_tree *tree;
    fw_explanation *explanation;
    explain_options options;
    uint64_t number, answer;
} subject;

subject subject_of(const fw_tree *tree, uint64_t number, explain_options options);
void subject_release(subject *s);

static inline uint64_t own_answer(const subject *s, uint32_t node) {
    return fw_explanation_subtree_answer(s->explanation, node);
}

static inline bool is_leaf(const fw_tree *tree, uint32_t node) {
    return !node || (tree->problem->numbers_leaves && !tree->child[node][0]);
}

/* Whether the tree is small enough to show how each node's answer is worked out. */
bool shows_working(const subject *s);
