/* Jobs that end out of order. */
#include "process/in_order.h"

#include <stdatomic.h>
#include <unistd.h>

#include "check.h"
#include "term/memory.h"

enum { COUNT = 40 };

static atomic_size_t begun;
static size_t order[COUNT], taken, begun_at_first_turn;

static void *make(void *context, size_t index) {
    begun++;
    if (context && index % 3 == 0) usleep(2000);
    return xformat("%zu", index);
}

static bool take(void *context, size_t index, void *result) {
    (void)context;
    if (!index) begun_at_first_turn = begun;
    order[taken++] = strtoul(result, NULL, 10);
    free(result);
    return true;
}

TEST(results_are_handed_over_in_order_and_each_as_soon_as_its_turn_comes) {
    do_in_order(&(job_pool){.jobs = 4},
                &(ordered_jobs){.count = COUNT, .context = "uneven", .make = make, .take = take});
    CHECK(taken == COUNT);
    for (size_t i = 0; i < COUNT; i++) CHECK(order[i] == i);
    begun = taken = 0;
    do_in_order(&(job_pool){.jobs = 1},
                &(ordered_jobs){.count = COUNT, .make = make, .take = take});
    CHECK(begun_at_first_turn == 1);
}

static size_t begun_before_preparing = SIZE_MAX;

static void prepare(void *context) {
    (void)context;
    begun_before_preparing = begun;
}

TEST(preparing_comes_first_and_takes_the_place_of_no_job) {
    begun = taken = 0;
    do_in_order(&(job_pool){.jobs = 1},
                &(ordered_jobs){.count = COUNT, .make = make, .take = take, .prepare = prepare});
    CHECK(begun_before_preparing == 0 && taken == COUNT && order[COUNT - 1] == COUNT - 1);
}
