#include "fix/halfway.h"

#include "check.h"
#include "fix/quick_tests.h"
#include "problems/table.h"

TEST(to_mend_one_of_two_parts_of_a_rule_is_half_the_way) {
    const rule right = right_rule(&fw_revenge);
    rule half = right;
    half.choice = CHOOSE_MAX;
    rule wrong = half;
    wrong.offset = -1;
    rule worse = wrong;
    worse.offset = -2;
    const halfway_rules rules = rules_between(&wrong, &fw_revenge);
    CHECK(nearness_of(&rules, fingerprint_by_rule(&half, &fw_revenge)) == 0.5);
    CHECK(nearness_of(&rules, fingerprint_by_rule(&wrong, &fw_revenge)) == 0);
    CHECK(nearness_of(&rules, fingerprint_by_rule(&worse, &fw_revenge)) == 0);

    test_list graded;
    graded_tests_open(&graded, &fw_revenge);
    uint64_t of_right_answers = 0;
    for (const quick_test *test = graded.item; test < graded.item + graded.count; test++) {
        const reply made = reply_of(&test->file, whole_of(&test->file.expected), true);
        of_right_answers = fingerprint_with(of_right_answers, &made);
    }
    tests_release(&graded);
    CHECK(nearness_of(&rules, of_right_answers) == 1);
}
