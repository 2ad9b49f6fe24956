/* Starts programs through one helper process, which forks a supervisor for each request.
 *
 * There is a helper for two reasons. On Linux a child's peak memory starts at its parent's, so the
 * parent must stay small. And it can still clean up when forkwalk itself is killed. */
#pragma once

#include <sys/types.h>

#include "process/parallel.h"
#include "process/run.h"
#include "process/sandbox.h"

typedef struct {
    pid_t helper;
    int channel;
    char *folder;         /* private and temporary: the helper removes it however forkwalk ends */
    job_pool *pool;       /* for all that is started through it */
    double deadline;      /* by seconds_now, after which runs are interrupted; 0 for none */
    confinement confined; /* of every run that is not trusted */
    bool may_run_unconfined; /* --no-sandbox */
    /* If not NULL, gets the errno of the first trouble of ours, which then stops all runs. */
    _Atomic int *trouble;
} launcher;

/* Whether an interruption has come, or trouble, or the deadline has passed. */
bool has_stopped(const launcher *self);

/* For work that must not go on as if a build or a run had merely failed. */
void note_trouble(const launcher *self, int error);

/* Call it before allocating much, and before starting a thread. False after printing an error. */
bool launcher_open(launcher *self, uint32_t jobs);

/* Waits until every program has ended and the folder is gone. */
void launcher_close(launcher *self);

/* Whether `confined` applies to such a program. */
bool is_confined(const launcher *self, run_role role);

/* Any number of threads may call this at once. A caught interruption ends the run early. The
 * record's texts are NULL unless the run took place. */
run_record launcher_run(const launcher *self, const run_request *request);
