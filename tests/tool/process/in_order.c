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
    do_in_order(&(job_pool){.jobs = 4}, &(ordered_jobs){COUNT, "uneven", make, take, NULL});
    CHECK(taken == COUNT);
    for (size_t i = 0; i < COUNT; i++) CHECK(order[i] == i);
    begun = taken = 0;
    do_in_order(&(job_pool){.jobs = 1}, &(ordered_jobs){COUNT, NULL, make, take, NULL});
    CHECK(begun_at_first_turn == 1);
}
