#include "stress/check/batch.h"

#include <pthread.h>

#include "process/interruption.h"

typedef struct {
    const batch *asked;
    pthread_mutex_t lock; /* guards the rest */
    outcome **waiting;    /* by index: finished, but not yet at its turn */
    size_t finished, turn, taken;
    bool goes_on;
} batch_state;

static void hand_over_in_turn(batch_state *self) {
    const batch *const asked = self->asked;
    for (; self->turn < asked->count && self->waiting[self->turn]; self->turn++) {
        outcome *const result = self->waiting[self->turn];
        if (!result->was_interrupted)
            self->goes_on &= asked->take(asked->context, self->turn, result);
        self->taken += !result->was_interrupted;
        outcome_release(result);
        free(result);
    }
    if (asked->progress) asked->progress("checking", self->finished, asked->count);
}

static bool check_one(void *context, uint64_t index) {
    batch_state *const self = context;
    outcome *const result = xcalloc(1, sizeof *result);
    *result = self->asked->check(self->asked->context, index);
    pthread_mutex_lock(&self->lock);
    self->waiting[index] = result;
    self->finished++;
    hand_over_in_turn(self);
    const bool goes_on = self->goes_on && !interruption();
    pthread_mutex_unlock(&self->lock);
    return goes_on;
}

size_t check_all(job_pool *pool, const batch *asked) {
    batch_state self = {asked, PTHREAD_MUTEX_INITIALIZER, xcalloc(asked->count, sizeof(outcome *)),
                        .goes_on = true};
    if (asked->progress) asked->progress("checking", 0, asked->count);
    in_parallel(pool, asked->count, check_one, &self);
    free(self.waiting);
    return self.taken;
}
