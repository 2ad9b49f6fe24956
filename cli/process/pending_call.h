/* A system call that the filter has handed over, while its caller waits: seccomp_unotify(2). */
#pragma once

#include <limits.h>
#include <sys/types.h>

#include "process/system_calls.h"

typedef struct {
    int listener;
    uint64_t id, arguments[6];
    pid_t thread; /* that has made it */
    const handed_call *call;
} pending_call;

/* False if the caller has gone, or a signal has interrupted it. */
bool receive_call(int listener, pending_call *received);

/* Counted from 1, as in handed_call. Place 0 gives 0. */
static inline uint64_t argument(const pending_call *self, uint8_t place) {
    return place ? self->arguments[place - 1] : 0;
}

/* Returns how many bytes there were. */
size_t read_callers_memory(const pending_call *self, uint64_t address, void *bytes, size_t size);

typedef struct {
    char text[PATH_MAX];
} whole_path;

/* The path at that place among its arguments; an empty one if it has none. */
bool read_path(const pending_call *self, uint8_t place, whole_path *path);

/* A path of ours to the file that the caller means. A new string. */
char *as_seen_by_us(const pending_call *self, const char *path);

/* Each of these ends the call. */

/* The kernel makes it, and Landlock may still refuse it. */
void let_go_on(const pending_call *self);

void fail_with(const pending_call *self, int error);

/* With the result of a call that we have just made in its place, and our errno. */
void answer_with(const pending_call *self, int returned);

/* The same for an open. Closes our descriptor. */
void answer_with_descriptor(const pending_call *self, int opened, bool closes_on_exec);
