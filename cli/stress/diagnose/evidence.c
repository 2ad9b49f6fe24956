#include "stress/diagnose/evidence.h"

#include "stress/diagnose/loose_output.h"

size_t count_behaving(const evidence *seen, behaviour wanted) {
    size_t count = 0;
    for (size_t i = 0; i < seen->small_trees.count; i++)
        count += seen->on_small[i].behaviour == wanted;
    return count;
}

size_t count_with_result(const evidence *seen, probe_result wanted) {
    size_t count = 0;
    for (size_t i = 0; i < seen->small_trees.count; i++)
        count += seen->on_small[i].result == wanted;
    return count;
}

bool spares_small_trees(const evidence *seen) {
    return count_with_result(seen, PASS) && !count_with_result(seen, SAME_FAILURE) &&
           !count_behaving(seen, NOT_RUN);
}

bool prints_plain_answers(const evidence *seen) {
    for (size_t i = 0; i < seen->surveyed; i++)
        if (has_a_number(seen->on_small[i].behaviour) && !seen->on_small[i].is_plain) return false;
    return true;
}

bool never_prints_plain_answers(const evidence *seen) {
    for (size_t i = 0; i < seen->surveyed; i++)
        if (!has_a_number(seen->on_small[i].behaviour) || seen->on_small[i].is_plain) return false;
    return true;
}

bool never_changes_its_output(const evidence *seen) {
    for (size_t i = 0; i < seen->surveyed; i++)
        if (!has_a_number(seen->on_small[i].behaviour) ||
            seen->on_small[i].fingerprint != seen->on_small[0].fingerprint)
            return false;
    return count_behaving(seen, WRONG_NUMBER) > 1;
}

void observe(observation *kept, const draft *tree, probe tried) {
    const draft copy = draft_copy(tree);
    draft_release(&kept->tree);
    *kept = (observation){.tree = copy, .probe = tried};
}

behaviour behaviour_of(const trial *tried, const text *expected) {
    if (!took_place(tried)) return NOT_RUN;
    switch (tried->verdict) {
    case VERDICT_PASSED: return RIGHT;
    case VERDICT_RUN_TIME_ERROR: return CRASHED;
    case VERDICT_TIME_LIMIT: return TIMED_OUT;
    case VERDICT_MEMORY_LIMIT: return OVER_MEMORY;
    case VERDICT_OUTPUT_LIMIT: return OVER_OUTPUT;
    default: break;
    }
    if (!has_any_number(&tried->run.output)) return NO_NUMBER;
    return has_right_numbers(expected, &tried->run.output) ? MISPRINTED : WRONG_NUMBER;
}

void evidence_release(evidence *seen) {
    observation *const kept[] = {&seen->twin, &seen->other, &seen->beyond, &seen->right_again,
                                 &seen->shallow};
    for (size_t i = 0; i < FW_COUNT(kept); i++) draft_release(&kept[i]->tree);
    cases_release(&seen->small_trees);
}
