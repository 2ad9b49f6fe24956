/* The ways to grow a tree. Each starts from a single leaf and makes exactly `forks` forks.
 * Every random choice is part of `gen`'s promise of the same bytes for the same flags: add shapes,
 * but never change one. */
#pragma once

#include "cases/draft.h"
#include "cases/random.h"

typedef void grower(draft *tree, uint32_t forks, random_source *random);

grower grow_random, grow_balanced, grow_deep, grow_left, grow_right, grow_vine, grow_broom,
    grow_decoy;

/* In revenge_shapes.c. */
grower grow_deep_free, grow_deep_blocked, grow_deep_mixed, grow_deep_trap, grow_deep_ambush,
    grow_largest, grow_rivals_small, grow_rivals_large, grow_deepest_trap, grow_deepest_blocked,
    grow_deep_rival;

/* In limit_shapes.c. */
grower grow_comb_left, grow_comb_right, grow_comb_trap, grow_wide_first, grow_wide_early,
    grow_wide_late, grow_wide_last;

enum { EITHER_SIDE = 2 };

/* Hangs a chain of `length` forks from a leaf, and returns the leaf at its end. */
uint32_t grow_chain(draft *tree, uint32_t leaf, uint32_t length, uint32_t side,
                    random_source *random);
