/* Text that grows. Starts as all zeros. */
#ifndef CLI_BUFFER_H
#define CLI_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *text;
    size_t size, capacity;
} buffer;

/* Fits fw_sink. False if memory runs out. */
bool buffer_put(void *context, const char *text, size_t size);

#endif
