/* The plan, the search and the reducing, against fake programs and a fake clock. */
#include <signal.h>

#include "cases/convert.h"
#include "check.h"
#include "fake.h"

static finding found;
static fake program;

static void search_for(fake_solver *solve, const fw_problem_def *problem, uint32_t jobs) {
    counterexample_release(&found.example);
    program = (fake){.solve = solve};
    found = search_fake(&program, problem, jobs);
}

TEST(what_is_tried_depends_on_neither_the_clock_nor_the_jobs) {
    search_for(right_answer, &fw_revenge, 1);
    CHECK(found.ending == ALL_PASSED && found.passes.runs == 40 &&
          found.passes.largest_case == 19999);
    fake slow = {right_answer, .start_up = 1.9};
    CHECK(search_fake(&slow, &fw_revenge, 3).ending == ALL_PASSED);
    CHECK(slow.runs == program.runs && slow.digest == program.digest);
}

TEST(the_default_plans_are_whole_and_reach_the_limits_early) {
    for (fw_problem id = FW_REVENGE; id <= FW_STROLL; id++) {
        plan whole = plan_make(fw_problem_def_of(id), 7, 0),
             cut = plan_make(fw_problem_def_of(id), 7, 34);
        CHECK(whole.listed_count < whole.runs);
        for (plan_part part = 0; part < PLAN_PARTS; part++) CHECK(!plan_cuts_off(&whole, part));
        CHECK(!plan_cuts_off(&cut, PART_SMALL) && plan_cuts_off(&cut, PART_MIXED));
        uint64_t largest = 0;
        for (uint64_t run = 0; run < cut.runs; run++) {
            case_list cases = plan_input(&cut, run);
            const input_size size = cases_size(&cases, cut.problem);
            cases_release(&cases);
            CHECK(size.cases >= 1 && size.largest <= cut.problem->statement_size);
            if (size.largest > largest) largest = size.largest;
        }
        CHECK(largest == (id == FW_REVENGE ? 19999 : 1000));
        plan_release(&whole);
        plan_release(&cut);
    }
}

static int64_t wrong_after_case_1000(const fake_case *c) {
    return right_answer(c) + (c->index >= 1000);
}

TEST(the_long_file_is_always_tried) {
    fake slow = {wrong_after_case_1000, .start_up = 1.5};
    finding result = search_fake(&slow, &fw_revenge, 2);
    CHECK(result.ending == FOUND_FAILURE && result.example.size.cases >= 1001);
    counterexample_release(&result.example);
}

static int64_t wrong_on_some_sizes(const fake_case *c) {
    return right_answer(c) + (c->size % 7 == 6);
}

TEST(the_failure_found_does_not_depend_on_the_jobs) {
    search_for(wrong_on_some_sizes, &fw_stroll, 1);
    const uint64_t run = found.example.found_on_run, size = found.example.size.total;
    CHECK(found.ending == FOUND_FAILURE && size % 7 == 6);
    for (uint32_t jobs = 2; jobs < 20; jobs++) {
        search_for(wrong_on_some_sizes, &fw_stroll, jobs);
        CHECK(found.example.found_on_run == run && found.example.size.total == size);
    }
}

static int64_t slow_once(const fake_case *c) {
    if (c->run == 5) c->facts->seconds = 3;
    return right_answer(c);
}

static int64_t slow_once_and_wrong(const fake_case *c) { return slow_once(c) + (c->size > 100); }
static int64_t slow_once_where_wrong(const fake_case *c) {
    return slow_once(c) + (c->run >= 5 && c->size >= 4);
}

TEST(a_time_out_that_does_not_repeat_is_no_verdict_and_hides_none) {
    search_for(slow_once, &fw_stroll, 1);
    CHECK(found.ending == ALL_PASSED && found.passes.stray_timeouts == 1 &&
          found.passes.runs == 72);
    search_for(slow_once_and_wrong, &fw_stroll, 1);
    CHECK(found.example.trial.verdict == VERDICT_WRONG_ANSWER && found.example.size.total == 101);
    search_for(slow_once_where_wrong, &fw_stroll, 1);
    CHECK(found.example.trial.verdict == VERDICT_WRONG_ANSWER && found.example.found_on_run == 6);
    CHECK(found.passes.stray_timeouts == 1 && found.example.size.total == 4);
}

static int64_t exponential(const fake_case *c) {
    const uint32_t depth = depth_of(c);
    c->facts->seconds += depth < 60 ? (double)(UINT64_C(1) << depth) / 1e9 : 1e9;
    return right_answer(c);
}

static int64_t hunter_by_hunter(const fake_case *c) {
    c->facts->seconds += (double)right_answer(c) / 2e7;
    return right_answer(c);
}

TEST(a_time_out_takes_few_time_limits_and_is_never_called_minimal) {
    search_for(exponential, &fw_stroll, 1);
    CHECK(found.example.trial.verdict == VERDICT_TIME_LIMIT &&
          found.example.ending != REDUCED_MINIMAL);
    CHECK(found.example.size.depth >= 31 && found.example.size.total < 100 &&
          program.clock < 4 * 2);
    search_for(hunter_by_hunter, &fw_revenge, 1);
    CHECK(found.example.trial.verdict == VERDICT_TIME_LIMIT);
    uint64_t hunters = 0;
    for (size_t i = 0; i < found.example.cases.count; i++)
        hunters += draft_answer(&found.example.cases.item[i], &fw_revenge);
    CHECK(hunters > 39000000 && program.clock < 5 * 2);
}

static uint32_t slow_passes;

static int64_t exponential_and_counted(const fake_case *c) {
    const int64_t answer = exponential(c);
    const bool is_shrinking = c->limits->seconds < 0.1;
    slow_passes +=
        is_shrinking && c->facts->seconds > 0.016 && c->facts->seconds < c->limits->seconds;
    return answer;
}

TEST(shrinking_stops_at_the_first_short_chain_that_is_slow_but_ends) {
    search_for(exponential_and_counted, &fw_revenge, 1);
    CHECK(found.example.trial.verdict == VERDICT_TIME_LIMIT && slow_passes == 1);
    /* 2^31 nanoseconds are just over the limit, and an input grows back by half. */
    CHECK(found.example.size.depth >= 31 && found.example.size.depth <= 47);
}

TEST(a_second_try_does_not_time_the_small_mazes_that_an_earlier_one_has) {
    fake slow = {.solve = hunter_by_hunter};
    const tester tested = fake_tester(&slow, &fw_revenge, 1);
    plan inputs = plan_make(&fw_revenge, 1, 0);
    search_result searched =
        run_plan(&tested, &(search_request){.plan = &inputs, .limits = usual_limits});
    reducer reducing = {0};
    uint64_t runs[2], sizes[2];
    for (size_t i = 0; i < 2; i++) {
        trial second = try_again_smaller(&reducing, &tested, &searched.first);
        runs[i] = reducing.example.more_runs;
        sizes[i] = reducing.example.size.total;
        trial_release(&second);
        forget_smaller(&reducing);
    }
    /* The smallest maze, for the time that a start takes, and the slow one. */
    CHECK(runs[0] > 2 && runs[1] == 2 && sizes[0] == sizes[1]);
    failure_release(&searched.first);
    plan_release(&inputs);
}

static int64_t two_crashes(const fake_case *c) {
    if (c->size >= 500) c->facts->signal_number = SIGSEGV;
    else if (c->size >= 100) c->facts->exit_status = 3;
    return right_answer(c);
}

TEST(shrinking_keeps_the_same_signal) {
    search_for(two_crashes, &fw_stroll, 1);
    CHECK(found.example.trial.run.facts.signal_number == SIGSEGV &&
          found.example.size.total == 500);
}

TEST(brief_shrinking_stops_after_a_second_with_an_input_that_still_fails) {
    plan inputs = plan_make(&fw_stroll, 1, 0);
    double spent[2];
    for (size_t is_brief = 0; is_brief < 2; is_brief++) {
        fake slow = {.solve = two_crashes, .start_up = 0.1};
        const tester tested = fake_tester(&slow, &fw_stroll, 1);
        search_result searched =
            run_plan(&tested, &(search_request){.plan = &inputs, .limits = usual_limits});
        const double start = slow.clock;
        counterexample example =
            counterexample_of(&(reducer){.is_brief = is_brief}, &tested, &searched.first);
        spent[is_brief] = slow.clock - start;
        CHECK(example.trial.run.facts.signal_number == SIGSEGV && example.size.total >= 500);
        counterexample_release(&example);
        failure_release(&searched.first);
    }
    /* The rest of the two seconds is for the reruns that show that it is not flaky. */
    CHECK(spent[false] > 5 && spent[true] < 2);
    plan_release(&inputs);
}

static int64_t wrong_once(const fake_case *c) { return right_answer(c) + (c->run == 3); }

static int64_t crashes_at_a_blurred_edge(const fake_case *c) {
    if (c->size > 60 || (c->size > 50 && c->run % 2)) c->facts->exit_status = 1;
    return right_answer(c);
}

TEST(a_flaky_failure_is_called_so_and_a_flaky_edge_is_backed_off_from) {
    search_for(wrong_once, &fw_stroll, 1);
    CHECK(found.ending == FOUND_FAILURE && found.example.ending == REDUCED_FLAKY);
    search_for(crashes_at_a_blurred_edge, &fw_stroll, 1);
    CHECK(found.example.ending == REDUCED_BACKED_OFF && found.example.size.total > 60);
}

static int64_t large_frames(const fake_case *c) {
    if (depth_of(c) * 100 > c->limits->stack_kib) c->facts->signal_number = SIGSEGV;
    return right_answer(c);
}

TEST(only_a_crash_that_a_larger_stack_mends_is_a_stack_overflow) {
    search_for(large_frames, &fw_stroll, 1);
    CHECK(found.example.size.depth == 82 && found.example.passing_stack_kib > 8192);
    search_for(two_crashes, &fw_stroll, 1);
    CHECK(!found.example.passing_stack_kib);
}

TEST(an_interruption_keeps_a_failure_and_invents_none) {
    for (uint64_t at = 1; at < 60; at++) {
        fake stopped = {two_crashes, .interrupt_at = at};
        finding result = search_fake(&stopped, &fw_stroll, 1);
        const bool is_sound =
            result.ending == CUT_SHORT
                ? at < 40
                : result.example.size.total >= 500 && result.example.ending == REDUCED_STOPPED;
        counterexample_release(&result.example);
        CHECK(is_sound);
    }
}

/* A float would lose it too. */
static int64_t loses_the_last_bit(const fake_case *c) {
    return right_answer(c) >> 24 ? right_answer(c) & ~1 : right_answer(c);
}

/* Wrong after a smaller case of 5 rooms or more; a crash after one as large, numbered otherwise. */
static int64_t leaves_state_behind(const fake_case *c) {
    static uint32_t size, root;
    const bool is_spoilt = c->index && size >= 5 && c->size > size;
    if (c->index && size == c->size && c->root != root) c->facts->signal_number = SIGSEGV;
    size = c->size;
    root = c->root;
    return right_answer(c) + is_spoilt;
}

/* A million hunters take a second, so that the plan's first time-out is a sum of many cases. */
static int64_t slow_hunters(const fake_case *c) {
    c->facts->seconds += (double)right_answer(c) / 1e6;
    return right_answer(c);
}

/* With full traps, 63 rooms give 3,100,000, 511 give 25,500,000 and 1,023 give 51,100,000. */
TEST(a_counterexample_is_small_even_where_no_cut_makes_it_so) {
    search_for(loses_the_last_bit, &fw_revenge, 1);
    CHECK(found.example.size.total >= 511 && found.example.size.total < 700);
    search_for(leaves_state_behind, &fw_revenge, 1);
    CHECK(found.example.size.cases == 2 && found.example.size.total == 6);
    search_for(slow_hunters, &fw_revenge, 1);
    CHECK(found.example.size.cases == 1 && found.example.size.total == 63);
    search_for(hunter_by_hunter, &fw_revenge, 1);
    CHECK(found.example.size.cases == 1 && found.example.size.total == 1023);
}
