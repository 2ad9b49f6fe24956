/* A running program with all that it has started, as Linux's /proc shows them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    bool is_runnable;      /* some thread is on a processor or waits for one; false with no /proc */
    double cpu_seconds;    /* of all of them together */
    uint64_t resident_kib; /* of the largest */
} process_tree;

/* Looks at `child`, at the caller's other children, and at all their descendants. */
process_tree look_at_process_tree(pid_t child);

void kill_own_children(void);
