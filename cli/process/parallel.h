/* Threads, which here mostly wait for programs to end. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MOST_JOBS = 256 };

/* Returns false if no later index need be begun. */
typedef bool parallel_task(void *context, uint64_t index);

/* Calls task(context, 0), task(context, 1)... up to `count`, on `jobs` threads. Indexes are begun
 * in order, and every index that is begun is finished. */
void in_parallel(uint32_t jobs, uint64_t count, parallel_task *task, void *context);

/* The processors that this process may use. */
uint32_t count_cores(void);
