/* A solution may key a corridor or a path by its two ends: their digits joined, their sum, their
 * xor, or one times a multiplier that is too small plus the other. Random numberings seldom
 * collide. */
#pragma once

#include "cases/case_list.h"

/* Renumbers a tree so that, for each such key, two steps of its longest route have the same. That
 * route must have a few hundred steps. */
void number_to_collide(draft *tree, const fw_problem_def *problem);
