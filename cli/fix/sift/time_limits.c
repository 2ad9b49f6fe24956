#include "fix/sift/time_limits.h"

enum { NODES_IN_A_RUN = 40000 }; /* for which the time limit is meant */

/* Seconds. */
static const double usual_start_of_runtime = 0.1; /* taken where the source gave no measure */
static const double usual_start_of_binary = 0.005;
static const double saved_by_warmth =
    0.04;                                /* at least this much of a runtime's start is behind it */
static const double clock_ticks = 0.015; /* a timer of processor time is no finer */
static const double start_of_runner = 3; /* ample for a JVM on a busy machine */

/* Shares of the time limit, for an input of any size and for one that fills a run. Copies are not
 * optimised, so they get more than the whole. Those of a source that is too slow get less, since
 * most of them will use it all. */
static const double share_for_any_input = 0.2;
static const double share_for_full_run = 1.5;
static const double share_for_full_run_if_slow = 0.3;

static double start_of_copy(const sifter *about, bool is_warm) {
    double seconds = about->start_up;
    if (seconds <= 0) seconds = is_warm ? usual_start_of_runtime : usual_start_of_binary;
    if (!is_warm) return seconds;
    const double least = seconds / 4; /* the source's own work at its start */
    return seconds - saved_by_warmth > least ? seconds - saved_by_warmth : least;
}

static double seconds_for_work(const sifter *about, const quick_test *test) {
    /* Even a large array is filled once a case, so the cases count as well as their size. */
    const bool is_tiny = test->nodes <= FEW_NODES && count_tokens(&test->file.expected) <= 2;
    if (is_tiny) return clock_ticks;
    if (test->nodes <= FEW_NODES) return 4 * clock_ticks;
    const double for_full_run =
        about->is_too_slow ? share_for_full_run_if_slow : share_for_full_run;
    const double share =
        share_for_any_input + for_full_run * (double)test->nodes / (double)NODES_IN_A_RUN;
    return share * about->settings->limits.seconds;
}

run_limits limits_of_copy(const sifter *about, bool is_warm, const quick_test *test) {
    enum { TIGHT_MB = 512, TIGHT_STACK_KIB = 1024, MODEST_STACK_KIB = 32 * 1024 };
    run_limits limits = about->settings->limits;
    limits.seconds = 2 * start_of_copy(about, is_warm) + seconds_for_work(about, test);
    if (!limits.memory_kib && test->nodes <= FEW_NODES) limits.memory_kib = TIGHT_MB * 1024;
    /* An endless recursion takes long to fill a large stack. Only C and C++ keep arrays there. */
    if (test->nodes <= FEW_NODES && is_warm) limits.stack_kib = TIGHT_STACK_KIB;
    else if (test->nodes < NODES_IN_A_RUN / 8 && limits.stack_kib > MODEST_STACK_KIB)
        limits.stack_kib = MODEST_STACK_KIB;
    return limits;
}

run_limits limits_of_runner(run_limits of_copy, size_t copies) {
    run_limits limits = of_copy;
    limits.seconds = start_of_runner + 2 * of_copy.seconds * (double)copies;
    limits.memory_kib = 2 * of_copy.memory_kib;
    return limits;
}
