/* What a threshold suggests, when it lies at a well-known number. Each is a guess, and says so. */
#pragma once

#include "stress/diagnose/diagnose.h"

/* For a size, a depth or a magnitude. Empty if there is none. `source` is NULL for a command. */
phrase guess_from_scale(const diagnosis *found, const fw_problem_def *problem,
                        const source_file *source, const counterexample *example);
