/* The pipeline for one solution:
 *
 *     source -> program -> search -> failure -> reduce -> counterexample -> diagnose -> outcome */
#pragma once

#include "check/outcome.h"
#include "process/launcher.h"

outcome check_solution(const stress_settings *settings, const launcher *starter, solution checked,
                       job_pool *pool, bool shows_progress);
