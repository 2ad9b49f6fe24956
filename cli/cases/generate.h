/* Trees from a seed, in linear time. Every random choice here is part of `gen`'s promise of the
 * same bytes for the same flags: add shapes, but never change one. */
#ifndef FW_GENERATE_H
#define FW_GENERATE_H

#include "cases/sketch.h"

typedef struct {
    const char *name, *help;
    bool places_traps; /* it is aimed at Revenge's answer, and exists only there */
    void (*grow)(fw_sketch *sketch, uint32_t forks, fw_random *random);
} fw_shape;

enum { FW_MOST_SHAPES = 32 };

/* The problem's shapes are the first *count of the returned table. */
const fw_shape *fw_shapes(const fw_rules *rules, size_t *count);

/* NULL if there is none. */
const fw_shape *fw_shape_named(const fw_rules *rules, const char *name);

/* FW_TRAPS_OF_SHAPE is FW_TRAPS_RANDOM, unless the shape places its own. */
typedef enum {
    FW_TRAPS_NONE,
    FW_TRAPS_FEW,
    FW_TRAPS_RANDOM,
    FW_TRAPS_MAX,
    FW_TRAPS_OF_SHAPE
} fw_trap_style;

typedef struct {
    const fw_shape *shape;
    uint32_t forks;
    fw_trap_style traps;
    fw_labels labels;
} fw_recipe;

/* False if memory runs out. */
bool fw_generate(const fw_recipe *recipe, fw_random *random, fw_sketch *sketch);

#endif
