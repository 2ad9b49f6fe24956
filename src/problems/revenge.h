/* How a tree holds ACM Revenge: row v - 1 is room v. */
#pragma once

#include "tree/tree.h"

enum { FW_PARENT, FW_IS_FREE, FW_TRAPS }; /* a row's fields */
enum { FW_FREE, FW_BLOCKED };             /* a room's children, before any hunter has entered */
enum { FW_STATEMENT_TRAPS = 100000 };

extern const fw_problem_def fw_revenge;

fw_status fw_revenge_check_and_build(fw_tree *tree, fw_error *error);

static inline uint32_t fw_traps(const fw_tree *tree, uint32_t room) {
    return tree->row[room - 1][FW_TRAPS];
}
