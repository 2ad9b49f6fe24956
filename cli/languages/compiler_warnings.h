/* Picks out of gcc's or clang's warnings those that mean a real bug. */
#pragma once

#include "languages/source.h"

enum { MOST_COMPILER_WARNINGS = 3 };

/* Fills `found` with new strings such as "line 4: 'ans' is used uninitialized", and returns how
 * many. */
size_t serious_warnings(const source_file *source, const char *said,
                        char *found[MOST_COMPILER_WARNINGS]);
