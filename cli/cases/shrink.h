/* Makes a failing input smaller, through legal inputs only, big cuts before small ones. */
#pragma once

#include "cases/case_list.h"

typedef enum { CANDIDATE_DIFFERS, CANDIDATE_FAILS_ALIKE, CANDIDATE_STOP } candidate_result;

typedef candidate_result candidate_test(void *context, const case_list *candidate);

typedef enum {
    SHRUNK_MINIMAL, /* no single edit keeps the failure */
    SHRUNK_SAMPLED, /* still so large that only a sample of the edits was tried */
    SHRUNK_STOPPED  /* by the test */
} shrink_ending;

/* Edits `cases` in place: they are always the last candidate that failed alike. Case `suspect`, if
 * there is one with that index, is tried alone first. */
shrink_ending shrink(const fw_problem_def *problem, case_list *cases, size_t suspect,
                     candidate_test *test, void *context);
