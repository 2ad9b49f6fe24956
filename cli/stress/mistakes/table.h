/* The mistakes that can be named. Each is a file of this folder, and a row of table.c. */
#pragma once

#include "stress/diagnose/diagnosis.h"

diagnosis diagnose(const program_under_test *tested, const counterexample *example);
