#define _GNU_SOURCE 1 /* for sched_getaffinity */
#include "process/parallel.h"

#include <assert.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

typedef struct {
    job_pool *pool;
    parallel_task *task;
    void *context;
    pthread_mutex_t lock; /* guards the rest */
    uint64_t next, count;
    uint32_t working, started;
    pthread_t threads[MOST_JOBS];
} work_queue;

static void *work(void *context);

/* If no thread can start, the work still gets done by those that there are. */
static void add_worker(work_queue *queue) {
    enum { STACK_BYTES = 1 << 20 }; /* musl's default is only 128 KB */
    uint32_t lent = atomic_load(&queue->pool->lent);
    if (lent + 1 >= queue->pool->jobs ||
        !atomic_compare_exchange_strong(&queue->pool->lent, &lent, lent + 1))
        return;
    assert(queue->started < MOST_JOBS); /* a worker ends only once no index is left */
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&queue->threads[queue->started], &attributes, work, queue)) {
        atomic_fetch_sub(&queue->pool->lent, 1);
    } else {
        queue->started++;
        queue->working++;
    }
    pthread_attr_destroy(&attributes);
}

static void *work(void *context) {
    work_queue *const queue = context;
    pthread_mutex_lock(&queue->lock);
    while (queue->next < queue->count) {
        const uint64_t index = queue->next++;
        if (queue->next < queue->count) add_worker(queue);
        pthread_mutex_unlock(&queue->lock);
        const bool goes_on = queue->task(queue->context, index);
        pthread_mutex_lock(&queue->lock);
        if (!goes_on) queue->count = 0;
    }
    /* The last worker to end leaves its slot to the caller, who needs one to go on. */
    if (--queue->working) atomic_fetch_sub(&queue->pool->lent, 1);
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

void in_parallel(job_pool *pool, uint64_t count, parallel_task *task, void *context) {
    work_queue queue = {.pool = pool,
                        .task = task,
                        .context = context,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .count = count,
                        .working = 1};
    work(&queue);
    while (queue.started) pthread_join(queue.threads[--queue.started], NULL);
}

uint32_t count_cores(void) {
    int64_t cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (!sched_getaffinity(0, sizeof allowed, &allowed)) cores = CPU_COUNT(&allowed);
#endif
    if (cores < 1) return 1;
    return cores > MOST_JOBS ? MOST_JOBS : (uint32_t)cores;
}
