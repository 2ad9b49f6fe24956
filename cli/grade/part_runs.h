/* Finds out which parts a program passes: on our own inputs, or on the coach's tests. */
#pragma once

#include "grade/marks.h"

/* Our own inputs, which the whole class shares. */
typedef struct {
    own_input_list of[MARK_PARTS];
} part_inputs;

part_inputs part_inputs_make(const fw_problem_def *problem, uint64_t seed);
void part_inputs_release(part_inputs *self);

typedef struct {
    part_results parts;
    obstacle obstacle; /* with one, the parts say nothing */
} parts_judgement;

/* `searched` is the program's own outcome. One that has passed costs no run. */
parts_judgement judge_own_parts(judge *judged, const outcome *searched, const part_inputs *inputs);

/* `passed` says which of the tests it has passed. Every part is left out unless every test is named
 * for one. */
parts_judgement judge_parts_of_tests(judge *judged, const outcome *searched, const plan *tests,
                                     const bool *passed);
