/* What a user's program may see and change while it runs: two lists, of files and of variables.
 * The files are enforced by Linux's Landlock, as far as the running kernel has it. What Landlock
 * can't stop is in system_calls.h. */
#pragma once

#include "process/run.h"

/* All zeros means that it runs with the user's rights and environment. */
typedef struct {
    /* The version to use, or 0. With any, it writes only in its own folder and has no network. */
    uint32_t landlock;
    bool limits_reading; /* to its own folder, the system's folders and what the request lists */
    bool hides_environment;
} confinement;

/* The first version of Landlock that can keep a file from being emptied: Linux 6.2. */
enum { LANDLOCK_STOPS_TRUNCATION = 3 };

/* The running kernel's; 0 if it has none, or has it turned off. */
uint32_t landlock_version(void);

#define SYSTEM_PATH "/usr/local/bin:/usr/bin:/bin"

/* Sets this process's variables for a run in `folder`. */
void set_run_environment(confinement wanted, const char *folder);

/* Confines this process, and all that it starts, for good. Its own folder is the current one.
 * *listener becomes a descriptor for answer_call, or NO_LISTENER. False with errno set. */
bool confine_this_process(confinement wanted, const run_request *request, int *listener);
