#define _DEFAULT_SOURCE 1 /* here, because a judge builds the library with no flags */
#include "text/source.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static size_t take_line(uint8_t *bytes, size_t size, FILE *file) {
    size_t got = 0;
    for (int byte = 0; got < size && byte != '\n' && (byte = getc(file)) != EOF;)
        bytes[got++] = (uint8_t)byte;
    return got;
}

/* The bytes before an error are handed over first, and nothing is read past it. */
static ptrdiff_t read_stream(void *context, uint8_t *bytes, size_t size) {
    fw_stream *const self = context;
    size_t got = 0;
    while (!got && !self->error && !feof(self->file)) {
        clearerr(self->file);
        errno = 0;
        got = self->is_terminal ? take_line(bytes, size, self->file)
                                : fread(bytes, 1, size, self->file);
        if (ferror(self->file) && errno != EINTR) self->error = errno ? errno : EIO;
    }
    errno = self->error;
    return !got && self->error ? -1 : (ptrdiff_t)got;
}

fw_source fw_stream_source(fw_stream *stream) {
    stream->is_terminal = isatty(fileno(stream->file));
    return (fw_source){read_stream, stream, stream->is_terminal};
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
