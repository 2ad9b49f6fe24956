#include "judge/head_start.h"

#include "process/clock.h"

void head_start_open(head_start *self, const tester *program, const search_request *asked) {
    *self = (head_start){.program = program, .asked = asked};
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->a_run_has_ended, NULL);
}

static double now(const head_start *self) { return self->program->now(self->program->context); }

/* One job's view of it. */
typedef struct {
    head_start *all;
    uint64_t own_run;
    bool gives_way;
    failure slow; /* with a copy of its cases, if it gives way */
} job;

static bool is_suspiciously_long(const head_start *self, const run_under_way *run) {
    enum { SHARE_OF_THE_LIMIT = 20 };
    const double usual =
        run->made->limits.seconds / (double)SHARE_OF_THE_LIMIT + self->slowest_seconds;
    return now(self) - run->start > usual;
}

/* Only the earliest run can decide the verdict. NULL if none before that one is under way, or if
 * a second try has been begun. The caller holds the lock. */
static const run_under_way *run_to_watch(const head_start *self, uint64_t own_run) {
    const run_under_way *earliest = NULL;
    for (const run_under_way *next = self->under_way;
         next < self->under_way + self->program->pool->jobs; next++)
        if (next->made && (!earliest || next->made->run < earliest->made->run)) earliest = next;
    return self->state == NONE_AHEAD && earliest && earliest->made->run < own_run ? earliest : NULL;
}

static bool must_give_way(void *context) {
    job *const own = context;
    head_start *const self = own->all;
    pthread_mutex_lock(&self->lock);
    const run_under_way *const earliest = run_to_watch(self, own->own_run);
    if (earliest && is_suspiciously_long(self, earliest)) {
        own->gives_way = true;
        own->slow = (failure){.run = earliest->made->run,
                              .cases = cases_copy(&earliest->made->cases),
                              .limits = earliest->made->limits};
        self->state = FIRST_TRY_GOES_ON;
        self->slow_run = own->slow.run;
        self->giving_run = own->own_run;
    }
    pthread_mutex_unlock(&self->lock);
    return own->gives_way;
}

static bool has_first_try_ended_in_time(void *context) {
    head_start *const self = context;
    pthread_mutex_lock(&self->lock);
    const bool has = self->state == FIRST_TRY_ENDED_IN_TIME;
    pthread_mutex_unlock(&self->lock);
    return has;
}

static trial try_in_sight(job *own, const failure *made) {
    head_start *const self = own->all;
    run_limits limits = made->limits;
    limits.stop = (early_stop){.is_wanted = must_give_way, .context = own};
    pthread_mutex_lock(&self->lock);
    run_under_way *place = self->under_way;
    while (place->made) place++;
    *place = (run_under_way){.made = made, .start = now(self)};
    pthread_mutex_unlock(&self->lock);

    const trial tried = try_cases(self->program, &made->cases, limits);

    pthread_mutex_lock(&self->lock);
    place->made = NULL;
    if (!has_timed_out(&tried))
        self->slowest_seconds = longer_of(self->slowest_seconds, tried.run.facts.seconds);
    if (self->state == FIRST_TRY_GOES_ON && self->slow_run == made->run)
        self->state = has_timed_out(&tried) ? FIRST_TRY_TIMED_OUT : FIRST_TRY_ENDED_IN_TIME;
    pthread_cond_broadcast(&self->a_run_has_ended);
    pthread_mutex_unlock(&self->lock);
    return tried;
}

/* Returns whether the job's own run can be left unmade. */
static bool make_second_try(job *own, bool is_own_run_made) {
    head_start *const self = own->all;
    own->slow.trial =
        (trial){.verdict = VERDICT_TIME_LIMIT,
                .run = {.facts = {.timed_out = true, .seconds = own->slow.limits.seconds},
                        .output = text_copy("", 0),
                        .errors = text_copy("", 0)}};
    own->slow.limits.stop = (early_stop){.is_wanted = has_first_try_ended_in_time, .context = self};
    trial second = self->asked->try_again(self->asked->context, &own->slow);
    failure_release(&own->slow);

    pthread_mutex_lock(&self->lock);
    const bool is_of_use = self->state != FIRST_TRY_ENDED_IN_TIME && took_place(&second);
    if (is_of_use) {
        self->second_try = second;
        self->has_second_try = true;
        self->is_giving_run_unmade = !is_own_run_made && self->state == FIRST_TRY_TIMED_OUT;
    } else {
        trial_release(&second);
        self->asked->forget(self->asked->context);
        if (self->state == FIRST_TRY_ENDED_IN_TIME) self->state = NONE_AHEAD;
    }
    const bool is_left = self->is_giving_run_unmade;
    pthread_mutex_unlock(&self->lock);
    return is_left;
}

trial try_or_give_way(head_start *self, const failure *made) {
    if (!self->asked->forget) return try_cases(self->program, &made->cases, made->limits);
    for (;;) {
        job own = {.all = self, .own_run = made->run};
        const trial tried = try_in_sight(&own, made);
        if (!own.gives_way || make_second_try(&own, took_place(&tried)) || took_place(&tried))
            return tried;
    }
}

/* Returns within a moment; and false at once, if there is no run to watch. */
static bool wait_for_earlier_run(head_start *self, uint64_t own_run) {
    enum { MOMENT_NANOSECONDS = 20 * 1000 * 1000, NANOSECONDS_A_SECOND = 1000 * 1000 * 1000 };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += MOMENT_NANOSECONDS;
    until.tv_sec += until.tv_nsec / NANOSECONDS_A_SECOND;
    until.tv_nsec %= NANOSECONDS_A_SECOND;
    pthread_mutex_lock(&self->lock);
    const bool has_one = run_to_watch(self, own_run) != NULL;
    if (has_one) pthread_cond_timedwait(&self->a_run_has_ended, &self->lock, &until);
    pthread_mutex_unlock(&self->lock);
    return has_one;
}

void stand_by(head_start *self, uint64_t last_run) {
    while (wait_for_earlier_run(self, last_run)) {
        job own = {.all = self, .own_run = last_run};
        if (must_give_way(&own)) make_second_try(&own, true);
    }
}

bool is_tried_ahead(head_start *self, uint64_t run) {
    pthread_mutex_lock(&self->lock);
    const bool is = self->state == FIRST_TRY_TIMED_OUT && self->slow_run == run;
    pthread_mutex_unlock(&self->lock);
    return is;
}

bool has_given_way(const head_start *self, uint64_t run) {
    return self->is_giving_run_unmade && self->giving_run == run;
}

static void forget_second_try(head_start *self) {
    if (!self->has_second_try) return;
    trial_release(&self->second_try);
    self->asked->forget(self->asked->context);
    self->has_second_try = false;
}

bool take_second_try(head_start *self, uint64_t run, trial *second) {
    if (self->slow_run != run) forget_second_try(self);
    if (!self->has_second_try) return false;
    *second = self->second_try;
    self->has_second_try = false;
    return true;
}

void drop_second_try(head_start *self) {
    forget_second_try(self);
    self->state = NONE_AHEAD;
    self->is_giving_run_unmade = false;
}
