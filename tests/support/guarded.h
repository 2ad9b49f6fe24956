/* The allocator that the library is compiled against in its tests (-Dmalloc=guarded_malloc...).
 * It counts, fails on demand, and puts each block against an unreadable page. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    enum { GUARD_NONE, GUARD_AFTER, GUARD_BEFORE } guard;
    size_t calls, fail_at; /* the call with this number fails; 0 for none */
    size_t live, largest;
} allocator;

extern allocator heap;

void *guarded_malloc(size_t size);
void *guarded_calloc(size_t count, size_t size);
void guarded_free(void *block);
