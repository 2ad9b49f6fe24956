/* Finds the line of the source that a sanitizer's report or a traceback blames. */
#pragma once

#include "languages/source.h"
#include "term/phrase.h"

typedef struct {
    uint32_t line; /* 0 if none is named */
    phrase cause;  /* "heap-buffer-overflow"; the program's own words, so escape them */
} fault;

/* `errors` is what a run wrote to standard error. */
fault fault_in_traceback(const source_file *source, const char *errors);
fault fault_in_sanitizer_report(const source_file *source, const char *errors);
