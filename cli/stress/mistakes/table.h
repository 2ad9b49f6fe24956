/* The mistakes that can be named. Each is a file of this folder, and a row of table.c. */
#pragma once

#include "stress/diagnose/diagnosis.h"

diagnosis diagnose(const program_under_test *tested, const counterexample *example);

/* The one that is shown beside the first; or NULL. */
const mistake *second_mistake_of(const diagnosis *found);
