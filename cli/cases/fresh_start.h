/* Where cuts get no further, another input altogether may fail alike, and be smaller. */
#pragma once

#include "cases/shrink.h"

/* Each replaces `cases` by such an input if it finds one, and says whether it did. */

/* For two cases. What one leaves to the next often shows only if both have the same size, and no
 * cut in one of them keeps that. */
bool try_tiny_pairs(case_list *cases, candidate_test *test, void *context);

/* For one large case. Every cut lowers a large answer, but another shape reaches it sooner. */
bool try_smaller_shapes(const fw_problem_def *problem, case_list *cases, candidate_test *test,
                        void *context);
