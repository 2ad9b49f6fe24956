/* Turns a diagnosis's evidence into words. Nothing is run here. */
#pragma once

#include "stress/diagnose/diagnose.h"

/* A new string of lines, with no line end after the last. `source` is NULL for a command. */
char *put_in_words(const diagnosis *found, const fw_problem_def *problem, const source_file *source,
                   const counterexample *example, bool tells_right_rule);
