/* Answers the calls that the filter hands over, in the supervisor. Whatever it lets go on is still
 * Landlock's to refuse, so only what it does itself needs care. In every run it keeps changes of
 * modes, times, limits and priorities within the run. Opens reach it only as far as the run is
 * watched: see call_watch. */
#pragma once

#include <sys/types.h>

#include "process/run.h"

typedef struct {
    const run_request *request; /* whose folder must be the current one */
    pid_t first_process;
    run_facts *facts; /* in which it notes what the run needed, and what it was refused */
} brokered_run;

/* Takes one call from the listener. */
void answer_call(int listener, const brokered_run *run);
