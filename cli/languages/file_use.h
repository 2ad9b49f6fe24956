#pragma once

#include "languages/source.h"

typedef struct {
    token name; /* the string, quotes and all; of kind TOKEN_END if there is none */
    bool is_written;
} file_use;

/* The first file that the source opens by a name. The names in `usual`, with a space between them,
 * are passed over. */
file_use opened_file(const source_file *source, const char *usual);
