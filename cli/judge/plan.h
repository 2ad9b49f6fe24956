/* The inputs that stress tries, in order. They depend on the problem and the seed alone, and any
 * one can be made without those before it. */
#pragma once

#include "cases/generate.h"
#include "judge/own_input.h"

typedef enum {
    PART_SMALLEST, /* every tree of up to 3 forks */
    PART_SMALL,
    PART_LARGEST, /* the inputs of capacities.c */
    PART_MIDDLE,
    PART_LONG_FILE,
    PART_MIXED, /* as long as --runs allows */
    PLAN_PARTS
} plan_part;

typedef struct {
    recipe recipe; /* with no shape, the tree is the one that `code` stands for */
    uint32_t code;
    bool has_colliding_pairs; /* instead of the recipe's numbering */
} planned_case;

typedef struct {
    plan_part part;
    size_t first, count; /* of the plan's cases */
    bool fills_memory;   /* it takes some array of a solution to its maximum */
} planned_run;

typedef struct {
    const fw_problem_def *problem;
    uint64_t seed, runs;
    const own_input *own; /* if not NULL, the runs are of these inputs and nothing else */
    planned_case *cases;
    planned_run *listed; /* the runs before the random mixes */
    size_t case_count, listed_count;
} plan;

uint64_t default_runs(const fw_problem_def *problem);

/* `runs` is 0 for the default. */
plan plan_make(const fw_problem_def *problem, uint64_t seed, uint64_t runs);
void plan_release(plan *self);

/* The input of a run, counted from 0. */
case_list plan_input(const plan *self, uint64_t run);

plan_part plan_part_of(const plan *self, uint64_t run);

/* For checks that can't afford the whole plan: the runs that fill memory, and some of the rest. */
bool is_in_sample(const plan *self, uint64_t run);

/* NULL if the problem has no such part. */
const char *plan_part_name(const plan *self, plan_part part);

/* Whether --runs leaves out some of that part. */
bool plan_cuts_off(const plan *self, plan_part part);

/* The long file is the work of many runs, so it gets this many time limits. */
enum { LONG_FILE_TIME_LIMITS = 5 };
