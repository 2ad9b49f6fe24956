/* The inputs that stress tries, in order: the smallest trees, then every shape at rising sizes up
 * to the statement's limit, then random mixes for as long as it is asked. */
#ifndef CLI_SEARCH_H
#define CLI_SEARCH_H

#include "cases/generate.h"

typedef struct {
    const fw_rules *rules;
    fw_random random;
    enum { SEARCH_FIRST, SEARCH_SMALLEST, SEARCH_SHAPES, SEARCH_MIXED } stage;
    uint32_t round, step; /* how far the stage has come */
} search;

/* Enough for every shape at every size, and a good many random mixes. */
uint64_t search_default_runs(const fw_rules *rules);

/* Adds the next run's cases to an empty list. False if memory runs out. */
bool search_next(search *self, fw_cases *cases);

/* The same for one file with far more cases and rooms than the others. */
bool search_long_file(search *self, fw_cases *cases);

/* Adds one case of the largest size, of the kind that is number `index` among those that take
 * longest to solve badly. False if there are no more kinds, or no memory. */
bool search_heavy_case(const fw_rules *rules, size_t index, fw_cases *cases);

#endif
