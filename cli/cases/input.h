/* Feeds a file's cases to a command, and reports what is wrong with the file. */
#pragma once

#include "read/reader.h"
#include "term/status.h"

typedef struct {
    /* Called with each case, counted from 1. Any status but STATUS_DONE stops the reading. */
    exit_status (*take)(void *context, const fw_tree *tree, uint64_t number);
    /* Hands held results to stdout, before a wait for input and before a message. May be NULL. */
    void (*flush)(void *context);
    void *context;
} case_consumer;

/* `path` is NULL or "-" for standard input. A strict reading takes only the statement's format. */
exit_status read_cases(const fw_problem_def *problem, const char *path, bool is_strict,
                       const case_consumer *consumer);

/* The same for the content of `path`, which has been read already. */
exit_status read_cases_in_memory(const fw_problem_def *problem, const char *path, fw_memory content,
                                 const case_consumer *consumer);

bool is_standard_input(const char *path);
const char *input_name(const char *path);
