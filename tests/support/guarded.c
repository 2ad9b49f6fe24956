#include "guarded.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

allocator heap;

static struct {
    uint8_t *block, *pages;
    size_t span;
} mapped[32];

static void *map_guarded(size_t size) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE), inside = (size + page - 1) / page * page;
    size_t slot = 0;
    while (mapped[slot].block)
        if (++slot == sizeof mapped / sizeof *mapped) abort();
    uint8_t *pages = mmap(NULL, inside + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages + page, inside, PROT_READ | PROT_WRITE)) abort();
    mapped[slot].pages = pages;
    mapped[slot].span = inside + 2 * page;
    mapped[slot].block = pages + page + (heap.guard == GUARD_AFTER ? inside - size : 0);
    return mapped[slot].block;
}

void *guarded_malloc(size_t size) {
    if (++heap.calls == heap.fail_at) return NULL;
    if (size > heap.largest) heap.largest = size;
    heap.live++;
    void *block = heap.guard ? map_guarded(size) : malloc(size);
    if (!block) abort();
    return memset(block, 0xa5, size < 4096 ? size : 4096);
}

void *guarded_calloc(size_t count, size_t size) {
    void *block = guarded_malloc(count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void guarded_free(void *block) {
    if (!block) return;
    heap.live--;
    for (size_t slot = 0; slot < sizeof mapped / sizeof *mapped; slot++) {
        if (mapped[slot].block != block) continue;
        munmap(mapped[slot].pages, mapped[slot].span);
        mapped[slot].block = NULL;
        return;
    }
    free(block);
}
