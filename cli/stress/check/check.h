/* The pipeline for one solution:
 *
 *     program -> judge -> failure -> reduce -> counterexample -> diagnose -> outcome */
#pragma once

#include "stress/check/outcome.h"

/* By the plan of the judge's settings, whether or not its program could be built. */
outcome check(judge *judged);
