/* A filter in front of the reader that lets through only lines exactly as the statement has them.
 * The reader then checks that they form trees. It needs nothing but the library, so that a judge
 * package can take it along as its validator. */
#pragma once

#include "text/source.h"
#include "tree/problem_def.h"

typedef struct {
    const fw_problem_def *problem;
    fw_source inner;
    uint8_t block[16 * 1024];
    size_t taken, held; /* bytes of the block */
    uint64_t line, cases;
    uint32_t size, rows, rows_left;
    bool has_ended; /* the input's last line has been seen */
    fw_error fault; /* its line is 0 until there is one */
} strict_filter;

/* Set `problem` and `inner`, and the rest to 0. The filter must outlive the reader. */
fw_source strict_source(strict_filter *self);

/* To the reader a refused line looks like a failed read. This turns that into the real error. */
fw_status strict_status(const strict_filter *self, fw_status status, fw_error *error);
