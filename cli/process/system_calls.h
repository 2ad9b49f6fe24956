/* A seccomp filter, for what Landlock can't do. It refuses sockets, and hands a few calls
 * to the supervisor, which answers them in broker.c. */
#pragma once

#include "process/run.h"

/* Elsewhere the calls have more forms than the filter knows, so Landlock stands alone. */
#if defined(__linux__) && defined(__LP64__) && (defined(__x86_64__) || defined(__AARCH64EL__))
#define HAS_CALL_FILTER 1
#else
#define HAS_CALL_FILTER 0
#endif

typedef enum {
    CALL_OPENS,
    CALL_LINKS,
    CALL_UNLINKS,
    CALL_SETS_MODE,
    CALL_SETS_TIMES,
    CALL_SETS_OTHER,     /* an owner, or times in a form that no C library still uses */
    CALL_TUNES_PROCESS,  /* its limits or its scheduling */
    CALL_SHARES_WITH_ALL /* System V's objects, which all of the user's programs reach by number */
} call_effect;

/* The places of a call's arguments, counted from 1; 0 if it has no such argument. */
typedef struct {
    int64_t number;
    call_effect effect;
    uint8_t descriptor; /* of the file; or with a path, of the folder that the path starts from */
    uint8_t path;
    uint8_t value;       /* the flags of an open, the new path of a link, the mode, the times or the
                            process */
    uint8_t flags;       /* which may hold AT_SYMLINK_NOFOLLOW */
    bool means_the_link; /* always, as if it had that flag */
} handed_call;

/* The filter hands over no other. */
const handed_call *handed_call_numbered(int64_t number);

typedef struct {
    bool allows_local_sockets; /* since Landlock keeps them within the run */
    call_watch watch;
} call_policy;

enum { NO_LISTENER = -1 };

/* Filters this process, and all that it starts, for good. The calls that are handed over arrive at
 * *listener. False with errno set. */
bool filter_system_calls(call_policy policy, int *listener);
