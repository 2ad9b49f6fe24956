/* Most small random trees have the right answer under many a wrong rule. This picks out the others.
 */
#pragma once

#include "cases/case_list.h"

/* Whether the route that decides the answer turns both ways, and goes where a greedy walk would
 * not: in Stroll into the smaller side, and in Revenge into the larger one and into more traps. The
 * tree must be under 63 levels deep. */
bool is_misleading(const draft *tree, const fw_problem_def *problem);
