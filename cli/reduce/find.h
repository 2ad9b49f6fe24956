/* Searches and reduces in turn, until a failure holds up or the plan is done. */
#pragma once

#include "reduce/reduce.h"

typedef struct {
    enum { FOUND_NOTHING, FOUND_FAILURE, SEARCH_CUT_SHORT } ending;
    pass_record passes;
    counterexample example; /* if it failed; else all zeros */
    run_facts missed_run;   /* if it was cut short: why that run did not take place */
} finding;

finding find_counterexample(const tester *program, const plan *inputs, run_limits limits);
