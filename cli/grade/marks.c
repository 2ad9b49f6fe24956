#include "grade/marks.h"

#include <inttypes.h>

bool can_be_marked(const outcome *result) {
    if (result->verdict == VERDICT_NOT_RUN || result->verdict == VERDICT_COMPILE_ERROR)
        return false;
    return !result->failure || !result->failure->diagnosis.mistake->answers_nothing;
}

bool has_any_part(const part_results *parts) {
    for (mark_part part = 0; part < MARK_PARTS; part++)
        if (parts->of[part] != PART_LEFT_OUT) return true;
    return false;
}

share share_of_part(const part_results *parts, mark_part part, const fw_problem_def *problem) {
    share made = {.earned = terms_of_part(part, problem)->percent};
    for (mark_part other = 0; other < MARK_PARTS; other++)
        if (parts->of[other] != PART_LEFT_OUT)
            made.possible += terms_of_part(other, problem)->percent;
    return made;
}

share share_earned(const part_results *parts, const fw_problem_def *problem) {
    share made = {.possible = share_of_part(parts, SMALL_PART, problem).possible};
    if (parts->of[SMALL_PART] == PART_FAILED) return made;
    for (mark_part part = 0; part < MARK_PARTS; part++)
        if (parts->of[part] == PART_PASSED) made.earned += terms_of_part(part, problem)->percent;
    return made;
}

phrase points_for(share earned, uint64_t hundredths) {
    const uint64_t got = (2 * hundredths * earned.earned + earned.possible) / (2 * earned.possible);
    if (got % 100 == 0) return phrase_of("%" PRIu64, got / 100);
    if (got % 10 == 0) return phrase_of("%" PRIu64 ".%" PRIu64, got / 100, got % 100 / 10);
    return phrase_of("%" PRIu64 ".%02" PRIu64, got / 100, got % 100);
}
