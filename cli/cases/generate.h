/* Trees from a recipe and a seed, in linear time. */
#pragma once

#include "cases/numbering.h"
#include "cases/shapes.h"
#include "tree/problem_def.h"

typedef struct {
    const char *name, *help;
    bool places_traps; /* it is aimed at Revenge's answer, and exists only there */
    grower *grow;
} shape;

enum { MOST_SHAPES = 32 };

/* The problem's shapes are the first *count of the returned table. */
const shape *shapes_of(const fw_problem_def *problem, size_t *count);

/* NULL if there is none. */
const shape *shape_named(const fw_problem_def *problem, const char *name);

/* TRAPS_OF_SHAPE is TRAPS_RANDOM, unless the shape places its own. */
typedef enum { TRAPS_NONE, TRAPS_FEW, TRAPS_RANDOM, TRAPS_MAX, TRAPS_OF_SHAPE } trap_style;

typedef struct {
    const shape *shape;
    uint32_t forks;
    trap_style traps;
    label_order labels;
} recipe;

draft generate(const recipe *wanted, random_source *random);
