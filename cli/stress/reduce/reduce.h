/* Confirms a failure and shrinks it, within a budget of time. */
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
    bool had_stray_timeout; /* it first timed out, and then did not */
    /* A time limit that is ample for a small input, and costs little when the program hangs. */
    double quick_seconds;
    /* The stack for small inputs: less than the limit if the program has filled that on a shallow
     * tree, since an endless recursion takes most of a second to fill an ample one. */
    uint64_t quick_stack_kib;
    draft slow_case;            /* of a time-out: one of its cases that alone is slow; or all zeros
                                 */
    uint64_t passing_stack_kib; /* a larger stack with which the crash goes away, or 0 */
} counterexample;

typedef struct {
    enum { FOUND_NOTHING, FOUND_FAILURE, SEARCH_CUT_SHORT } ending;
    pass_record passes;
    counterexample example; /* if it failed; else all zeros */
    run_facts missed_run;   /* if it was cut short: why that run did not take place */
} finding;

/* Searches and reduces in turn, until a failure holds up or the plan is done. */
finding find_counterexample(const tester *program, const plan *inputs, run_limits limits);

static inline bool is_timeout(const counterexample *example) {
    return example->trial.verdict == VERDICT_TIME_LIMIT;
}

/* How long its slow_case has been seen to run. */
double slow_case_seconds(const counterexample *example);

void counterexample_release(counterexample *example);

/* The case that the failure most likely comes from: the first with no right answer, or the last. */
size_t suspect_case(const case_list *cases, const trial *tried);
