/* A family of recurrences around the right one, to which a program's wrong answers are fitted:
 *
 *     d(leaf) = leaf
 *     d(fork) = weight * t + own + choose(factor[0] * d(first) + constant[0], the same for second)
 *     printed = d(root) + offset */
#pragma once

#include "cases/draft.h"
#include "term/phrase.h"
#include "tree/problem_def.h"

typedef enum {
    CHOOSE_MIN,
    CHOOSE_MAX,
    CHOOSE_BOTH,
    CHOOSE_FIRST,
    CHOOSE_SECOND,
    CHOOSE_GREEDILY
} choice;

/* What a greedy choice compares about the two children. */
typedef enum {
    BY_SIZE,
    BY_ANSWER,
    BY_NEAREST_LEAF,
    BY_FORKS_NEXT,
    BY_TRAPS,
    BY_TRAPS_BELOW,
    GREEDY_KEYS
} greedy_key;

/* Wrong ideas of where the tree ends. All but the last are about a fork with one leaf. */
typedef enum {
    LEAF_COUNTS,
    LEAF_STOPS,
    LEAF_IS_SKIPPED,
    FIRST_LEAF_STOPS,
    SECOND_LEAF_STOPS,
    NO_TRAPS_MEANS_LEAF
} leaf_habit;

enum { BOTH_SIDES = 2 };

typedef struct {
    choice choice;
    greedy_key key;
    bool prefers_more;
    uint32_t tie_side;
    leaf_habit habit;
    uint32_t traps_side; /* the only side to which the traps are added, or BOTH_SIDES */
    int64_t weight, own, factor[2], constant[2], leaf, offset;
} rule;

rule right_rule(const fw_problem_def *problem);

enum { MOST_SAMPLE_FORKS = 32 };

/* A small tree, ready to be evaluated many times. Children come before parents. */
typedef struct {
    uint32_t count;
    struct sample_node {
        bool is_leaf;
        uint32_t child[2];
        int64_t key[GREEDY_KEYS];
    } node[2 * MOST_SAMPLE_FORKS + 1];
    int64_t printed; /* by the program */
} sample;

sample sample_of(const draft *tree);

int64_t apply_rule(const rule *used, const sample *tree);

/* As people would write it: "t + min(2*free, 2*blocked + 1)". */
phrase formula_of(const rule *used, const fw_problem_def *problem);

/* What a greedy choice compares, as a sentence on a line of its own; or else "". */
const char *legend_of_choice(const rule *used);

/* The rule with the fewest changes from the right one that gives every sample's `printed`. */
bool fit_rule(const fw_problem_def *problem, const sample *samples, size_t count, rule *fitted);
