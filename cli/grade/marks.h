/* From what a program has passed to its mark. */
#pragma once

#include "judge/parts.h"
#include "stress/check/outcome.h"

typedef enum { PART_LEFT_OUT, PART_FAILED, PART_PASSED } part_result;

/* All zeros if the mark does not go by parts. */
typedef struct {
    part_result of[MARK_PARTS];
} part_results;

/* A program that does not compile or never answers may well work on its author's machine, so a
 * person must look. */
bool can_be_marked(const outcome *result);

bool has_any_part(const part_results *parts);

/* As a fraction. */
typedef struct {
    uint64_t earned, possible;
} share;

/* What the part is worth among those that are not left out. */
share share_of_part(const part_results *parts, mark_part part, const fw_problem_def *problem);

share share_earned(const part_results *parts, const fw_problem_def *problem);

/* To the nearest hundredth, with no zeros at its end. */
phrase points_for(share earned, uint64_t hundredths);
