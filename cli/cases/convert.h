/* Between drafts and the library's trees. */
#pragma once

#include "cases/case_list.h"
#include "tree/tree.h"

draft draft_from_tree(const fw_tree *tree);

/* Fills only the tree's rows, which is enough to write it. The tree is all zeros or used before.
 * The root must reach every node of the draft. */
void draft_to_rows(const draft *from, const fw_problem_def *problem, fw_tree *tree);

/* The same, and ready to solve. */
void draft_to_tree(const draft *from, const fw_problem_def *problem, fw_tree *tree);

uint64_t draft_answer(const draft *from, const fw_problem_def *problem);
