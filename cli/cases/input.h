/* Feeds a file's cases to a command, and reports what is wrong with the file. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "term/cli.h"
#include "read/reader.h"

typedef struct {
    /* Called with each case, counted from 1. Any status but CLI_DONE stops the reading. */
    cli_status (*take)(void *context, const fw_tree *tree, uint64_t number);
    /* Hands held results to stdout, before a wait for input and before a message. May be NULL. */
    void (*flush)(void *context);
    void *context;
} cli_consumer;

/* `path` is NULL or "-" for standard input. */
cli_status cli_read_cases(const fw_rules *rules, const char *path, fw_read_mode mode,
                          const cli_consumer *consumer);

const char *cli_input_name(const char *path);

#endif
