/* The search alone, against fake programs. */
#include "check.h"
#include "fake.h"

static int64_t wrong_at_full_size(const fake_case *c) {
    return right_answer(c) + (c->size == 1000);
}

TEST(one_call_says_whether_a_program_passes_the_whole_plan) {
    plan inputs = plan_make(&fw_stroll, 1, 0);
    fake right = {.solve = right_answer}, wrong = {.solve = wrong_at_full_size};
    const tester passing = fake_tester(&right, &fw_stroll, 3),
                 failing = fake_tester(&wrong, &fw_stroll, 3);
    failure found = {0};
    CHECK(passes_plan(&passing, &inputs, WHOLE_PLAN, usual_limits, &found) &&
          right.runs == inputs.runs);
    CHECK(!passes_plan(&failing, &inputs, WHOLE_PLAN, usual_limits, &found));
    CHECK(cases_size(&found.cases, &fw_stroll).total == 1000);
    failure_release(&found);
    plan_release(&inputs);
}

static int64_t runaway(const fake_case *c) {
    c->facts->peak_kib = c->limits->memory_kib ? c->limits->memory_kib + 1 : UINT64_MAX;
    return right_answer(c);
}

TEST(with_no_memory_limit_a_run_is_stopped_at_two_gigabytes) {
    finding found = search_fake(&(fake){.solve = runaway}, &fw_stroll, 1);
    CHECK(found.example.trial.verdict == VERDICT_MEMORY_LIMIT &&
          found.example.trial.run.facts.peak_kib == (2 << 20) + 1);
    counterexample_release(&found.example);
}
