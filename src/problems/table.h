#pragma once

#include "problems/revenge.h"
#include "problems/stroll.h"

enum { FW_PROBLEMS = 2 };

/* NULL past the last problem. */
static inline const fw_problem_def *fw_problem_def_of(fw_problem problem) {
    static const fw_problem_def *const table[FW_PROBLEMS] = {
        [FW_REVENGE] = &fw_revenge, [FW_STROLL] = &fw_stroll};
    return (size_t)problem < FW_PROBLEMS ? table[problem] : NULL;
}
