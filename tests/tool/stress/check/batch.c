/* A batch of fake checks. */
#include "stress/check/batch.h"

#include <stdatomic.h>
#include <unistd.h>

#include "check.h"

enum { COUNT = 40, INTERRUPTED = 7 };

static atomic_size_t begun;
static size_t order[COUNT], taken, begun_at_first_turn;

static outcome fake_check(void *context, size_t index) {
    begun++;
    if (context && index % 3 == 0) usleep(2000);
    return (outcome){.message = xformat("%zu", index), .was_interrupted = index == INTERRUPTED};
}

static bool take(void *context, size_t index, outcome *result) {
    (void)context;
    if (!index) begun_at_first_turn = begun;
    order[taken++] = strtoul(result->message, NULL, 10);
    return true;
}

TEST(outcomes_are_handed_over_in_order_and_each_as_soon_as_its_turn_comes) {
    CHECK(check_all(&(job_pool){.jobs = 4}, &(batch){COUNT, "uneven", fake_check, take, NULL}) ==
          COUNT - 1);
    for (size_t i = 0; i < COUNT - 1; i++) CHECK(order[i] == i + (i >= INTERRUPTED));
    begun = taken = 0;
    check_all(&(job_pool){.jobs = 1}, &(batch){COUNT, NULL, fake_check, take, NULL});
    CHECK(begun_at_first_turn == 1);
}
