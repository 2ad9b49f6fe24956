/* One call of stress, as shared by its search (stress.c), its shrinking (reduce.c) and its report
 * (failure.c). */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "stress/runner.h"
#include "cases/shrink.h"

typedef struct {
    uint64_t cases, size, largest; /* sizes are in rooms or pastures */
} extent;

typedef struct {
    const cli_call *call;
    double time_limit;
    fw_cases cases;
    buffer input, expected; /* `cases` as text */
    run_result result;
    extent found, shrunk;
    uint64_t search_runs, shrink_runs;
    fw_shrunk ending;
    bool is_flaky;
    bool backed_off; /* the smallest input was flaky, so this is an earlier one */
} failure;

/* A failing input that shrinking has passed through. */
typedef struct {
    fw_cases cases;
    size_t bytes;
    run_result result;
} checkpoint;

enum { SESSION_REMEMBERED = 1 << 14 };

typedef struct {
    failure failure;
    runner runner;
    run_result latest;
    extent size, total;    /* of the latest input, and of all that passed */
    launch_ending worst;   /* the most time and memory of a run that passed */
    double seconds_passed; /* of all those runs */
    double progress_shown;
    double shrink_start, trial_limit;
    checkpoint older, newer;
    uint64_t tried[SESSION_REMEMBERED]; /* hashes of candidates that did not keep the failure */
} session;

/* Writes the cases, and their right answers, as the next run's text. False after an error. */
bool session_render(session *s, const fw_cases *cases);

/* Runs the program on that text. The result is in s->latest. */
verdict session_run(session *s, double time_limit);

void session_progress(session *s, const char *doing, uint64_t run);

/* Confirms and shrinks the failure of the latest run. `may_replace` allows an unrelated input
 * that is smaller and fails too. False after an error. */
bool session_reduce(session *s, bool may_replace);

/* Saves the input to `path`, or to a new file if that is NULL, and prints the report. */
cli_status failure_report(const failure *found, const char *path);

#endif
