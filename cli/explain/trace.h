#ifndef EXPLAIN_TRACE_H
#define EXPLAIN_TRACE_H

#include "explain/subject.h"

/* A line for each of Revenge's hunters, up to the one whom the subject follows. */
void write_trace(const subject *s, FILE *out);

#endif
