/* How a tree holds The Leisurely Stroll: the rows are the choice-nodes, in any order. */
#pragma once

#include "tree/tree.h"

enum { FW_NODE, FW_D1, FW_D2 }; /* a row's fields */
enum { FW_PASTURE, FW_BARN };   /* nodes */

extern const fw_problem_def fw_stroll;

fw_status fw_stroll_check_and_build(fw_tree *tree, fw_error *error);
