/* A time-out and its second try take a time limit each. So once a run has lasted suspiciously long,
 * the job with the next run leaves that, and begins the second try. If the slow run ends in time
 * after all, the second try is called off, and the job goes back to its own. */
#pragma once

#include <pthread.h>

#include "judge/search.h"

typedef struct {
    const failure *made; /* NULL if the place is free */
    double start;
} run_under_way;

typedef struct {
    const tester *program;
    const search_request *asked;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t a_run_has_ended;
    run_under_way under_way[MOST_JOBS];
    double slowest_seconds; /* of the runs that have ended in time */
    enum { NONE_AHEAD, FIRST_TRY_GOES_ON, FIRST_TRY_TIMED_OUT, FIRST_TRY_ENDED_IN_TIME } state;
    uint64_t slow_run, giving_run;
    bool has_second_try, is_giving_run_unmade;
    trial second_try;
} head_start;

void head_start_open(head_start *self, const tester *program, const search_request *asked);

/* Makes the run, unless it gives way to the second try of an earlier one that then times out. */
trial try_or_give_way(head_start *self, const failure *made);

/* For a job that has nothing more to do: it stays for as long as an earlier run may need it. */
void stand_by(head_start *self, uint64_t last_run);

/* Whether another job has taken up that run's second try. */
bool is_tried_ahead(head_start *self, uint64_t run);

/* These three are for when no run is under way. */

bool has_given_way(const head_start *self, uint64_t run);

/* False if that run's has not been made. Any other's is forgotten. */
bool take_second_try(head_start *self, uint64_t run, trial *second);

void drop_second_try(head_start *self);
