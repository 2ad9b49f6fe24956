/* The inputs of the parts, against their promises and against wrong rules. */
#include "judge/parts.h"

#include "cases/convert.h"
#include "check.h"
#include "problems/table.h"
#include "stress/diagnose/rule.h"

enum { SEEDS = 20 };
static const fw_problem_def *const both[] = {&fw_revenge, &fw_stroll};

static bool keeps_its_promise(mark_part part, const case_list *cases,
                              const fw_problem_def *problem) {
    const input_size size = cases_size(cases, problem);
    const uint64_t answer = draft_answer(cases->item, problem);
    const bool is_revenge = problem == &fw_revenge;
    const bool has_few_hunters =
        !is_revenge || (draft_most_traps(cases->item) <= 2 && answer < 32768);
    bool has_one_room = false;
    for (size_t i = 0; i < cases->count; i++) has_one_room |= cases->item[i].count == 1;
    if (part == CASES_PART) return size.cases > 3 && size.largest <= 63 && has_one_room;
    if (size.cases != 1) return false;
    switch (part) {
    case SIZE_PART:
        return size.total == (is_revenge ? 19999 : 1000) && size.depth <= 17 && has_few_hunters;
    case DEPTH_PART:
        return has_few_hunters && size.total == (is_revenge ? 4999 : 400) &&
               size.depth >= (is_revenge ? 2000 : 300) && size.depth < (is_revenge ? 2020 : 320);
    case MAGNITUDE_PART: return answer >= 200000000 && size.total < 10000 && size.depth < 60;
    default: return size.total >= 3 && size.total <= 63 && size.depth <= 10 && has_few_hunters;
    }
}

TEST(each_part_stretches_one_thing_and_the_shares_add_up) {
    for (size_t i = 0; i < FW_COUNT(both); i++) {
        uint32_t percent = 0;
        size_t runs = 0;
        for (mark_part part = 0; part < MARK_PARTS; part++) {
            percent += terms_of_part(part, both[i])->percent;
            runs += count_part_inputs(part, both[i]);
            for (size_t n = 0; n < SEEDS * count_part_inputs(part, both[i]); n++) {
                case_list cases = input_of_part(part, n / SEEDS, both[i], n % SEEDS);
                const bool keeps = keeps_its_promise(part, &cases, both[i]);
                cases_release(&cases);
                CHECK_ON(phrase_of("%s %s %zu", both[i]->name, name_of_part(part), n).text, keeps);
            }
        }
        CHECK(percent == 100 && runs <= 24);
    }
}

enum { CHANGES = 48 };

/* One of the ways in which a rule can differ from the right one. */
static void change(rule *wrong, uint32_t way) {
    enum { GREEDY_WAYS = 4 * GREEDY_KEYS };
    int64_t *const numbers[] = {&wrong->weight,    &wrong->own,         &wrong->factor[0],
                                &wrong->factor[1], &wrong->constant[0], &wrong->constant[1],
                                &wrong->leaf};
    if (way < GREEDY_WAYS) {
        wrong->choice = CHOOSE_GREEDILY;
        wrong->key = (greedy_key)(way / 4);
        wrong->prefers_more = way % 2;
        wrong->tie_side = way / 2 % 2;
    } else if ((way -= GREEDY_WAYS) < CHOOSE_GREEDILY) {
        wrong->choice = (choice)way;
    } else if ((way -= CHOOSE_GREEDILY) < NO_TRAPS_MEANS_LEAF) {
        wrong->habit = (leaf_habit)(way + 1);
    } else {
        way -= NO_TRAPS_MEANS_LEAF;
        *numbers[way / 2] += way % 2 ? 1 : -1;
    }
}

typedef struct {
    sample item[MOST_PART_INPUTS];
    size_t count;
} sample_set;

/* Less those that are too large for a sample, which can only catch more. */
static sample_set small_part_of(const fw_problem_def *problem, uint64_t seed) {
    sample_set made = {.count = 0};
    for (size_t i = 0; i < count_part_inputs(SMALL_PART, problem); i++) {
        case_list cases = input_of_part(SMALL_PART, i, problem, seed);
        if (draft_forks(cases.item) <= MOST_SAMPLE_FORKS) {
            made.item[made.count] = sample_of(cases.item);
            made.item[made.count++].printed = (int64_t)draft_answer(cases.item, problem);
        }
        cases_release(&cases);
    }
    return made;
}

/* A rule that passes on every seed is the right one in other words. */
TEST(no_wrong_rule_passes_the_small_part_on_any_seed) {
    static sample_set sets[SEEDS];
    for (size_t i = 0; i < FW_COUNT(both); i++) {
        uint32_t wrong_rules = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) sets[seed] = small_part_of(both[i], seed + 1);
        for (uint32_t way = 0; way < CHANGES; way++) {
            rule wrong = right_rule(both[i]);
            change(&wrong, way);
            uint32_t seeds_failed = 0;
            for (const sample_set *set = sets; set < sets + SEEDS; set++) {
                bool fails = false;
                for (size_t k = 0; k < set->count; k++)
                    fails |= apply_rule(&wrong, &set->item[k]) != set->item[k].printed;
                seeds_failed += fails;
            }
            CHECK_ON(phrase_of("%s, %s (%u): %u", both[i]->name, formula_of(&wrong, both[i]).text,
                               way, seeds_failed)
                         .text,
                     seeds_failed % SEEDS == 0);
            wrong_rules += seeds_failed == SEEDS;
        }
        CHECK(wrong_rules > CHANGES / 2);
    }
}
