/* The tester that runs a real program. A command runs in the user's folder, and what was built from
 * a source in a new folder each time. */
#pragma once

#include "judge/trial.h"
#include "languages/program.h"

typedef enum {
    BUILDING,
    SEARCHING,
    CONFIRMING,
    SHRINKING,
    DIAGNOSING,
    INSPECTING,
    STEPS
} check_step;

/* Over every start of one solution. Sanitized runs and watched ones are no part of the peak or the
 * slowest. */
typedef struct {
    uint64_t runs, peak_kib;
    double slowest_seconds;
    double seconds_in[STEPS]; /* of compilers too */
} run_totals;

/* Any thread may call it. */
void add_totals(run_totals *totals, const run_totals *more);

typedef struct {
    const built_program *program;
    const fw_problem_def *problem;
    run_totals *totals;          /* which it adds to; or NULL */
    progress_listener *progress; /* or NULL */
    const check_step *step;      /* that a run counts for, if there are totals */
    bool is_second_look;
    build_kind kind;
    run_shortcuts shortcuts;
    bool skips_lines; /* the sanitizers do not look up the lines, which takes most of their time */
    bool hides_named_input; /* input.txt and its like are left out of the run's folder */
    const char *variable;   /* NAME=VALUE, for a source's environment; or NULL */
} process_tester;

/* `self` must outlive the tester. */
tester tester_of(process_tester *self);
