/* What a solution can run short of, with the full-size inputs that take each to its maximum. */
#pragma once

#include "cases/generate.h"

/* The statement sets no limit on the cases of a file. These are the judge packages' own. */
enum { MOST_CASES_IN_A_FILE = 1200, MOST_ROOMS_IN_A_FILE = 250000 };

typedef struct {
    const char *shape; /* NULL after the last */
    label_order labels;
    bool has_most_traps; /* otherwise they are random, or the shape's own */
} capacity_input;

enum { MOST_CAPACITY_INPUTS = 8 };

/* In one problem. The first input reaches the maximum, or comes within 1% of it where the answer
 * could not otherwise depend on it. The rest catch other ways of falling short in silence. */
typedef struct {
    uint64_t most; /* 0 if the problem has no such thing */
    capacity_input inputs[MOST_CAPACITY_INPUTS];
} capacity_need;

typedef struct {
    const char *name;
    const char *reason; /* for the maximum */
    bool is_memory;     /* so that an overrun may do no harm, and only a sanitizer sees it */
    capacity_need revenge, stroll;
} capacity;

extern const capacity capacities[];
extern const size_t capacity_count;

const capacity_need *need_in(const capacity *row, const fw_problem_def *problem);
