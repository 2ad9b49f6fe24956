#pragma once

#include "judge/plan.h"

/* Writes the plan's inputs to the folder as 001.in and 001.ans and so on, each input once. It
 * writes nothing if a file of the suite is there already. Prints what goes wrong. */
exit_status write_suite(const plan *inputs, const char *folder);
