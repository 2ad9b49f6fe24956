/* Looks for what a judge might reject, above all in a solution that has passed. */
#pragma once

#include "stress/check/outcome.h"

/* The limits that Baekjoon set for both problems. */
enum { JUDGE_SECONDS = 1, JUDGE_MB = 128 };

/* Once the result has its verdict. Makes more runs, and may build the source again. */
void add_warnings(const search_settings *settings, process_tester runs, outcome *result);
