#define _GNU_SOURCE 1 /* for sched_getaffinity */
#include "process/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

typedef struct {
    parallel_task *task;
    void *context;
    uint64_t count;
    atomic_uint_fast64_t next;
    atomic_bool is_stopped;
} work_queue;

static void *work(void *context) {
    work_queue *const queue = context;
    while (!atomic_load(&queue->is_stopped)) {
        const uint64_t index = atomic_fetch_add(&queue->next, 1);
        if (index >= queue->count) break;
        if (!queue->task(queue->context, index)) atomic_store(&queue->is_stopped, true);
    }
    return NULL;
}

void in_parallel(uint32_t jobs, uint64_t count, parallel_task *task, void *context) {
    enum { STACK_BYTES = 1 << 20 }; /* musl's default is only 128 KB */
    work_queue queue = {.task = task, .context = context, .count = count};
    pthread_t threads[MOST_JOBS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    /* The caller is one of the workers, so the work gets done even if no thread can start. */
    uint32_t started = 0;
    while (started + 1 < jobs && started + 1 < count &&
           !pthread_create(&threads[started], &attributes, work, &queue))
        started++;
    work(&queue);
    while (started) pthread_join(threads[--started], NULL);
    pthread_attr_destroy(&attributes);
}

uint32_t count_cores(void) {
    int64_t cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (!sched_getaffinity(0, sizeof allowed, &allowed)) cores = CPU_COUNT(&allowed);
#endif
    return cores < 1 ? 1 : cores > MOST_JOBS ? MOST_JOBS : (uint32_t)cores;
}
