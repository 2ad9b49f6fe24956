/* The two problems, and how a tree holds each. */
#pragma once

#include "tree/problem_def.h"

/* ACM Revenge: row v - 1 is room v. */
enum { FW_PARENT, FW_IS_FREE, FW_TRAPS }; /* a row's fields */
enum { FW_FREE, FW_BLOCKED };             /* a room's children, before any hunter has entered */
enum { FW_STATEMENT_TRAPS = 100000 };

/* The Leisurely Stroll: the rows are the choice-nodes, in any order. */
enum { FW_NODE, FW_D1, FW_D2 }; /* a row's fields */
enum { FW_PASTURE, FW_BARN };   /* nodes */

extern const fw_problem_def fw_revenge, fw_stroll;
fw_tree_builder fw_revenge_check_and_build, fw_stroll_check_and_build;

/* NULL past the last problem. */
static inline const fw_problem_def *fw_problem_def_of(fw_problem problem) {
    return problem == FW_REVENGE ? &fw_revenge : problem == FW_STROLL ? &fw_stroll : NULL;
}
