/* The reader's inside: its state, which case.c fills and blame.c finds fault with. */
#pragma once

#include "read/layout.h"
#include "read/line_map.h"
#include "text/scan.h"
#include "tree/tree.h"

struct fw_reader {
    const fw_problem_def *problem;
    fw_status status;      /* of the latest case read, which may not be handed out yet */
    bool read_ahead;       /* tree[current] is that case */
    bool looked_past_case; /* for dots, after the latest case had been read without trouble */
    bool ran_out;          /* the error is that the input ended too early */
    uint64_t cases;        /* begun so far */
    uint64_t last_line;    /* of the latest number */
    size_t current;
    fw_tree tree[2]; /* the second is needed only to read ahead after a slip */
    fw_ranges ranges;
    uint32_t ranged_size; /* the size that `ranges` is for */
    fw_layout layout;
    fw_line_map lines;
    fw_token token;
    fw_scanner scanner;
    fw_memory memory; /* the state of the source, for the public functions: this, */
    fw_stream stream; /* or this */
    size_t warnings, warnings_taken;
    fw_error error, warning[2]; /* about the input's start, and about its end */
    fw_error doubt; /* about a skipped line that held a number; its line is 0 if there is none */
};

/* As fw_reader_from_stream, for any source. */
fw_status fw_reader_open(const fw_problem_def *problem, fw_source source, bool may_use_vector,
                         fw_reader **reader);

/* Reads the next case. On FW_ERROR_INPUT, the error may still belong to an earlier line. */
fw_status fw_read_tree(fw_reader *reader, fw_tree *tree);

#define FW_GROUPED_DIGITS "digits grouped by a narrow space"

/* "expected ..., found ...", at the current token. */
fw_status fw_reject_token(fw_reader *reader, const char *expected, ...) FW_PRINTF(2, 3);

/* Puts the case's number before the error. */
fw_status fw_name_case(fw_reader *reader);

/* Moves the error back to where the input went astray, if that was earlier. */
FW_COLD void fw_blame_earlier_line(fw_reader *reader);
