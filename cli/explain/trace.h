#pragma once

#include "explain/subject.h"

/* A line for each of Revenge's hunters, up to the one whom the subject follows. */
void write_trace(const subject *s, FILE *out);
