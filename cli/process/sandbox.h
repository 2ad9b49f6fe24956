/* What a user's program may see and change while it runs: two lists, of files and of variables.
 * The files are enforced by Linux's Landlock, as far as the running kernel has it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* All false means that it runs with the user's rights and environment. */
typedef struct {
    bool limits_writing; /* to its own folder; and it gets no TCP, and signals nothing outside */
    bool limits_reading; /* to its own folder, the system's folders and what the request lists */
    bool hides_environment;
} confinement;

/* The first version of Landlock that can keep a file from being emptied: Linux 6.2. */
enum { LANDLOCK_STOPS_TRUNCATION = 3 };

/* The running kernel's; 0 if it has none, or has it turned off. */
uint32_t landlock_version(void);

/* Sets this process's variables for a run in `folder`. */
void set_run_environment(confinement wanted, const char *folder);

/* Confines this process, and all that it starts, for good. Its own folder is the current one.
 * `readable` ends with a NULL. False with errno set. */
bool confine_this_process(confinement wanted, char *const *readable);
