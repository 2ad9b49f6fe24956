#pragma once

#include "explain/subject.h"

/* What happens, in the statement's terms: a line for each of Revenge's hunters, up to the one whom
 * the subject follows; or Stroll's longest walk. Past `most_hunters`, only the first and the last
 * are shown. */
void write_trace(const subject *s, uint64_t most_hunters, FILE *out);
