/* Each kind of diagnosis, and each control, against fake programs whose mistake is known. */
#include <inttypes.h>
#include <signal.h>

#include "check.h"
#include "fake.h"

#define TEXT told(&found, &searched.example, program.problem, THE_AUTHOR)
#define HINTS told(&found, &searched.example, program.problem, A_LEARNER)
#define FIRST(node) c->child[node][0]
#define SECOND(node) c->child[node][1]
#define SOLVER(name) static int64_t name(const fake_case *c)
#define RECURSIVE(name, leaf, fork)                                                                \
    static int64_t name##_below(const fake_case *c, uint32_t v) {                                  \
        if (c->is_stroll ? !v : !FIRST(v)) return leaf;                                            \
        const int64_t a = name##_below(c, FIRST(v)), b = name##_below(c, SECOND(v));               \
        const int64_t t = c->traps[v];                                                             \
        return (void)a, (void)b, (void)t, fork;                                                    \
    }                                                                                              \
    SOLVER(name) { return name##_below(c, c->root); }

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

RECURSIVE(no_plus_one, 0, t + least(2 * a, 2 * b))
RECURSIVE(sides_swapped, 0, t + least(2 * a + 1, 2 * b))
RECURSIVE(no_doubling, 0, t + least(a, b + 1))
RECURSIVE(takes_the_larger, 0, t - least(-2 * a, -2 * b - 1))
RECURSIVE(traps_doubled, 0, least(2 * (t + a), 2 * (t + b) + 1))
RECURSIVE(greedy_by_traps, 0, t + (c->traps[FIRST(v)] < c->traps[SECOND(v)] ? 2 * a : 2 * b + 1))
RECURSIVE(traps_squared, 0, t *t + least(2 * a, 2 * b + 1))
RECURSIVE(shortest_walk, 0, 1 + least(a, b))
RECURSIVE(counts_nodes, 1, 1 - least(-a, -b))
RECURSIVE(counts_forks, 0, 1 + a + b)
RECURSIVE(no_traps_is_treasure, 0, t ? t + least(2 * a, 2 * b + 1) : 0)
RECURSIVE(looks_only_at_d1, 0, FIRST(v) ? 1 - least(-a, -b) : 1)
RECURSIVE(one_inside_max, 0, -least(-a, -b - 1))
RECURSIVE(short_traps, 0, (int16_t)t + least(2 * a, 2 * b + 1))

SOLVER(crashes) { return c->facts->exit_status = 1, NO_ANSWER; }
SOLVER(hangs) { return c->facts->seconds = 99, NO_ANSWER; }
SOLVER(labels_cases) {
    return fprintf(c->out, "Case %u: %" PRId64 "\n", c->index + 1, right_answer(c)), NO_ANSWER;
}
SOLVER(labels_wrong_answers) {
    return fprintf(c->out, "Case 1: %" PRId64 "\n", no_plus_one(c)), NO_ANSWER;
}
SOLVER(runs_answers_together) { return fprintf(c->out, "%" PRId64, right_answer(c)), NO_ANSWER; }
SOLVER(first_case_only) { return c->index ? NO_ANSWER : right_answer(c); }
SOLVER(prints_the_sample) { return (void)c, 7; }
SOLVER(keeps_state) { return right_answer(c) + (c->index && c->size == 5); }
SOLVER(wrong_rule_keeps_state) { return no_plus_one(c) + (c->index && c->size > 9); }
SOLVER(keeps_state_wrong_rule) { return no_plus_one(c) + (c->index > 0); }
SOLVER(starts_at_room_one) { return right_below(c, 1); }
static int64_t sees_only_later_rooms(const fake_case *c, uint32_t v) {
    if (!FIRST(v)) return 0;
    return c->traps[v] + least(2 * (FIRST(v) > v ? sees_only_later_rooms(c, FIRST(v)) : 0),
                               2 * (SECOND(v) > v ? sees_only_later_rooms(c, SECOND(v)) : 0) + 1);
}
SOLVER(wants_parents_first) { return sees_only_later_rooms(c, c->root); }
SOLVER(ignores_c) { return right_answer(c) - !c->lines_in_order; }
SOLVER(wants_children_first) { return right_answer(c) + (c->root != c->size); }
SOLVER(forgets_one_room) { return right_answer(c) + (c->size == 1); }
SOLVER(small_arrays) {
    return c->facts->signal_number = c->size > 2005 ? SIGSEGV : 0, right_answer(c);
}
SOLVER(reads_one_digit) { return right_answer(c) + (c->size > 10); }
SOLVER(sized_for_the_sample) { return c->facts->exit_status = c->size > 20, right_answer(c); }
SOLVER(errs_on_one_size) { return right_answer(c) + (c->size == 13); }
SOLVER(overflows_weights) { return right_answer(c) + (depth_of(c) >= 64); }
SOLVER(flaky) { return right_answer(c) + (c->run == 4); }
SOLVER(crashes_on_some_small_trees) {
    return c->facts->exit_status = c->size % 4 == 3, right_answer(c);
}
SOLVER(quadratic) { return c->facts->seconds += (double)c->size * c->size / 1e8, right_answer(c); }
SOLVER(simulates) { return c->facts->seconds += (double)right_answer(c) / 1e7, right_answer(c); }
SOLVER(hangs_past_a_count) {
    return c->facts->seconds += 99 * (right_answer(c) > 40000), right_answer(c);
}
SOLVER(simulates_and_overflows) { return simulates(c) + (right_answer(c) > 800000000); }
SOLVER(climbs) { return c->facts->seconds += (double)c->size * depth_of(c) / 3e7, right_answer(c); }

/* Past its array, it is right only by luck: where the entrance happens to be room 1. */
SOLVER(overrun_that_moves) { return right_answer(c) + (c->size > 300 && c->root != 1); }

static const struct {
    const fw_problem_def *problem;
    fake_solver *solve;
    const char *kind, *formula, *words;
} programs[] = {
    {&fw_revenge, no_plus_one, "rule", "t + min(2*free, 2*blocked)", "free corridor comes first"},
    {&fw_revenge, sides_swapped, "rule", "t + min(2*free + 1, 2*blocked)", ""},
    {&fw_revenge, no_doubling, "rule", "t + min(free, blocked + 1)", "stone moves"},
    {&fw_revenge, takes_the_larger, "rule", "t + max(2*free, 2*blocked + 1)",
     "first hunter to reach"},
    {&fw_revenge, traps_doubled, "rule", "2*t + min(2*free, 2*blocked + 1)",
     "each trap kills once"},
    {&fw_revenge, greedy_by_traps, "rule",
     "t + (2*free if traps(free) < traps(blocked) else 2*blocked + 1)", ""},
    {&fw_revenge, traps_squared, "rule", NULL, "No one rule"},
    {&fw_revenge, labels_wrong_answers, "rule", "t + min(2*free, 2*blocked)", "second mistake"},
    {&fw_revenge, wrong_rule_keeps_state, "rule", "t + min(2*free, 2*blocked)", "what you reset"},
    {&fw_revenge, keeps_state_wrong_rule, "leftover", "t + min(2*free, 2*blocked)", "second"},
    {&fw_stroll, shortest_walk, "rule", "1 + min(D1, D2)", "not the shortest"},
    {&fw_stroll, counts_nodes, "rule", "1 + max(D1, D2), then + 1 at the end", ""},
    {&fw_stroll, counts_forks, "rule", "1 + D1 + D2", ""},
    {&fw_revenge, no_traps_is_treasure, "rule",
     "t + min(2*free, 2*blocked + 1), taking a room with no traps for a treasure room",
     "no corridor"},
    {&fw_stroll, looks_only_at_d1, "rule",
     "1 + max(D1, D2), stopping as soon as the D1 side is a pasture", "both paths"},
    {&fw_stroll, one_inside_max, "rule", "max(D1, D2 + 1)", ""},
    {&fw_stroll, prints_the_sample, "rule", NULL, "never changes: it prints 7 for every"},
    {&fw_stroll, crashes, "always", NULL, "crashes"},
    {&fw_revenge, hangs, "always", NULL, "runs past the time limit"},
    {&fw_revenge, labels_cases, "format", NULL, ""},
    {&fw_revenge, runs_answers_together, "format", NULL, ""},
    {&fw_revenge, first_case_only, "cases", NULL, "1 answer for 2 cases"},
    {&fw_revenge, keeps_state, "leftover", NULL, "Case 2"},
    {&fw_revenge, starts_at_room_one, "numbering", NULL, "entrance is room 1"},
    {&fw_revenge, wants_parents_first, "numbering", NULL, "parents come before"},
    {&fw_stroll, ignores_c, "numbering", NULL, "lines come in the order"},
    {&fw_revenge, wants_children_first, "numbering", NULL, "children come before"},
    {&fw_revenge, forgets_one_room, "smallest", NULL, "N = 1"},
    {&fw_revenge, small_arrays, "size", NULL, "2,005 rooms and wrong with 2,007"},
    {&fw_stroll, reads_one_digit, "size", NULL, "two digits"},
    {&fw_revenge, sized_for_the_sample, "size", NULL, "19 rooms and wrong with 21"},
    {&fw_stroll, errs_on_one_size, "rule", NULL, ""},
    {&fw_revenge, overrun_that_moves, "size", NULL, ""},
    {&fw_revenge, overflows_weights, "depth", NULL, "Right at depth 63 and wrong at depth 64"},
    {&fw_revenge, short_traps, "magnitude", NULL, "16-bit"},
    {&fw_revenge, quadratic, "size", NULL, "time follows the size"},
    {&fw_revenge, simulates, "magnitude", NULL, "819 million"},
    {&fw_revenge, hangs_past_a_count, "magnitude", NULL, "time follows the answer"},
    {&fw_revenge, simulates_and_overflows, "magnitude", NULL, "819 million"},
    {&fw_revenge, climbs, "depth", NULL, "time follows the depth"},
    {&fw_stroll, flaky, "unknown", NULL, "flaky"},
    {&fw_stroll, crashes_on_some_small_trees, "unknown", NULL, ""},
};

static bool twin_passes(const tester *program, const text *twin) {
    fake right = {.solve = right_answer};
    const tester judge = fake_tester(&right, program->problem, 1);
    trial wanted = judge.run(&right, twin, &usual_limits),
          got = program->run(program->context, twin, &usual_limits);
    const run_facts *facts = &got.run.facts;
    const bool passes = !strcmp(wanted.run.output.bytes, got.run.output.bytes) &&
                        !facts->timed_out && !facts->signal_number && !facts->exit_status;
    trial_release(&wanted);
    trial_release(&got);
    return passes;
}

static void check_program(size_t i) {
    fake state = {.solve = programs[i].solve};
    finding searched = search_fake(&state, programs[i].problem, 1);
    CHECK_ON(programs[i].kind, searched.ending == FOUND_FAILURE);
    const tester program = fake_tester(&state, programs[i].problem, 2);
    const double start = state.clock;
    diagnosis found = diagnose(&(program_under_test){.program = &program}, &searched.example);
    CHECK_ON(TEXT, state.clock - start <= 2.5 * usual_limits.seconds);
    CHECK_ON(TEXT,
             !strcmp(found.mistake->kind, programs[i].kind) && strstr(TEXT, programs[i].words));
    CHECK_ON(TEXT, programs[i].formula
                       ? found.wrong_rule.is_found &&
                             !strcmp(formula_of(&found.wrong_rule.rule, program.problem).text,
                                     programs[i].formula)
                       : !found.wrong_rule.is_found);
    const text twin = passing_input_of(&found, program.problem);
    CHECK_ON(TEXT, !twin.bytes == !is_of_kind(&found, KINDS_WITH_A_TWIN));
    CHECK_ON(TEXT, !twin.bytes || twin_passes(&program, &twin));
    free(twin.bytes);
    CHECK_ON(HINTS, !strstr(HINTS, "d = ") && !strstr(HINTS, "min(") && !strstr(HINTS, "max("));
    CHECK_ON(HINTS, !is_of_kind(&found, "rule") ||
                        (strstr(HINTS, programs[i].words) &&
                         strstr(HINTS, programs[i].problem->has_traps ? "finds treasure in room"
                                                                      : "-pasture")));
    diagnosis_release(&found);
    counterexample_release(&searched.example);
}

TEST(each_mistake_gets_its_kind_its_formula_and_a_twin_that_passes) {
    for (size_t i = 0; i < FW_COUNT(programs); i++) check_program(i);
}

TEST(misread_input_is_named_only_if_the_other_layout_is_then_answered_rightly) {
    static const struct {
        fake_solver *solve;
        bool is_named;
    } mixes[] = {
        {right_answer, true}, {small_arrays, true}, {prints_the_sample, false}, {crashes, false}};
    for (uint32_t i = 0; i < 4 * FW_COUNT(mixes); i++) {
        const fw_problem_def *const problem = i % 2 ? &fw_stroll : &fw_revenge;
        fake state = {
            .solve = mixes[i / 4].solve, .expects_count = i & 2, .solves_the_other = !(i & 2)};
        finding searched = search_fake(&state, problem, 1);
        const tester program = fake_tester(&state, problem, 1);
        diagnosis found = diagnose(&(program_under_test){.program = &program}, &searched.example);
        CHECK_ON(TEXT, is_of_kind(&found, !mixes[i / 4].is_named ? "always"
                                          : i & 2                ? "input"
                                                                 : "problem"));
        CHECK_ON(TEXT, !found.wrong_rule.is_found && !strstr(TEXT, "second fault"));
        diagnosis_release(&found);
        counterexample_release(&searched.example);
    }
}

static uint64_t stack_when_read_rightly;
SOLVER(notes_its_stack) { return stack_when_read_rightly = c->limits->stack_kib, right_answer(c); }

TEST(input_in_another_layout_is_tried_on_a_stack_that_fills_quickly) {
    fake state = {.solve = notes_its_stack, .expects_count = true};
    finding searched = search_fake(&state, &fw_stroll, 1);
    searched.example.limits.stack_kib = searched.example.quick_stack_kib = AMPLE_STACK_KIB;
    const tester program = fake_tester(&state, &fw_stroll, 1);
    diagnosis found = diagnose(&(program_under_test){.program = &program}, &searched.example);
    CHECK_ON(TEXT, is_of_kind(&found, "input") && stack_when_read_rightly == 8192);
    diagnosis_release(&found);
    counterexample_release(&searched.example);
}

SOLVER(repeats_second_answer) {
    if (c->index == 1) fprintf(c->out, "%" PRId64 "\n", right_answer(c));
    return right_answer(c);
}

TEST(the_final_zero_is_not_blamed_if_a_case_alone_gets_one_answer) {
    fake state = {.solve = repeats_second_answer};
    finding searched = search_fake(&state, &fw_revenge, 1);
    const tester program = fake_tester(&state, &fw_revenge, 1);
    diagnosis found = diagnose(&(program_under_test){.program = &program}, &searched.example);
    CHECK_ON(TEXT, is_of_kind(&found, "cases") && !strstr(TEXT, "final 0"));
    diagnosis_release(&found);
    counterexample_release(&searched.example);
}

TEST(an_interrupted_diagnosis_claims_nothing_false) {
    fake_solver *const solvers[] = {no_plus_one, starts_at_room_one, forgets_one_room};
    const char *const kinds[] = {"rule", "numbering", "smallest"};
    for (size_t i = 0; i < FW_COUNT(solvers); i++) {
        fake state = {.solve = solvers[i]};
        finding searched = search_fake(&state, &fw_revenge, 1);
        const tester program = fake_tester(&state, &fw_revenge, 1);
        for (uint64_t runs = 0; runs < 30; runs++) {
            state.interrupt_at = state.runs + runs;
            diagnosis found =
                diagnose(&(program_under_test){.program = &program}, &searched.example);
            CHECK_ON(TEXT, is_of_kind(&found, "unknown") || (runs && is_of_kind(&found, kinds[i])));
            diagnosis_release(&found);
        }
        counterexample_release(&searched.example);
    }
}
