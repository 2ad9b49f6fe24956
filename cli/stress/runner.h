/* Runs the user's program on one input and judges the run. */
#ifndef CLI_RUNNER_H
#define CLI_RUNNER_H

#include "term/buffer.h"
#include "term/cli.h"
#include "process/launcher.h"

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_RUN_TIME_ERROR,
    VERDICT_TIME_LIMIT,
    VERDICT_MEMORY_LIMIT,
    VERDICT_TOO_MUCH_OUTPUT,
    VERDICT_INTERRUPTED, /* by a signal to forkwalk */
    VERDICT_TROUBLE      /* no run took place; an error has been printed */
} verdict;

typedef struct {
    size_t size;
    bool clipped;
    char text[1024];
} excerpt;

typedef struct {
    verdict verdict;
    launch_ending ending;
    size_t wrong_token;     /* of a wrong answer, from 0 */
    excerpt expected, got;  /* that token; empty where the text had ended */
    excerpt output, errors; /* the start of one and the end of the other */
} run_result;

typedef struct {
    launch_setup setup;
    launcher helper;
    int from_output, from_errors;
    buffer output;
} runner;

/* Call it while forkwalk is still small. */
cli_status runner_open(runner *self, char *const *program, uint64_t memory_kib);
void runner_close(runner *self);

void runner_run(runner *self, const buffer *input, const buffer *expected, double time_limit,
                run_result *result);

/* From here on, SIGINT and SIGTERM only interrupt the runs. */
void runner_catch_interruptions(void);

/* The signal that interrupted the runs, or 0. */
int runner_interruption(void);

#endif
