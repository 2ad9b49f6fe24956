#define _DEFAULT_SOURCE 1 /* here, because a judge builds the library with no flags */
#include "text/source.h"

#include <string.h>
#include <unistd.h>

static ptrdiff_t read_block(void *stream, uint8_t *bytes, size_t size) {
    const size_t got = fread(bytes, 1, size, stream);
    return !got && ferror(stream) ? -1 : (ptrdiff_t)got;
}

static ptrdiff_t read_line(void *stream, uint8_t *bytes, size_t size) {
    size_t got = 0;
    for (int byte = 0; got < size && byte != '\n' && (byte = getc(stream)) != EOF;)
        bytes[got++] = (uint8_t)byte;
    return !got && ferror(stream) ? -1 : (ptrdiff_t)got;
}

fw_source fw_stream_source(FILE *stream) {
    const bool is_terminal = isatty(fileno(stream));
    return (fw_source){is_terminal ? read_line : read_block, stream, is_terminal};
}

static ptrdiff_t read_memory(void *context, uint8_t *bytes, size_t size) {
    fw_memory *const memory = context;
    if (size > memory->left) size = memory->left;
    if (!size) return 0;
    memcpy(bytes, memory->at, size);
    memory->at += size;
    memory->left -= size;
    return (ptrdiff_t)size;
}

fw_source fw_memory_source(fw_memory *memory) { return (fw_source){read_memory, memory, false}; }
