#pragma once

#include "judge/plan.h"

/* Writes the inputs of the parts and then the plan's, each once, as 001-small.in and 001-small.ans
 * and so on. It writes nothing if the folder has a numbered test already. Prints what goes wrong.
 */
exit_status write_suite(const plan *inputs, const char *folder);
