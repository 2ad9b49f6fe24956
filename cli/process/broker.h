/* Answers the calls that the filter hands over, in the supervisor. Whatever it lets go on is still
 * Landlock's to refuse, so only what it does itself needs care. It:
 *
 *  - changes a file's mode or times, if the file is in the run's own folder;
 *  - moves what the C library keeps in /tmp and /dev/shm into that folder;
 *  - opens /proc/self for a forked child, whose number Landlock could not know;
 *  - notes a file that the run was not allowed to write. */
#pragma once

#include "process/run.h"

/* Takes one call from the listener. The current folder must be the run's own, which is `folder`. */
void answer_call(int listener, const char *folder, run_facts *facts);
