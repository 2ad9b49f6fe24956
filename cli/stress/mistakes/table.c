#include "stress/mistakes/table.h"

extern const mistake colliding_keys, constant_failure, count_first, fails_by_depth,
    fails_by_magnitude, fails_by_size, fails_on_smallest, flaky_failure, leftover_state,
    needs_other_numbering, needs_plain_numbering, other_file, other_problem, simulation,
    unknown_cause, wrong_count, wrong_format, wrong_rule;

/* The first that is found wins, so the order matters. */
static const mistake *const mistakes[] = {
    /* With these, no experiment on the input would mean anything. */
    &flaky_failure,
    &other_file,
    /* Misread input can look like any of the rest. */
    &count_first,
    &other_problem,
    /* A mistake in printing would spoil every later experiment. */
    &wrong_count,
    &wrong_format,
    /* If no one case fails alone, this is it; if one does, it leaves that one to the rest. */
    &leftover_state,
    /* Before "always", which it looks like: the survey's trees are all plainly numbered. */
    &needs_other_numbering,
    &constant_failure,
    /* These spare ordinary small trees. The narrowest come first. */
    &fails_on_smallest,
    &needs_plain_numbering,
    &colliding_keys,
    &fails_by_size,
    &fails_by_depth,
    &simulation,
    &fails_by_magnitude,
    /* What is left when a small tree fails for no other reason. */
    &wrong_rule,
    &unknown_cause,
};

diagnosis diagnose(const program_under_test *tested, const counterexample *example) {
    return first_mistake_among(mistakes, tested, example);
}

const mistake *second_mistake_of(const diagnosis *found) {
    switch (found->second) {
    case ALSO_WRONG_RULE: return &wrong_rule;
    case ALSO_WRONG_FORMAT: return &wrong_format;
    case ALSO_TOO_FEW_ANSWERS: return &wrong_count;
    case ALSO_LEFTOVER_STATE: return &leftover_state;
    default: return NULL;
    }
}
