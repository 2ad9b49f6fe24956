/* The tester that runs a real program. A command runs in the user's folder, and what was built from
 * a source in a new folder each time. */
#pragma once

#include "judge/trial.h"
#include "languages/program.h"

/* Over every start of one solution. Sanitized runs add to `runs` alone. */
typedef struct {
    uint64_t runs, peak_kib;
    double slowest_seconds;
} run_totals;

typedef struct {
    const built_program *program;
    const fw_problem_def *problem;
    run_totals *totals;          /* which it adds to; or NULL */
    progress_listener *progress; /* or NULL */
    build_kind kind;
    run_shortcuts shortcuts;
    bool skips_lines; /* the sanitizers do not look up the lines, which takes most of their time */
    bool hides_named_input; /* input.txt and its like are left out of the run's folder */
    char *variable;         /* NAME=VALUE, for a source's environment; or NULL */
} process_tester;

/* `self` must outlive the tester. */
tester tester_of(process_tester *self);
