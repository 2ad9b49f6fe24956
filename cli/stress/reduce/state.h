/* The state and the steps that the two ways of reducing share. */
#pragma once

#include "cases/shrink.h"
#include "judge/symptom.h"
#include "stress/reduce/reduce.h"

enum { SMALL_STACK_KIB = 4 * 1024 };
/* Fewer levels fit an ample stack, even with 200 KB of arrays in each call. */
enum { STACK_FILLING_DEPTH = 1000 };

/* No program that is merely slow at reading takes a measurable time for so few. */
enum { LIGHT_NODES = 500 };

/* Of inputs that differ in size by less than one part in this many, the trail keeps the first. */
enum { TRAIL_STEP = 32 };

typedef struct {
    const tester *program;
    counterexample *result;
    maze_times *timed;
    symptom symptoms[2]; /* a wild pointer may crash one run and spoil the answer of the next */
    double start, slow_budget;
    double start_up;      /* of a time-out: what the smallest tree takes */
    bool was_cut_short;   /* a run hit the quick limit, though the failure is no time-out */
    bool needs_its_stack; /* it has failed for want of more than the small one */
    bool is_stopped;      /* a run did not take place */
    uint64_t kept_hash;   /* of the latest input that failed alike */
    uint64_t *rejected;   /* hashes of the inputs that did not */
    size_t rejected_count;
    case_list *trail; /* inputs that shrinking has passed through, largest first */
    size_t trail_length;
    bool is_brief;
    bool has_met_blow_up; /* of a time-out: a short chain has passed, but only after a while */
    bool is_always_slow;  /* so shrinking needs no runs: the real limit will decide */
} reduction_state;

bool fails_alike(const reduction_state *self, const trial *tried);
bool is_chain(const case_list *cases);
bool looks_like_endless_recursion(const counterexample *result);

trial run_cases(reduction_state *self, const case_list *cases, run_limits limits);

/* Under the result's quick limits. Extends the trail as it goes. */
shrink_ending shrink_cases(reduction_state *self, case_list *cases);

/* Forgets what shrinking has seen: from now on, this trial is the failure. */
void start_afresh(reduction_state *self, trial tried);

void keep_trial(counterexample *result, trial tried);

/* Drops the result's cases for those at the end of the trail, which the trial is of. */
void keep_end_of_trail(reduction_state *self, trial tried);

void extend_trail(reduction_state *self, const case_list *cases);
void clear_trail(reduction_state *self);

/* Shortens the trail until it ends with an input of at least that many nodes, or the first. */
void back_off_to(reduction_state *self, double nodes);

/* In failure.c. */
void reduce_failure(reduction_state *self);
void try_larger_stack(reduction_state *self);

/* In timeout.c. */
void reduce_timeout(reduction_state *self);

/* In slow_maze.c. Returns whether the result has become one such maze. */
bool find_slow_maze(reduction_state *self);
