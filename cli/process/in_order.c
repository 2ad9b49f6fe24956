#include "process/in_order.h"

#include <pthread.h>

#include "process/interruption.h"
#include "term/memory.h"

typedef struct {
    const ordered_jobs *asked;
    pthread_mutex_t lock; /* guards the rest */
    void **results;       /* by index; NULL until it is finished */
    size_t finished, turn;
    bool goes_on;
} ordering;

static bool do_one(void *context, uint64_t index) {
    ordering *const self = context;
    const ordered_jobs *const asked = self->asked;
    void *const result = asked->make(asked->context, index);
    pthread_mutex_lock(&self->lock);
    self->results[index] = result;
    self->finished++;
    for (; self->turn < asked->count && self->results[self->turn]; self->turn++)
        self->goes_on &= asked->take(asked->context, self->turn, self->results[self->turn]);
    if (asked->progress) asked->progress(self->finished, asked->count);
    const bool goes_on = self->goes_on && !interruption();
    pthread_mutex_unlock(&self->lock);
    return goes_on;
}

static bool prepare_or_do_one(void *context, uint64_t index) {
    const ordering *const self = context;
    if (index) return do_one(context, index - 1);
    self->asked->prepare(self->asked->context);
    return true;
}

void do_in_order(job_pool *pool, const ordered_jobs *asked) {
    ordering self = {.asked = asked,
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .results = xcalloc(asked->count, sizeof(void *)),
                     .goes_on = true};
    if (asked->progress) asked->progress(0, asked->count);
    if (asked->prepare) in_parallel(pool, asked->count + 1, prepare_or_do_one, &self);
    else in_parallel(pool, asked->count, do_one, &self);
    free(self.results);
}
