#include "term/buffer.h"

#include <stdlib.h>
#include <string.h>

bool buffer_put(void *context, const char *text, size_t size) {
    buffer *const to = context;
    if (size >= to->capacity - to->size) {
        const size_t capacity = 2 * (to->size + size) + 1;
        char *const grown = realloc(to->text, capacity);
        if (!grown) return false;
        to->text = grown;
        to->capacity = capacity;
    }
    memcpy(to->text + to->size, text, size);
    to->size += size;
    return true;
}
