#include "fix/edits/bounds.h"

#include "problems/table.h"

static void add_count(bound_list *bounds, uint64_t value) {
    bounds->item[bounds->count++] = (problem_bound){.value = value, .is_a_count = true};
}

static void add_infinity(bound_list *bounds, uint64_t value) {
    bounds->item[bounds->count++] = (problem_bound){.value = value, .is_a_count = false};
}

bound_list bounds_of(const fw_problem_def *problem) {
    bound_list bounds = {.count = 0};
    while (problem->statement_answer >> bounds.levels_that_count) bounds.levels_that_count++;
    if (problem->has_traps) add_count(&bounds, bounds.levels_that_count);
    add_count(&bounds, problem->statement_size);
    /* Leaves that have no number of their own, and then a list with two entries for each node. */
    if (!problem->numbers_leaves) add_count(&bounds, 2 * problem->statement_size);
    add_count(&bounds, 2 * bounds.item[bounds.count - 1].value);
    if (problem->has_traps) add_count(&bounds, FW_STATEMENT_TRAPS);

    /* The two that people write, for 32 bits and for 64. */
    const uint64_t billion = 1000000000;
    bounds.above_any_answer = problem->statement_answer < billion ? billion : billion * billion;
    if (bounds.above_any_answer == billion) add_infinity(&bounds, billion);
    add_infinity(&bounds, billion * billion);
    return bounds;
}
