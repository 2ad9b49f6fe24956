/* The one loop over a plan. Its result does not depend on how many jobs run. */
#pragma once

#include "judge/plan.h"
#include "judge/trial.h"

typedef struct {
    uint64_t run; /* from 0 */
    case_list cases;
    run_limits limits;
    trial trial;
} failure;

void failure_release(failure *found);

/* What the runs that passed had in common. */
typedef struct {
    uint64_t runs, cases, largest_case;
    uint64_t stray_timeouts; /* that did not repeat */
    double slowest_seconds;  /* the long file aside */
    bool had_odd_layout, read_input;
    bool is_past_refusal;    /* one of them met a refusal by the sandbox */
    phrase output_file;      /* as a trial's */
    phrase sanitizer_report; /* a line that UBSan wrote, in a command built with it; or empty */
} pass_record;

/* A time-out counts only if it happens again. This makes the second try, and returns its trial.
 * It may be begun ahead, beside the first, with a made-up trial of the time-out and a `stop` in its
 * limits. */
typedef trial second_try(void *context, const failure *timed_out);

typedef struct {
    const plan *plan;
    run_limits limits;
    bool takes_only_sample; /* see is_in_sample */
    const plan
        *passed_before; /* with another seed, so small inputs that it shares are skipped; or NULL */
    bool goes_to_end;   /* past failures, so that the passes can be counted */
    bool *passed;       /* if not NULL, each run that passes is marked there */
    bool is_past_refusal; /* as an earlier search has found */
    /* Whether a wrong answer passes all the same; or NULL. Any thread may call it. */
    bool (*forgives)(void *context, const failure *wrong);
    second_try *try_again; /* NULL to try the same input again */
    void (*forget)(
        void *context); /* a second try that went unused; NULL if none may be begun ahead */
    void *context;
    /* The same program with no shortcut, and every open watched, for a second look at each failure.
     * NULL if that could show nothing more. */
    const tester *careful;
    run_shortcuts shortcuts; /* that the other runs take */
} search_request;

/* Of those that a failing run took, the ones that the careful run of its input does not blame. */
run_shortcuts shortcuts_left(run_shortcuts taken, const trial *careful);

typedef enum {
    ALL_PASSED,
    FOUND_FAILURE,
    MET_REFUSAL,  /* a run failed, and showed a refusal that no earlier run had got past */
    MET_SHORTCUT, /* a run failed for want of something; the trial is the careful one */
    CUT_SHORT     /* a run did not take place */
} search_ending;

typedef struct {
    search_ending ending;
    pass_record passes;
    failure first; /* the run that the ending is about; all zeros if all passed */
} search_result;

search_result run_plan(const tester *program, const search_request *asked);
