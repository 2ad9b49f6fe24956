/* Confirms a failure and shrinks it, within a budget of time.
 *
 * A cut of cases/shrink.h is kept while the symptom stays the same.
 * Where cuts get no further, other inputs are tried: pairs of tiny cases for a failure that takes
 * two, and small mazes with large answers for a large maze.
 *
 * Except for a time-out, the result is then run again several times. If the input as found passes
 * on a rerun, the failure is flaky. If only the shrunk one does, a larger one takes its place. */
#pragma once

#include "judge/search.h"

typedef enum {
    REDUCED_MINIMAL,       /* no single cut keeps the failure */
    REDUCED_SAMPLED,       /* too large to try every cut */
    REDUCED_STOPPED,       /* out of time, or interrupted */
    REDUCED_ROUGHLY,       /* some runs were cut short, so their verdicts are not known */
    REDUCED_BACKED_OFF,    /* a smaller input failed only on some runs */
    REDUCED_FLAKY,         /* not at all: the input passed when it was run again */
    TIMEOUT_DID_NOT_REPEAT /* a time-out that did not happen again; the trial is of a pass */
} reduce_ending;

typedef struct {
    case_list cases;
    trial trial; /* of these cases, under these limits */
    run_limits limits;
    uint64_t found_on_run, more_runs;
    input_size first_size, size;
    reduce_ending ending;
    /* A time limit that is ample for a small input, and costs little when the program hangs. */
    double quick_seconds;
    /* The stack for small inputs: less than the limit if the program has filled that on a shallow
     * tree, since an endless recursion takes most of a second to fill an ample one. */
    uint64_t quick_stack_kib;
    draft slow_case;            /* of a time-out: one of its cases that alone is slow; or all zeros
                                 */
    uint64_t passing_stack_kib; /* a larger stack with which the crash goes away, or 0 */
} counterexample;

/* How far slow_maze.c has got with timing ever larger mazes. */
typedef struct {
    uint32_t forks;                 /* of the last one that passed */
    double seconds, seconds_before; /* of that and the one before, beyond the program's start */
} maze_times;

/* Set `is_brief`, and the rest to 0. */
typedef struct {
    bool has_example; /* from a second try */
    counterexample example;
    /* Kept when a second try is called off, so that the next goes on from there. */
    maze_times timed;
    bool is_brief; /* a wait matters more than a small input */
} reducer;

/* The second try of a time-out. A whole time limit is too costly to spend on the same input again,
 * so it is spent on a smaller one. */
trial try_again_smaller(reducer *self, const tester *program, const failure *timed_out);
void forget_smaller(reducer *self);

/* Of the failure that the search ended with. The reducer then holds no example. */
counterexample counterexample_of(reducer *self, const tester *program, const failure *found);

static inline bool is_timeout(const counterexample *example) {
    return example->trial.verdict == VERDICT_TIME_LIMIT;
}

/* How long its slow_case has been seen to run. */
double slow_case_seconds(const counterexample *example);

void counterexample_release(counterexample *example);

/* The case that the failure most likely comes from: the first with no right answer, or the last. */
size_t suspect_case(const case_list *cases, const trial *tried);
