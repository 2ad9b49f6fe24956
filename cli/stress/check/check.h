/* The pipeline for one solution:
 *
 *     source -> program -> search -> failure -> reduce -> counterexample -> diagnose -> outcome */
#pragma once

#include "process/launcher.h"
#include "stress/check/outcome.h"

/* Reads and builds it first, unless it is a command. `progress` may be NULL. */
outcome check_solution(const search_settings *settings, const launcher *starter, solution checked,
                       progress_listener *progress);

/* The same for a program that is open, whether or not it could be built. */
outcome check_program(const search_settings *settings, const built_program *built, solution checked,
                      progress_listener *progress);

/* Makes the result not-run, with the reason why a run did not take place. */
void note_missed_run(const search_settings *settings, const built_program *built,
                     const run_facts *facts, outcome *result);
