/* Ordinary small trees, on which no natural limit of an array or a type can matter. How a program
 * does on them is the control of most claims. */
#pragma once

#include "stress/diagnose/state.h"

/* So few that even an array which is indexed as a heap is large enough. */
enum { ORDINARY_LEVELS = 5 };

/* A plainly numbered tree, with few levels and modest traps. */
draft ordinary_tree(diagnosis_state *self, uint32_t forks, uint32_t most_levels);

void take_survey(diagnosis_state *self);

/* Whether it fails on most ordinary small trees, yet passes a few in the form that `written` gives
 * them. They are trees of `problem`, which may be the other one. */
bool passes_only_when(diagnosis_state *self, const fw_problem_def *problem,
                      test_file (*written)(const case_list *, const fw_problem_def *));
