/* Does many jobs side by side, and hands their results over in the order of their indexes. */
#pragma once

#include <stddef.h>

#include "process/parallel.h"

typedef struct {
    size_t count;
    void *context;
    /* Several threads call this at once. Its result is not NULL. */
    void *(*make)(void *context, size_t index);
    /* One call at a time; it takes the result over. Returns false if no more need be begun. */
    bool (*take)(void *context, size_t index, void *result);
    /* Hears how many are finished, whether or not their turn has come; or NULL. */
    void (*progress)(size_t finished, size_t count);
    /* Work that speeds up the later jobs, and is done beside the first ones; or NULL. */
    void (*prepare)(void *context);
} ordered_jobs;

/* After an interruption, no more are begun. */
void do_in_order(job_pool *pool, const ordered_jobs *asked);
