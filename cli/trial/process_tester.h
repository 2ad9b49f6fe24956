/* The tester that runs a real program: a command of the user's, or what was built from a source. */
#pragma once

#include <pthread.h>

#include "languages/program.h"
#include "trial/trial.h"

/* Over every start of one solution. Sanitized runs add to `runs` alone. */
typedef struct {
    pthread_mutex_t lock;
    uint64_t runs, peak_kib;
    double slowest_seconds;
} run_totals;

typedef struct {
    const launcher *launcher;
    const fw_problem_def *problem;
    char *const *command;      /* runs in the user's folder; NULL if there is a source */
    const source_file *source; /* runs in a new folder each time */
    bool is_sanitized;
    bool hides_named_input; /* PROBLEM.in is left out of that folder */
    bool shows_progress;
    run_totals *totals;
} process_tester;

/* The process_tester must outlive the tester. */
tester tester_of(process_tester *self, job_pool *pool);
