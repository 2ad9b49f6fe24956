/* The search alone, against fake programs. */
#include "check.h"
#include "fake.h"

static int64_t wrong_at_full_size(const fake_case *c) {
    return right_answer(c) + (c->size == 1000);
}

/* With the first input's failure released. */
static search_result search(fake *program, uint32_t jobs, bool goes_to_end) {
    plan inputs = plan_make(&fw_stroll, 1, 0);
    const tester tested = fake_tester(program, &fw_stroll, jobs);
    search_result result = run_plan(
        &tested,
        &(search_request){.plan = &inputs, .limits = usual_limits, .goes_to_end = goes_to_end});
    failure_release(&result.first);
    plan_release(&inputs);
    return result;
}

/* The 15 smallest farms and 16 small ones come first. Then 8 plain shapes, 4 wide ones, 2 combs and
 * 3 chains have 1,000 pastures, and so has one of the random mixes. */
enum { RUNS = 72, FIRST_FULL_SIZE = 31, OF_FULL_SIZE = 18 };

TEST(a_plan_runs_to_its_first_failure_or_to_its_end) {
    for (uint32_t jobs = 1; jobs <= 4; jobs++) {
        fake right = {.solve = right_answer};
        search_result result = search(&right, jobs, false);
        CHECK(result.ending == ALL_PASSED && result.passes.runs == RUNS && right.runs == RUNS);
        fake wrong = {.solve = wrong_at_full_size};
        result = search(&wrong, jobs, false);
        CHECK(result.ending == FOUND_FAILURE && result.first.run == FIRST_FULL_SIZE);
        CHECK(jobs > 1 || wrong.runs == FIRST_FULL_SIZE + 1);
        wrong = (fake){.solve = wrong_at_full_size};
        result = search(&wrong, jobs, true);
        CHECK(result.ending == FOUND_FAILURE && result.first.run == FIRST_FULL_SIZE);
        CHECK(result.passes.runs == RUNS - OF_FULL_SIZE && wrong.runs == RUNS);
    }
}

TEST(a_second_seed_skips_only_small_inputs_that_the_first_has_passed) {
    plan first = plan_make(&fw_stroll, 1, 0), second = plan_make(&fw_stroll, 2, 0);
    fake right = {.solve = right_answer};
    const tester tested = fake_tester(&right, &fw_stroll, 2);
    bool was_run[RUNS] = {false};
    const search_request asked = {
        .plan = &second, .limits = usual_limits, .passed_before = &first, .passed = was_run};
    CHECK(run_plan(&tested, &asked).ending == ALL_PASSED);
    for (uint64_t run = 0; run < RUNS; run++) {
        case_list one = plan_input(&first, run), other = plan_input(&second, run);
        test_file one_file = test_file_of(&one, &fw_stroll),
                  other_file = test_file_of(&other, &fw_stroll);
        const bool is_new = strcmp(one_file.input.bytes, other_file.input.bytes) != 0;
        CHECK(was_run[run] == (is_new || run >= FIRST_FULL_SIZE));
        test_file_release(&one_file);
        test_file_release(&other_file);
        cases_release(&one);
        cases_release(&other);
    }
    CHECK(!was_run[0] && right.runs < RUNS);
    plan_release(&first);
    plan_release(&second);
}

static int64_t slow_on_sixth_start(const fake_case *c) {
    c->facts->seconds += c->run == 5 ? 3 : 0;
    return right_answer(c);
}

static int64_t slow_at_full_size(const fake_case *c) {
    c->facts->seconds += c->size == 1000 ? 3 : 0;
    return right_answer(c);
}

TEST(a_time_out_counts_only_if_it_happens_twice) {
    for (uint32_t goes_to_end = 0; goes_to_end < 2; goes_to_end++) {
        const search_result result = search(&(fake){.solve = slow_on_sixth_start}, 2, goes_to_end);
        CHECK(result.ending == ALL_PASSED && result.passes.runs == RUNS &&
              result.passes.stray_timeouts == 1);
    }
    fake slow = {.solve = slow_at_full_size};
    const search_result result = search(&slow, 2, true);
    CHECK(result.first.trial.verdict == VERDICT_TIME_LIMIT && !result.passes.stray_timeouts);
    CHECK(slow.runs == RUNS + OF_FULL_SIZE);
}

TEST(a_run_that_does_not_take_place_outweighs_an_earlier_failure) {
    const search_result result =
        search(&(fake){.solve = wrong_at_full_size, .interrupt_at = 60}, 1, true);
    CHECK(result.ending == CUT_SHORT && result.first.run == 60);
}

TEST(a_refusal_is_no_verdict_unless_an_earlier_run_got_past_one) {
    for (uint32_t jobs = 1; jobs <= 4; jobs++) {
        CHECK(
            search(&(fake){.solve = wrong_at_full_size, .is_refused_from_size = 1000}, jobs, false)
                .ending == MET_REFUSAL);
        CHECK(search(&(fake){.solve = wrong_at_full_size, .is_refused_from_size = 3}, jobs, false)
                  .ending == FOUND_FAILURE);
    }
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
