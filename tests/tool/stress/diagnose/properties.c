/* Search, reduce and diagnose together, on programs of every verdict, alone and mixed. */
#include "cases/convert.h"
#include "check.h"
#include "faulty.h"

enum { SEEDS = SINGLE_FAULTS + 100 };

static const run_limits limits = {2, .memory_kib = 1 << 20, .stack_kib = 8192};

/* Whether the fake, given the tree again under the real limits, does what was observed. */
static bool is_true(const tester *program, const draft *tree, probe claimed) {
    if (!tree->node || !is_conclusive(claimed.behaviour)) return true;
    const case_list alone = only_case(tree);
    test_file file = test_file_of(&alone, program->problem);
    trial tried = try_file(program, &file, limits);
    const bool is = behaviour_of(&tried, &file.expected) == claimed.behaviour;
    trial_release(&tried);
    test_file_release(&file);
    return is;
}

static bool has_fault(uint32_t trigger, uint64_t above, uint64_t up_to) {
    for (size_t i = 0; i < faulty.count; i++) {
        const uint64_t bound = faulty.faults[i].bound * (trigger == FROM_ANSWER ? 100 : 1);
        if (faulty.faults[i].trigger == trigger && bound > above && bound <= up_to) return true;
    }
    return false;
}

/* Whether the program was made with a fault of the kind found, and with the threshold found. */
static bool has_that_fault(const fw_problem_def *problem, const diagnosis *found) {
    const draft *const right = &found->seen.twin.tree, *const wrong = &found->seen.beyond.tree;
    if (is_of_kind(found, "size") && !found->seen.is_threshold)
        return has_fault(FROM_SIZE, 0, UINT64_MAX);
    if (is_of_kind(found, "size"))
        return has_fault(FROM_SIZE, size_with(problem, draft_forks(right)),
                         size_with(problem, draft_forks(wrong)) + 1);
    if (is_of_kind(found, "depth"))
        return has_fault(FROM_DEPTH, draft_depth(right), draft_depth(wrong));
    if (is_of_kind(found, "magnitude"))
        return has_fault(FROM_ANSWER, draft_answer(right, problem), draft_answer(wrong, problem));
    if (is_of_kind(found, "leftover")) return has_fault(ON_LATER_CASES, 0, UINT64_MAX);
    if (is_of_kind(found, "numbering")) return has_fault(ON_ODD_NUMBERING, 0, UINT64_MAX);
    if (is_of_kind(found, "smallest")) return has_fault(ON_SMALLEST, 0, UINT64_MAX);
    if (is_of_kind(found, "always")) return has_fault(ON_EVERY_CASE, 0, UINT64_MAX);
    return true;
}

static void check_evidence(const tester *program, const diagnosis *found, const char *story) {
    const evidence *const seen = &found->seen;
    const observation *const all[] = {&seen->twin, &seen->other, &seen->beyond, &seen->right_again,
                                      &seen->shallow};
    for (size_t i = 0; i < FW_COUNT(all); i++)
        CHECK_ON(story, is_true(program, &all[i]->tree, all[i]->probe));
    for (size_t i = 0; i < seen->small_trees.count; i++)
        CHECK_ON(story, is_true(program, &seen->small_trees.item[i], seen->on_small[i]));
    CHECK_ON(story, !seen->twin.tree.node == !is_of_kind(found, KINDS_WITH_A_TWIN));
    CHECK_ON(story, !seen->twin.tree.node || seen->twin.probe.behaviour == RIGHT);
    CHECK_ON(story, !seen->other.tree.node || faulty.count > 1);
    CHECK_ON(story, has_that_fault(program->problem, found));
}

static size_t failures, named;

static void check_seed(uint64_t seed, const fw_problem_def *problem) {
    draw_faults(seed, problem);
    fake state = {.solve = faulty_answer};
    const tester program = fake_tester(&state, problem, 1);
    plan inputs = plan_make(problem, seed, problem->has_cases ? 16 : 0);
    finding searched = find_counterexample(&program, &inputs, limits);
    plan_release(&inputs);
    if (searched.ending != FOUND_FAILURE) return;
    diagnosis found = diagnose(&(program_under_test){.program = &program}, &searched.example);
    const phrase story = phrase_of("seed %u of %s: %s", (unsigned)seed, problem->name,
                                   told(&found, &searched.example, problem, THE_AUTHOR));
    failures++;
    named += !is_of_kind(&found, "unknown");
    check_evidence(&program, &found, story.text);
    trial again = try_cases(&program, &searched.example.cases, limits);
    const bool repeats = again.verdict == searched.example.trial.verdict && !has_passed(&again);
    trial_release(&again);
    diagnosis_release(&found);
    counterexample_release(&searched.example);
    CHECK_ON(story.text, repeats);
}

TEST(every_count_threshold_and_twin_of_a_diagnosis_is_true_of_the_program) {
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        for (fw_problem id = FW_REVENGE; id <= FW_STROLL; id++)
            check_seed(seed, fw_problem_def_of(id));
    /* Saying nothing would be true as well. */
    CHECK(failures > 3 * SEEDS / 2 && named > 2 * failures / 3);
}
