/* Short strings of our own words and numbers, passed by value so that nobody has to free them. */
#pragma once

#include <stdint.h>

#include "term/span.h"

typedef struct {
    char text[256];
} phrase;

phrase phrase_of(const char *format, ...) FW_PRINTF(1, 2);

/* Its first 200 bytes. */
phrase phrase_from(span piece);

/* "9,031 deaths" or "1 death"; with a NULL noun, just "9,031". */
phrase counted(uint64_t count, const char *noun);
