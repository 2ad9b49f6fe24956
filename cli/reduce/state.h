/* The state and the steps that the two ways of reducing share. */
#pragma once

#include "cases/shrink.h"
#include "reduce/reduce.h"

enum { SMALL_STACK_KIB = 4 * 1024 };
enum {
    DEEP = 1000
}; /* levels: fewer fit an ample stack, even with 200 KB of arrays in each call */

/* What must stay the same while the input shrinks. */
typedef struct {
    verdict verdict;
    int signal_number, exit_status;
} symptom;

typedef struct {
    const tester *program;
    counterexample *result;
    symptom symptoms[2]; /* a wild pointer may crash one run and spoil the answer of the next */
    double start, slow_budget;
    bool was_cut_short; /* a run hit the quick limit, though the failure is no time-out */
    bool is_stopped;    /* a run did not take place */
    uint64_t kept_hash; /* of the latest input that failed alike */
    uint64_t *rejected; /* hashes of the inputs that did not */
    size_t rejected_count;
    case_list *trail; /* inputs that shrinking has passed through, largest first */
    size_t trail_length;
} reducer;

symptom symptom_of(const trial *tried);
bool fails_alike(const reducer *self, const trial *tried);
bool is_slow(const reducer *self);
bool looks_like_endless_recursion(const counterexample *result);

trial run_cases(reducer *self, const case_list *cases, run_limits limits);

/* Under the result's quick limits. Extends the trail as it goes. */
shrink_ending shrink_cases(reducer *self, case_list *cases);

void keep_trial(counterexample *result, trial tried);

/* Drops the result's cases for those at the end of the trail, which the trial is of. */
void keep_end_of_trail(reducer *self, trial tried);

void extend_trail(reducer *self, const case_list *cases);
void clear_trail(reducer *self);

/* Shortens the trail until it ends with an input of at least that many nodes, or the first. */
void back_off_to(reducer *self, double nodes);

/* In reduce_quick.c. */
void reduce_quick_failure(reducer *self);
void try_larger_stack(reducer *self);

/* In reduce_slow.c. */
void reduce_time_out(reducer *self);
