/* Which of a student's files to judge, and in what order. */
#pragma once

#include "grade/roster/roster.h"

/* Sets `programs`, or else `why_none`. */
void choose_programs(student *whose, const fw_problem_def *problem);

/* Whether the path holds its name, in any letter case. */
bool names_problem(const char *name, const fw_problem_def *problem);
