/* A running program with all that it has started, as Linux's /proc shows them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    bool is_runnable;   /* some thread is on a processor or waits for one; false with no /proc */
    double cpu_seconds; /* of all of them together */
    size_t count;
    uint64_t largest_kib;  /* resident in one process */
    uint64_t together_kib; /* in all, with a shared page counted once; 0 if it was not worked out */
} process_tree;

/* Looks at `child`, at the caller's other children, and at all their descendants. Their memory
 * together is costly to work out, so that is done only if it could be over `kib_of_interest`. */
process_tree look_at_process_tree(pid_t child, uint64_t kib_of_interest);

/* Of a process or a thread. */
bool is_own_descendant(pid_t id);

void kill_own_children(void);
