#include "grade/part_runs.h"

#include "cases/convert.h"
#include "stress/diagnose/loose_output.h"

part_inputs part_inputs_make(const fw_problem_def *problem, uint64_t seed) {
    part_inputs made = {.of = {{.count = 0}}};
    for (mark_part part = 0; part < MARK_PARTS; part++)
        for (size_t i = 0; i < count_part_inputs(part, problem); i++)
            APPEND(made.of[part].item, made.of[part].count,
                   (own_input){.cases = input_of_part(part, i, problem, seed)});
    return made;
}

void part_inputs_release(part_inputs *self) {
    for (mark_part part = 0; part < MARK_PARTS; part++) own_inputs_release(&self->of[part]);
}

/* ---- The right numbers in a wrong form ---- */

typedef struct {
    const fw_problem_def *problem;
    bool is_misprinted; /* by the diagnosis; and so the rest */
    answer_place place;
} loose_reading;

static loose_reading reading_of(const outcome *searched, const fw_problem_def *problem) {
    loose_reading made = {.problem = problem, .place = ANSWER_COMES_LAST};
    if (!searched->failure || !searched->failure->diagnosis.mistake->is_only_in_form) return made;
    const evidence *const seen = &searched->failure->diagnosis.seen;
    made.is_misprinted = true;
    for (size_t i = 0; i < seen->surveyed; i++)
        if (seen->on_small[i].last_numbers[0] !=
            (int64_t)draft_answer(&seen->small_trees.item[i], problem))
            made.place = ANSWER_COMES_FIRST;
    return made;
}

/* The answers of several cases may stand anywhere between the ends, so a flood would hold them by
 * chance. */
static bool has_the_numbers(void *context, const failure *wrong) {
    const loose_reading *const reading = context;
    const text *const output = &wrong->trial.run.output;
    test_file file = test_file_of(&wrong->cases, reading->problem);
    const bool is_a_flood =
        wrong->cases.count > 1 && count_numbers(output) > count_numbers(&file.input);
    const bool has = !is_a_flood && has_right_numbers_at(&file.expected, output, reading->place);
    test_file_release(&file);
    return has;
}

/* ---- The runs ---- */

static void run_part(judge *judged, const outcome *searched, const own_input_list *inputs,
                     mark_part part, parts_judgement *made) {
    const fw_problem_def *const problem = judged->settings->plan.problem;
    const plan tried = {.problem = problem, .runs = inputs->count, .own = inputs->item};
    loose_reading reading = reading_of(searched, problem);
    if (made->obstacle.kind != NO_OBSTACLE) return;
    judgement result = judge_plan(
        judged, (search_request){.plan = &tried,
                                 .is_past_refusal = searched->passes.is_past_refusal,
                                 .forgives = reading.is_misprinted ? has_the_numbers : NULL,
                                 .context = &reading});
    made->parts.of[part] = result.verdict == VERDICT_PASSED ? PART_PASSED : PART_FAILED;
    made->obstacle = obstacle_copy(&result.obstacle);
    judgement_release(&result);
}

parts_judgement judge_own_parts(judge *judged, const outcome *searched, const part_inputs *inputs) {
    const bool has_passed_all = searched->verdict == VERDICT_PASSED;
    parts_judgement made = {.parts.of[WHOLE_PART] = has_passed_all ? PART_PASSED : PART_FAILED};
    for (mark_part part = 0; part < MARK_PARTS; part++) {
        if (!inputs->of[part].count) continue;
        if (has_passed_all) made.parts.of[part] = PART_PASSED;
        else run_part(judged, searched, &inputs->of[part], part, &made);
    }
    return made;
}

parts_judgement judge_parts_of_tests(judge *judged, const outcome *searched, const plan *tests,
                                     const bool *passed) {
    parts_judgement made = {.obstacle.kind = NO_OBSTACLE};
    for (uint64_t i = 0; i < tests->runs; i++)
        if (part_named_in(tests->own[i].path, tests->problem) == MARK_PARTS) return made;
    bool has_failed_any = false;
    for (uint64_t i = 0; i < tests->runs; i++) has_failed_any |= !passed[i];
    for (mark_part part = 0; part < MARK_PARTS; part++) {
        own_input_list failed = {0}; /* which borrows from the tests */
        for (uint64_t i = 0; i < tests->runs; i++) {
            if (part_named_in(tests->own[i].path, tests->problem) != part) continue;
            made.parts.of[part] = PART_PASSED;
            if (!passed[i]) APPEND(failed.item, failed.count, tests->own[i]);
        }
        if (failed.count) made.parts.of[part] = PART_FAILED;
        if (failed.count && part != WHOLE_PART &&
            reading_of(searched, tests->problem).is_misprinted)
            run_part(judged, searched, &failed, part, &made);
        free(failed.item);
    }
    if (has_failed_any && made.parts.of[WHOLE_PART] == PART_PASSED)
        made.parts.of[WHOLE_PART] = PART_FAILED;
    return made;
}
