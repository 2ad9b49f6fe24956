/* Whether the unedited source behaves in a batch as it does alone. If not, no edit would. */
#pragma once

#include "fix/sift/sift.h"

typedef enum {
    BATCHES_UNTRIED,
    BATCHES_ARE_FAITHFUL,
    BATCHES_MAY_DIFFER, /* as undefined behaviour does, so a fix may yet be found in one */
    BATCHES_CANNOT_RUN_IT
} batch_fidelity;

/* `alone` is its reply as a program of its own. `control` is an unedited copy that was sifted after
 * others, which may have left something behind. */
batch_fidelity fidelity_of(const reply *alone, const edited_copy *control);

/* Its real build's reply to that test. *seconds gets its time, if that is a measure of a right run.
 */
reply reply_alone(judge *unedited, const quick_test *test, double *seconds);
