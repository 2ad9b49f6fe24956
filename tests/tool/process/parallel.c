/* The pool, with tasks that only count themselves. */
#include "process/parallel.h"

#include <stdatomic.h>
#include <unistd.h>

#include "check.h"

enum { JOBS = 4, SOLUTIONS = 9, RUNS = 50 };

static job_pool pool = {.jobs = JOBS};
static atomic_int running, most_running, done, last_solutions_runs, most_for_last;

static void note_most(atomic_int *most, int now) {
    for (int seen = *most; now > seen && !atomic_compare_exchange_weak(most, &seen, now);) continue;
}

static bool fake_run(void *is_last, uint64_t index) {
    (void)index;
    note_most(&most_running, ++running);
    if (is_last) note_most(&most_for_last, ++last_solutions_runs);
    usleep(200);
    if (is_last) last_solutions_runs--;
    running--;
    done++;
    /* The last solution has runs enough to outlast the others. */
    return !is_last || most_for_last < JOBS;
}

static bool fake_solution(void *context, uint64_t index) {
    (void)context;
    const bool is_last = index == SOLUTIONS - 1;
    in_parallel(&pool, is_last ? 20000 : RUNS, fake_run, is_last ? &pool : NULL);
    return true;
}

TEST(a_class_shares_the_slots_and_its_last_solution_gets_them_all) {
    in_parallel(&pool, SOLUTIONS, fake_solution, NULL);
    CHECK(done > (SOLUTIONS - 1) * RUNS && !pool.lent);
    CHECK(most_running == JOBS && most_for_last == JOBS);
}
