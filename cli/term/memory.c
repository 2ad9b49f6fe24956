#define _GNU_SOURCE 1 /* for vasprintf */
#include "term/memory.h"

#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#include "term/status.h"

_Noreturn void out_of_memory(void) {
    fflush(stdout);
    fputs("forkwalk: error: out of memory\n", stderr);
    _exit(STATUS_TROUBLE);
}

static void *checked(void *block) {
    if (!block) out_of_memory();
    return block;
}

void *xcalloc(size_t count, size_t size) { return checked(calloc(count ? count : 1, size)); }

char *xstrdup(const char *string) { return checked(strdup(string)); }

char *xstrndup(const char *string, size_t most) { return checked(strndup(string, most)); }

char *xvformat(const char *format, va_list arguments) {
    char *made;
    return checked(vasprintf(&made, format, arguments) < 0 ? NULL : made);
}

char *xformat(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *const made = xvformat(format, arguments);
    va_end(arguments);
    return made;
}

/* The room doubles whenever the count reaches a power of two, so it need not be stored. */
void *with_room_for_one_more(void *array, size_t count, size_t size) {
    /* Its room doubles, so it is full just when the count is 0 or a power of two. */
    const bool is_full = (count & (count - 1)) == 0;
    if (!is_full) return array;
    return checked(realloc(array, (count ? 2 * count : 1) * size));
}

FILE *text_open(text *filled) { return checked(open_memstream(&filled->bytes, &filled->size)); }

void text_close(FILE *stream) {
    if (ferror(stream) || fclose(stream) != 0) out_of_memory();
}

text text_copy(const char *bytes, size_t size) {
    return (text){memcpy(xcalloc(size + 1, 1), bytes, size), size};
}
