/* Search, reduce and diagnose together, on programs of every verdict, alone and mixed. */
#include "check.h"
#include "faulty.h"

enum { SEEDS = SINGLE_FAULTS + 100 };

static const run_limits limits = {2, .memory_kib = 1 << 20, .stack_kib = 8192};

static void check_seed(uint64_t seed, const fw_problem_def *problem, size_t *failures) {
    draw_faults(seed, problem);
    fake state = {.solve = faulty_answer};
    const tester program = fake_tester(&state, problem, 1);
    plan inputs = plan_make(problem, seed, problem->has_cases ? 16 : 0);
    finding searched = find_counterexample(&program, &inputs, limits);
    plan_release(&inputs);
    if (searched.ending != FOUND_FAILURE) return;
    ++*failures;
    diagnosis found = diagnose(&(program_under_test){.program = &program}, &searched.example);
    trial again = try_cases(&program, &searched.example.cases, limits);
    CHECK_ON(found.text,
             *found.text && again.verdict == searched.example.trial.verdict && !has_passed(&again));
    trial_release(&again);
    diagnosis_release(&found);
    counterexample_release(&searched.example);
}

TEST(every_faulty_program_gets_a_counterexample_and_a_diagnosis) {
    size_t failures = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        for (fw_problem id = FW_REVENGE; id <= FW_STROLL; id++)
            check_seed(seed, fw_problem_def_of(id), &failures);
    CHECK(failures > 3 * SEEDS / 2);
}
