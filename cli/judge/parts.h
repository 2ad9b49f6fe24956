/* The parts of a mark, as a contest has subtasks. A part is a few inputs, and is passed whole or
 * not at all. Each stretches one thing and keeps the others plain, so that one slip costs one part.
 */
#pragma once

#include "cases/case_list.h"
#include "cases/generate.h"

/* The first must be passed for any other to count, and the last is the verdict. */
typedef enum {
    SMALL_PART,
    NUMBERING_PART,
    CASES_PART,
    SIZE_PART,
    DEPTH_PART,
    MAGNITUDE_PART,
    WHOLE_PART,
    MARK_PARTS
} mark_part;

typedef struct {
    const char *shape; /* NULL after the last */
    uint32_t forks;
    uint32_t padded_forks; /* to which it grows at random leaves, with no traps; or 0 */
    enum { PLAINLY, SHUFFLED, BACKWARDS } numbered;
    enum {
        ANY_TREE,        /* with up to 2 traps a room, as the next two */
        MISLEADING_TREE, /* shallow, and such that no greedy walk finds the answer */
        SEVERAL_TREES,   /* in one file, of up to that many forks */
        MANY_HUNTERS     /* with the shape's own traps */
    } kind;
} part_input;

enum { MOST_PART_INPUTS = 10 };

/* In one problem. */
typedef struct {
    uint32_t percent;     /* 0 if the problem has no such part */
    const char *in_words; /* for a student, and with no hint */
    part_input inputs[MOST_PART_INPUTS];
} part_terms;

/* As JSON and the names of tests spell it. */
const char *name_of_part(mark_part part);

const part_terms *terms_of_part(mark_part part, const fw_problem_def *problem);

/* 0 for WHOLE_PART, whose inputs are the plan's. */
size_t count_part_inputs(mark_part part, const fw_problem_def *problem);

case_list input_of_part(mark_part part, size_t index, const fw_problem_def *problem, uint64_t seed);

/* Of a test such as 001-small.in. MARK_PARTS if it is not named for one of the problem's. */
mark_part part_named_in(const char *path, const fw_problem_def *problem);
