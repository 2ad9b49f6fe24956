/* What the experiments saw, as values. The sentences of a diagnosis are made from these,
 * so a test can check each count, threshold and twin against the program itself. */
#pragma once

#include "stress/reduce/reduce.h"

typedef enum {
    NOT_RUN,       /* interrupted, or over the budget */
    STOPPED_EARLY, /* by a limit of ours that is shorter than the real one */
    RIGHT,
    MISPRINTED, /* the right number in a wrong form */
    WRONG_NUMBER,
    NO_NUMBER,
    CRASHED,
    TIMED_OUT,
    OVER_MEMORY,
    OVER_OUTPUT,
    SANITIZER_FIRED,
    BEHAVIOURS
} behaviour;

static inline bool has_a_number(behaviour observed) {
    return observed == RIGHT || observed == MISPRINTED || observed == WRONG_NUMBER;
}

/* Whether the run was seen to its end, or to a real limit. */
static inline bool is_conclusive(behaviour observed) {
    return observed != NOT_RUN && observed != STOPPED_EARLY;
}

/* Beside the counterexample's failure. */
typedef enum { NO_EVIDENCE, PASS, SAME_FAILURE, OTHER_FAILURE } probe_result;

enum { NUMBERS_KEPT = 3 };

/* One run of an experiment. */
typedef struct {
    behaviour behaviour;
    probe_result result;
    int64_t last_numbers[NUMBERS_KEPT]; /* that it printed, from the last; 0 where it has none */
    bool is_plain;                      /* its output is one whole number */
    size_t tokens;
    uint64_t fingerprint; /* of its output */
    double seconds;
} probe;

typedef struct {
    draft tree; /* all zeros if there is no such observation */
    probe probe;
} observation;

enum { MOST_SURVEYED = 16 };

typedef struct {
    /* The survey: ordinary small trees, plainly numbered, which are the control of most claims. */
    case_list small_trees;
    size_t surveyed;                   /* how many of them were drawn for it */
    probe on_small[MOST_SURVEYED + 1]; /* the counterexample may join them, plainly numbered */

    observation twin;  /* the nearest tree that it gets right */
    observation other; /* a tree on which it fails in another way */

    /* Of a size, a depth or a magnitude: */
    observation beyond;      /* the least twin that fails */
    observation right_again; /* a larger one that passes, against there being a threshold */
    observation shallow;     /* as large, to tell size from depth */
    bool is_threshold;       /* the twin and `beyond` are neighbours, and both sides agree */
} evidence;

/* How many of the survey's trees. */
size_t count_behaving(const evidence *seen, behaviour wanted);
size_t count_with_result(const evidence *seen, probe_result wanted);

/* Whether the example's fault spares ordinary small trees, though another fault may not. */
bool spares_small_trees(const evidence *seen);

/* On each of the survey's trees that got a number; and on none of them. */
bool prints_plain_answers(const evidence *seen);
bool never_prints_plain_answers(const evidence *seen);

/* The same output, with a number in it, for all the survey's trees, whose answers differ. */
bool never_changes_its_output(const evidence *seen);

behaviour behaviour_of(const trial *tried, const text *expected);

/* Replaces the observation, with a copy of the tree. */
void observe(observation *kept, const draft *tree, probe tried);

void evidence_release(evidence *seen);
