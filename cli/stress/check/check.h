/* The pipeline for one solution:
 *
 *     program -> judge -> failure -> reduce -> counterexample -> diagnose -> outcome */
#pragma once

#include "stress/check/outcome.h"

/* Hears of the verdict as soon as the runs show it. */
typedef void verdict_listener(verdict given);

/* By the plan of the judge's settings, whether or not its program could be built. The listener may
 * be NULL. */
outcome check(judge *judged, verdict_listener *listener);
