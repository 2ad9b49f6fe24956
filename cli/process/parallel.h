/* One pool of slots for all the work of a call. A thread that works holds a slot, and runs one
 * compiler or program at a time, so no more of those run at once than there are slots. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MOST_JOBS = 256 };

typedef struct {
    uint32_t jobs;
    _Atomic uint32_t lent; /* slots in use, besides that of the thread that made the pool */
} job_pool;

/* Returns false if no later index need be begun. */
typedef bool parallel_task(void *context, uint64_t index);

/* Calls task(context, 0), task(context, 1)... up to `count`, and takes on more threads whenever
 * slots come free. Indexes are begun in order, and every index that is begun is finished. A task
 * may call this again. */
void in_parallel(job_pool *pool, uint64_t count, parallel_task *task, void *context);

/* The processors that this process may use. */
uint32_t count_cores(void);
