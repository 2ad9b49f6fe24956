#include "term/memory.h"

#include <stdarg.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

#include "term/status.h"

_Noreturn void out_of_memory(void) {
    fflush(stdout);
    fputs("forkwalk: error: out of memory\n", stderr);
    _exit(STATUS_TROUBLE);
}

void *xcalloc(size_t count, size_t size) {
    void *const block = calloc(count ? count : 1, size);
    if (!block) out_of_memory();
    return block;
}

void *xrealloc(void *block, size_t count, size_t size) {
    void *const grown = count <= SIZE_MAX / size ? realloc(block, count ? count * size : 1) : NULL;
    if (!grown) out_of_memory();
    return grown;
}

FILE *text_open(text *filled) {
    FILE *const stream = open_memstream(&filled->bytes, &filled->size);
    if (!stream) out_of_memory();
    return stream;
}

void text_close(FILE *stream) {
    if (ferror(stream) || fclose(stream) != 0) out_of_memory();
}

text text_copy(const char *bytes, size_t size) {
    return (text){memcpy(xcalloc(size + 1, 1), bytes, size), size};
}

char *xformat(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *const made = xcalloc(size, 1);
    va_start(arguments, format);
    vsnprintf(made, size, format, arguments);
    va_end(arguments);
    return made;
}
