/* The files that one student handed in. */
#pragma once

#include "grade/roster/roster.h"
#include "grade/roster/sites.h"

/* Fills in the student's files from all their entries and archives, less what tools have generated.
 * Past the limit, or if a folder can't be read, it sets `why_none`. */
void gather_files(student *whose, const entry *entries, size_t count, unpacker *archives);
