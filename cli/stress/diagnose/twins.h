/* Trees that differ from a failing one in one way. Each function returns a new draft. */
#pragma once

#include "cases/draft.h"

/* The first `forks` forks, level by level; or all, and more. */
draft twin_with_forks(const draft *tree, uint32_t forks);

/* Cut off below `depth` levels, or drawn out to as many. */
draft twin_with_depth(const draft *tree, uint32_t depth);

/* All traps scaled alike, so that the fullest room has `most`. */
draft twin_with_traps(const draft *tree, uint32_t most);

/* As shallow as can be, plainly numbered, with the same forks and the same trap counts. */
draft shallow_twin(const draft *tree);
