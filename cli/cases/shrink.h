/* Makes a failing input smaller, through legal inputs only, big cuts before small ones. */
#ifndef FW_SHRINK_H
#define FW_SHRINK_H

#include "cases/sketch.h"

typedef enum { FW_TRIAL_DIFFERS, FW_TRIAL_SAME_FAILURE, FW_TRIAL_STOP } fw_trial;

typedef fw_trial fw_judge(void *context, const fw_cases *candidate);

typedef enum {
    FW_SHRUNK_MINIMAL, /* no single edit keeps the failure */
    FW_SHRUNK_SAMPLED, /* still so large that only a sample of the edits was tried */
    FW_SHRUNK_STOPPED, /* by the judge */
    FW_SHRUNK_NO_MEMORY
} fw_shrunk;

/* Edits `cases` in place: they are always the last candidate that had the same failure. Case
 * `suspect`, if there is one with that index, is tried alone first. */
fw_shrunk fw_shrink(const fw_rules *rules, fw_cases *cases, size_t suspect, fw_judge *judge,
                    void *context);

#endif
