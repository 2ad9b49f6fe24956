/* When a piece of work must stop: at a moment, or at the first trouble of ours. */
#pragma once

#include <stdbool.h>

typedef struct deadline {
    double moment;
    double (*clock)(void);  /* seconds_now, unless a test gives another */
    struct deadline *outer; /* which ends this one too, and hears of its trouble; or NULL */
    _Atomic int trouble;    /* the errno of the first, or 0 */
} deadline;

/* It has the clock of `outer`. */
deadline deadline_after(double seconds, deadline *outer);

/* In these, NULL stands for no deadline. */

/* Whether it has passed, or there is trouble, or the user has interrupted. */
bool must_stop(const deadline *self);

double seconds_left(const deadline *self);

/* For work that must not go on as if a build or a run had merely failed. */
void note_trouble(deadline *self, int error);
