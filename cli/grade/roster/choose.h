/* Which of a student's files to judge. Where that is not clear, none is. */
#pragma once

#include "grade/roster/roster.h"

/* Sets `source`, or else `why_none`. */
void choose_source(student *whose, const fw_problem_def *problem);

/* By its extension. */
bool is_archive(const char *path);
