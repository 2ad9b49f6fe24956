/* Looks for what a judge might reject, above all in a solution that has passed. */
#pragma once

#include "judge/judge.h"
#include "judge/warning.h"

/* The limits that Baekjoon set for both problems. */
enum { JUDGE_SECONDS = 1, JUDGE_MB = 128 };

/* `passes` are of that plan, and `failed` is NULL if all of it passed. Makes more runs, and may
 * build the source again. */
warning_list inspect(judge *self, const plan *inputs, const pass_record *passes,
                     const failure *failed);
