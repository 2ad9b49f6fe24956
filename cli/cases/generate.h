/* Trees from a recipe and a seed, in linear time. */
#pragma once

#include "cases/numbering.h"
#include "cases/shapes.h"
#include "tree/problem_def.h"

typedef enum {
    PLAIN_SHAPE,        /* its traps are drawn afterwards; the other kinds place their own */
    LIMIT_SHAPE,        /* takes something that a solution may run short of to its maximum */
    REVENGE_SHAPE,      /* aimed at Revenge's answer */
    REVENGE_LIMIT_SHAPE /* both of those */
} shape_kind;

typedef struct {
    const char *name, *help;
    shape_kind kind;
    grower *grow;
} shape;

static inline bool places_traps(const shape *form) { return form->kind != PLAIN_SHAPE; }

bool is_for_revenge_alone(const shape *form);

enum { MOST_SHAPES = 32 };

typedef struct {
    const shape *item[MOST_SHAPES];
    size_t count;
} shape_list;

shape_list shapes_of(const fw_problem_def *problem);

/* Less the limit shapes, which show nothing new until they are of full size. */
shape_list general_shapes_of(const fw_problem_def *problem);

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
