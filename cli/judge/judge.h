/* A program and inputs to verdicts. stress, fix and grade all get theirs here, so they can't
 * disagree. A judge owns one program's builds, and the totals of its runs. */
#pragma once

#include "judge/obstacle.h"
#include "judge/process_tester.h"
#include "judge/search.h"

/* The same for every solution of a call. */
typedef struct {
    launcher launcher;
    plan plan;
    run_limits limits;
    bool shrinks_briefly; /* since nobody will read the counterexample */
} search_settings;

typedef enum { AS_BUILT, UNDER_SANITIZERS, UNDER_QUICK_SANITIZERS, WAYS_TO_RUN } way_to_run;

typedef struct {
    const search_settings *settings;
    built_program built;
    obstacle obstacle; /* that its build met; the rest of this header needs there to be none */
    run_totals totals;
    check_step step;
    process_tester runs[WAYS_TO_RUN];
} judge;

/* Builds the source, which must outlive the judge. `until` and `progress` may be NULL. */
judge *judge_open(const search_settings *settings, const source_file *source, deadline *until,
                  progress_listener *progress);
judge *judge_open_command(const search_settings *settings, char *const *command,
                          progress_listener *progress);
void judge_close(judge *self);

/* A new judge takes all that its source seems to allow, and drops one when a failure is owed to it.
 */
void judge_take_shortcuts(judge *self, run_shortcuts taken);

/* The quick sanitizers name no lines. Both need is_built(&self->built, SANITIZED). */
tester judge_tester(judge *self, way_to_run way);

typedef struct {
    verdict verdict;
    obstacle obstacle;
    pass_record passes;
    bool has_failure; /* and so no obstacle */
    failure first;
} judgement;

/* Takes the limits from its settings. With an obstacle of the build, nothing is run. */
judgement judge_plan(judge *self, search_request asked);

void judgement_release(judgement *self);
