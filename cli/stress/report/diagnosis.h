/* A diagnosis in words. */
#pragma once

#include "stress/diagnose/audience.h"
#include "stress/diagnose/diagnosis.h"

/* Lines with no line end after the last, as a new string. They may quote the program, so escape
 * them. `source` is NULL for a command. */
char *diagnosis_in_words(const diagnosis *found, const counterexample *example,
                         const fw_problem_def *problem, const source_file *source, audience who);
