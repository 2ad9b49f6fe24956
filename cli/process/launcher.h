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
    confinement confined; /* of every run that is not trusted */
    bool may_run_unconfined; /* --no-sandbox */
} launcher;

/* Call it before allocating much, and before starting a thread. False after printing an error. */
bool launcher_open(launcher *self, uint32_t jobs);

/* Waits until every program has ended and the folder is gone. */
void launcher_close(launcher *self);

/* Whether `confined` applies to such a program. */
bool is_confined(const launcher *self, run_role role);

/* Any number of threads may call this at once. The request's deadline, or a caught interruption,
 * ends the run early. The record's texts are NULL unless the run took place. */
run_record launcher_run(const launcher *self, const run_request *request);
