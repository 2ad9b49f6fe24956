#pragma once

#include "languages/source.h"

/* The first string on a line that opens a file, quotes and all, if it looks like a file's name; or
 * a token of kind TOKEN_END. The names in `usual`, with a space between them, are passed over. */
token opened_file(const source_file *source, const char *usual);
