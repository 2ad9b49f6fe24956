/* Where a reader's bytes come from. */
#pragma once

#include "forkwalk.h"

typedef struct {
    /* Returns 1 to `size` bytes, 0 at the end, or -1 with errno set. */
    ptrdiff_t (*read)(void *context, uint8_t *bytes, size_t size);
    void *context;
    bool is_terminal; /* someone is typing: never wait for more than the format needs */
} fw_source;

typedef struct {
    const uint8_t *at;
    size_t left;
} fw_memory;

typedef struct {
    FILE *file;
    bool is_terminal;
    int error; /* an errno, or 0 */
} fw_stream;

fw_source fw_stream_source(fw_stream *stream);
fw_source fw_memory_source(fw_memory *memory);
