/* The numbers that a size, a cap or an infinity may be raised to. They come from the problem's own
 * limits: the least number that passes our inputs could still be short on a judge's. */
#pragma once

#include "tree/problem_def.h"

enum { MOST_BOUNDS = 8 };

typedef struct {
    uint64_t value;
    bool is_a_count; /* of nodes or traps, which an array can hold and which needs a few to spare */
} problem_bound;

typedef struct {
    problem_bound item[MOST_BOUNDS]; /* the least first */
    size_t count;
    uint64_t above_any_answer;
    uint64_t levels_that_count; /* each doubles what a trap costs, so none below these can count */
} bound_list;

bound_list bounds_of(const fw_problem_def *problem);
