/* One run of a program: what is asked for, and the record of what happened. No judging here. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "process/deadline.h"
#include "term/phrase.h"

enum { MOST_PROCESSES = 256 }; /* of one run, at once */

/* Asked every few milliseconds while a run lasts. Once it is wanted, the run counts as interrupted.
 */
typedef struct {
    bool (*is_wanted)(void *context); /* or NULL */
    void *context;
} early_stop;

/* 0 means no limit, and for the stack that it stays as inherited. */
typedef struct {
    double seconds; /* of its own time; see run_facts */
    uint64_t memory_kib, stack_kib;
    uint64_t output_bytes;  /* on standard output */
    uint64_t file_bytes;    /* in any file that it writes */
    bool errors_are_output; /* so that none of them is left out */
    early_stop stop;
} run_limits;

/* Whatever is confined must have a folder. */
typedef enum {
    USERS_PROGRAM,     /* confined as the launcher says */
    TOOL_ON_ITS_FILES, /* such as a compiler: confined too, where the launcher limits reading */
    TRUSTED_PROGRAM    /* ours, or a command that the user has typed */
} run_role;

/* Which of a confined run's opens stop at the supervisor. Each that does is about twenty times as
 * slow, and fails with EINTR if a signal comes first. So a program gets only what it has shown that
 * it needs. */
typedef enum {
    WATCH_NO_OPEN,
    /* Those that could be of tmpfile(), semaphores or shared memory, which the C library keeps in
     * /tmp and /dev/shm. They get a file in the run's folder instead. */
    WATCH_SHARED_FILES,
    /* Which also shows what the run is refused, and lets a forked child read /proc/self. */
    WATCH_EVERY_OPEN
} call_watch;

typedef struct {
    char *const *argv;
    char *const *environment; /* NAME=VALUE strings to add, up to a NULL; or NULL for none */
    const char *folder;       /* to run in; NULL for the user's */
    const char *input_path;   /* an ordinary file, for standard input; NULL for an empty one */
    run_limits limits;
    const deadline *until; /* or NULL */
    run_role role;
    /* Paths that it needs beyond its own folder if it is confined, as `environment`. */
    char *const *readable, *const *writable;
    call_watch watch;
} run_request;

typedef struct {
    enum {
        RUN_TOOK_PLACE,
        RUN_NOT_PREPARED, /* trouble of ours, such as a full disk */
        RUN_NOT_CONFINED, /* the kernel has Landlock, and refused to apply it */
        RUN_NOT_STARTED,  /* the system refused the program */
        RUN_INTERRUPTED
    } progress;
    int start_error; /* an errno, if it was not prepared, confined or started */
    int signal_number, exit_status;
    bool timed_out, printed_too_much, had_too_many_processes;
    bool read_input; /* it moved on in its standard input */
    /* Its own time: on a processor or asleep, but not waiting for a processor. Never more than
     * the wall clock shows. */
    double seconds;
    uint64_t peak_kib; /* of all its processes together */
    /* As far as it was watched: */
    phrase refused; /* the first thing, as in "writing 'a.log'"; or empty */
    call_watch needed_watch;
    bool wrote_a_file;
} run_facts;

typedef struct {
    run_facts facts;
    text output;
    text errors; /* if long, its start and its end, with a line "..." between */
} run_record;

static inline void run_record_release(run_record *record) {
    free(record->output.bytes);
    free(record->errors.bytes);
    record->output = record->errors = (text){0};
}
