/* Reads one input in every way the library can, and aborts unless all ways agree. */
#pragma once

#include "problems/table.h"
#include "read/reader.h"

typedef enum {
    FW_READ_TOLERANT, /* as the public functions read */
    FW_READ_PLAIN,    /* the same, without the vector path */
    FW_READ_STRICT    /* as validate reads */
} fw_read_mode;

typedef struct {
    fw_status status;
    uint64_t cases, warnings;
    uint64_t digest;  /* of every number read and every warning, with its place */
    char answers[64]; /* the first few, with spaces between */
    fw_error error;
} outcome;

/* The source hands over `chunk` bytes at a time. */
outcome read_once(fw_problem problem, const void *bytes, size_t size, fw_read_mode mode,
                  size_t chunk);

outcome read_every_way(fw_problem problem, const void *bytes, size_t size, fw_read_mode mode);
