/* Tries a plan's inputs until one fails. Failures come in the plan's order, however many jobs run.
 */
#pragma once

#include "judge/plan.h"
#include "judge/trial.h"

typedef struct {
    uint64_t run; /* from 0 */
    case_list cases;
    run_limits limits;
    trial trial;
} failure;

/* What the runs that passed had in common. */
typedef struct {
    uint64_t runs, cases, largest_case;
    uint64_t stray_timeouts; /* that did not repeat */
    double slowest_seconds;  /* the long file aside */
    bool had_odd_layout, read_input;
    phrase output_file;      /* as a trial's */
    phrase sanitizer_report; /* a line that UBSan wrote, in a command built with it; or empty */
} pass_record;

typedef struct searcher searcher;

typedef enum { WHOLE_PLAN, SAMPLE_OF_PLAN } plan_extent;

searcher *search_begin(const tester *program, const plan *inputs, plan_extent extent,
                       run_limits limits);

/* Goes on to the plan's next run that does not pass, or that did not take place. False if there is
 * none. */
bool search_next(searcher *self, failure *found);

/* Takes back a time-out that did not happen again; `passed` has the trial of its second run. */
void count_as_pass(searcher *self, const failure *passed);

pass_record search_end(searcher *self);

/* Whether all those runs pass. If not, *found is the first that did not pass,
 * or did not take place. */
bool passes_plan(const tester *program, const plan *inputs, plan_extent extent, run_limits limits,
                 failure *found);

void failure_release(failure *found);
