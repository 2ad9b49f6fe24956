/* Edited programs loop, recurse and allocate wildly. Most that do show it on a tiny input, where a
 * copy gets little more than the source needs. On a large one, a slow fix must not be taken for one
 * of them. */
#pragma once

#include "fix/sift/sift.h"

enum { FEW_NODES = 200 }; /* in an input that takes no time to speak of */

run_limits limits_of_copy(const sifter *about, bool is_warm, const quick_test *test);

/* For one start of a runner, which watches over each copy itself. */
run_limits limits_of_runner(run_limits of_copy, size_t copies);
