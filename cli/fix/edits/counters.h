/* Variables that only count: laps of a loop, or cases. To change how one counts may hide a mistake,
 * such as a cap on the cases or a stamp that comes round, and never mends it. */
#pragma once

#include "fix/syntax/tree.h"

/* Whether it is the `k++` or `k += 1` of a counter that goes the right way. */
bool is_step_of_a_counter(const syntax_tree *tree, const node *at);

/* Whether it is the `now` of `seen[v] = now` or `seen[v] == now`, where that only counts. */
bool is_a_stamp(const syntax_tree *tree, const node *at);
