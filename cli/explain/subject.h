/* One case with its explanation: what every format draws from. The formats see both only through
 * forkwalk.h, which shows that the public header is enough for such work. */
#pragma once

#include "problems/table.h"

typedef struct {
    uint64_t hunter;  /* or FW_WINNER */
    bool is_full;     /* fold nothing */
    bool is_question; /* the tree as it starts, and whole: a fold would show the route */
    bool is_traced;   /* add a line for each hunter */
} explain_options;

typedef struct {
    const fw_problem_def *problem;
    const fw_tree *tree;
    fw_explanation *explanation;
    explain_options options;
    uint64_t number, answer;
    uint32_t nodes;  /* those with a number: rooms, or choice-nodes */
    uint32_t *order; /* of those, level by level */
    const uint32_t *route;
    size_t route_length;
} subject;

subject subject_of(const fw_problem_def *problem, const fw_tree *tree, uint64_t number,
                   explain_options options);
void subject_release(subject *s);

static inline uint64_t own_answer(const subject *s, uint32_t node) {
    return fw_explanation_subtree_answer(s->explanation, node);
}

static inline uint32_t child_of(const subject *s, uint32_t node, uint32_t side) {
    return fw_tree_child(s->tree, node, side);
}

static inline bool is_leaf(const subject *s, uint32_t node) {
    return !node || (s->problem->numbers_leaves && !child_of(s, node, 0));
}

/* Whether the tree is small enough to show how each node's answer is worked out. */
bool shows_working(const subject *s);
