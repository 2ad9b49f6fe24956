/* Collects what a running program prints, in bounded memory. */
#pragma once

#include "process/run.h"

enum { CHUNK = 64 * 1024 };
enum { ERRORS_KEPT = 32 * 1024 }; /* at each end; enough for any traceback's cause */

typedef struct {
    int output_pipe[2], error_pipe[2];
    uint64_t output_limit, output_size;
    size_t error_size;
    text output;
    FILE *output_stream;
    char errors[2 * ERRORS_KEPT + CHUNK];
} capture;

/* A pipe whose reading end never blocks, and that no started program inherits. */
bool open_pipe(int ends[2]);

/* False with errno set. */
bool capture_open(capture *self, uint64_t output_limit);

/* Takes what waits in both pipes, and says whether there was anything. */
bool capture_take(capture *self);

bool capture_is_over_limit(const capture *self);

void capture_finish(capture *self, run_record *record);
