/* Checks many solutions side by side, and hands their outcomes over in the order given. */
#pragma once

#include "stress/check/outcome.h"

typedef struct {
    size_t count;
    void *context;
    /* Several threads call this at once. */
    outcome (*check)(void *context, size_t index);
    /* One call at a time, and none for a solution that was interrupted. The outcome is released
     * afterwards. Returns false if no more solutions need be begun. */
    bool (*take)(void *context, size_t index, outcome *result);
    progress_listener *progress; /* or NULL */
} batch;

/* Returns how many outcomes were taken. */
size_t check_all(job_pool *pool, const batch *asked);
