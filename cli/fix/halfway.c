#include "fix/halfway.h"

#include "fix/quick_tests.h"

typedef enum {
    THE_CHOICE,
    THE_HABIT,
    THE_TRAPS,
    THE_OWN_TERM,
    FIRST_FACTOR,
    SECOND_FACTOR,
    FIRST_CONSTANT,
    SECOND_CONSTANT,
    THE_LEAF,
    THE_OFFSET,
    PARTS_OF_A_RULE
} part_of_a_rule;

static rule with_part_mended(rule made, const rule *right, part_of_a_rule mended) {
    switch (mended) {
    case THE_CHOICE: made.choice = right->choice; break;
    case THE_HABIT: made.habit = right->habit; break;
    case THE_TRAPS:
        made.weight = right->weight;
        made.traps_side = right->traps_side;
        break;
    case THE_OWN_TERM: made.own = right->own; break;
    case FIRST_FACTOR: made.factor[0] = right->factor[0]; break;
    case SECOND_FACTOR: made.factor[1] = right->factor[1]; break;
    case FIRST_CONSTANT: made.constant[0] = right->constant[0]; break;
    case SECOND_CONSTANT: made.constant[1] = right->constant[1]; break;
    case THE_LEAF: made.leaf = right->leaf; break;
    case THE_OFFSET: made.offset = right->offset; break;
    case PARTS_OF_A_RULE: break;
    }
    return made;
}

halfway_rules rules_between(const rule *wrong, const fw_problem_def *problem) {
    const rule right = right_rule(problem);
    const uint64_t of_wrong = fingerprint_by_rule(wrong, problem);
    part_of_a_rule wrong_parts[MOST_WRONG_PARTS];
    uint32_t count = 0;
    for (part_of_a_rule each = 0; each < PARTS_OF_A_RULE && count < MOST_WRONG_PARTS; each++) {
        const rule mended = with_part_mended(*wrong, &right, each);
        if (fingerprint_by_rule(&mended, problem) != of_wrong) wrong_parts[count++] = each;
    }
    halfway_rules made = {.count = 0};
    for (uint32_t chosen = 1; chosen < 1u << count; chosen++, made.count++) {
        rule mended = *wrong;
        for (uint32_t i = 0; i < count; i++) {
            if (!(chosen >> i & 1)) continue;
            mended = with_part_mended(mended, &right, wrong_parts[i]);
            made.item[made.count].nearness += 1.0 / count;
        }
        made.item[made.count].fingerprint = fingerprint_by_rule(&mended, problem);
    }
    return made;
}

double nearness_of(const halfway_rules *self, uint64_t fingerprint) {
    double nearness = 0;
    for (size_t i = 0; i < self->count; i++)
        if (self->item[i].fingerprint == fingerprint && self->item[i].nearness > nearness)
            nearness = self->item[i].nearness;
    return nearness;
}
