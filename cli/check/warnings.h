/* Looks for what a judge might reject in a solution that has passed. */
#pragma once

#include "check/outcome.h"
#include "trial/process_tester.h"

/* From the runs already made. These hold for a solution that failed as well. */
void warn_of_stray_timeouts(outcome *result);
void warn_of_named_output(const fw_problem_def *problem, outcome *result);

/* Those that mean a real bug. May build the source once more, to see whether one does. */
void pass_on_compiler_warnings(const stress_settings *settings, const built_program *built,
                               outcome *result);

/* Makes a few more runs. */
void warn_after_pass(const stress_settings *settings, process_tester program, outcome *result);

/* Tries a short part of the plan again, with the sanitized build. */
void warn_of_undefined_behaviour(const stress_settings *settings, process_tester sanitized,
                                 outcome *result);
