/* Searches and reduces in turn, until a failure holds up or the plan is done. */
#pragma once

#include "reduce/reduce.h"

typedef struct {
    enum { HUNT_PASSED, HUNT_FAILED, HUNT_CUT_SHORT } ending;
    pass_record passes;
    counterexample example; /* if it failed; else all zeros */
    run_facts missed_run;   /* if it was cut short: why that run did not take place */
} hunt_result;

hunt_result hunt(const tester *program, const plan *inputs, run_limits limits);
