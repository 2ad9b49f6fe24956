/* The one way in which search, reduce and diagnose reach the user's program: "try these cases under
 * these limits". Tests put a function in the program's place. */
#pragma once

#include "cases/write.h"
#include "judge/tokens.h"
#include "languages/fault.h"
#include "process/parallel.h"
#include "process/run.h"
#include "term/phrase.h"

typedef enum {
    VERDICT_PASSED,
    VERDICT_WRONG_ANSWER,
    VERDICT_RUN_TIME_ERROR,
    VERDICT_TIME_LIMIT,
    VERDICT_MEMORY_LIMIT,
    VERDICT_OUTPUT_LIMIT,
    /* Of a whole solution, never of one trial: */
    VERDICT_COMPILE_ERROR,
    VERDICT_NOT_RUN
} verdict;

/* As JSON spells it. */
const char *verdict_name(verdict given);

/* Of one trial: it ended by itself, with status 0, within its limits. */
static inline bool has_ended_normally(verdict given) {
    return given == VERDICT_PASSED || given == VERDICT_WRONG_ANSWER;
}

/* What a program's runs leave out to save time, until one fails for want of it. */
typedef struct {
    bool skips_site; /* see can_skip_site */
    call_watch watch;
} run_shortcuts;

typedef struct {
    run_record run;
    phrase output_file;   /* the file that run.output was taken from; or empty */
    fault crash;          /* as its language reports one on standard error; or all zeros */
    verdict verdict;      /* only if the run took place */
    bool shows_refusal;   /* by the sandbox, whether or not the program then failed */
    bool may_lack_room;   /* it wrote a file where less is free than a run may use */
    size_t right_answers; /* tokens that matched before the first that did not */
} trial;

/* `total` is 0 if it is not known. */
typedef void progress_listener(const char *doing, uint64_t done, uint64_t total);

typedef struct {
    const fw_problem_def *problem;
    job_pool *pool; /* each of its threads may call `run` */
    void *context;
    /* Fills in a trial's fields, but for `verdict` and `right_answers`. */
    trial (*run)(void *context, const text *input, const run_limits *limits);
    double (*now)(void *context);
    progress_listener *progress; /* or NULL */
} tester;

enum { DEFAULT_SECONDS = 2 };          /* the time limit where none is given */
enum { AMPLE_STACK_KIB = 256 * 1024 }; /* what a source gets, as on a generous judge */
enum { RUNAWAY_MB = 2048 };            /* the memory limit where none is given */
enum { OUTPUT_ALLOWANCE_MB = 8 }; /* what a program may print beyond twice the expected output */

/* Adds to *right_answers those that match before the first that does not. */
bool has_same_tokens(const text *expected, const text *output, size_t *right_answers);

trial try_file(const tester *program, const test_file *file, run_limits limits);
trial try_cases(const tester *program, const case_list *cases, run_limits limits);

/* Of one that took place. */
trial trial_copy(const trial *original);

static inline void trial_release(trial *tried) { run_record_release(&tried->run); }

static inline bool took_place(const trial *tried) {
    return tried->run.facts.progress == RUN_TOOK_PLACE;
}

static inline bool has_passed(const trial *tried) {
    return took_place(tried) && tried->verdict == VERDICT_PASSED;
}

static inline bool has_timed_out(const trial *tried) {
    return took_place(tried) && tried->verdict == VERDICT_TIME_LIMIT;
}

static inline void tell_progress(const tester *program, const char *doing, uint64_t done,
                                 uint64_t total) {
    if (program->progress) program->progress(doing, done, total);
}
