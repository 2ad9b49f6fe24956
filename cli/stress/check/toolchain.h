/* Tells the machine's trouble from the user's, with a program that does nothing as the control. */
#pragma once

#include "stress/check/outcome.h"

/* Where a compile error or a crash may not be the source's doing, tries the control. If that fails
 * too, the result becomes not-run, with the cause. Call it before the diagnosis. */
void check_toolchain(const built_program *built, const fw_problem_def *problem, outcome *result);
