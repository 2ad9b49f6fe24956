#include "grade/judge.h"

#include "languages/shortcuts.h"
#include "process/clock.h"
#include "process/interruption.h"
#include "stress/check/check.h"

/* One program of a student's. It must stay in place. */
typedef struct {
    source_file source;
    built_program built;
    outcome result;
} attempt;

/* Returns NULL, or a new string that says why it could not. */
static char *read_program(const judging *how, const student *whose, size_t index,
                          source_file *source) {
    const named_file *const file = whose->programs[index];
    file_list beside = files_beside(how->students, whose, file);
    char *const trouble = source_read(source, file->path, file->name, &beside);
    files_release(&beside);
    return trouble;
}

bool is_worth_precompiling(const judging *how) {
    enum { ENOUGH_SOURCES = 3 };
    size_t count = 0;
    for (size_t i = 0; i < how->students->count && count < ENOUGH_SOURCES; i++) {
        const student *const whose = &how->students->item[i];
        if (!whose->program_count || language_of(whose->programs[0]->name) != language_of(".cpp"))
            continue;
        source_file source = {0};
        char *const trouble = read_program(how, whose, 0, &source);
        count += !trouble && includes_all_headers(&source);
        source_release(&source);
        free(trouble);
    }
    return count == ENOUGH_SOURCES;
}

/* Our own search has found a failure, but it is the coach's tests that count. */
static void turn_failure_into_warning(const fw_problem_def *problem, outcome *result) {
    APPEND(result->warnings, result->warning_count,
           (warning){WARNING_BEYOND_TESTS,
                     xformat("it passes these tests, but gets %s on another input, of %s: it %s",
                             verdict_name(result->verdict),
                             counted(result->example.size.total, problem->unit).text,
                             result->diagnosis.mistake->in_brief)});
    counterexample_release(&result->example);
    diagnosis_release(&result->diagnosis);
    result->example = (counterexample){0};
    result->diagnosis = (diagnosis){0};
    result->has_failure = false;
}

/* The tests may be secret, so nothing is kept of a run but its verdict. */
static void run_tests(const judging *how, const built_program *built, outcome *result) {
    process_tester runs = {built, how->tests->problem, &result->totals, .progress = how->progress};
    const tester program = tester_of(&runs);
    searcher *const searching =
        search_begin(&program, how->tests, WHOLE_PLAN, how->settings->limits);
    verdict first = VERDICT_PASSED;
    for (failure found; first != VERDICT_NOT_RUN && search_next(searching, &found);
         failure_release(&found)) {
        if (first == VERDICT_PASSED) first = found.trial.verdict;
        if (took_place(&found.trial)) continue;
        note_missed_run(how->settings, built, &found.trial.run.facts, result);
        first = VERDICT_NOT_RUN;
    }
    result->tests_passed = search_end(searching).runs;
    if (first == VERDICT_PASSED && result->has_failure)
        turn_failure_into_warning(runs.problem, result);
    else if (first != VERDICT_PASSED && result->verdict == VERDICT_PASSED)
        result->message = xstrdup("It fails one of the tests or more, though no other input was "
                                  "found on which it fails.");
    result->verdict = first;
}

static attempt *make_attempt(const judging *how, const student *whose, size_t index) {
    attempt *const made = xcalloc(1, sizeof *made);
    made->result = (outcome){.verdict = VERDICT_NOT_RUN,
                             .message = read_program(how, whose, index, &made->source)};
    if (made->result.message) return made;
    made->built = program_open(how->launcher, &made->source, BUILD_KINDS, NULL);
    made->result = check_program(how->settings, &made->built, (solution){0}, NULL);
    if (how->tests && made->result.verdict < VERDICT_COMPILE_ERROR)
        run_tests(how, &made->built, &made->result);
    return made;
}

static void attempt_release(attempt *self) {
    if (!self) return;
    outcome_release(&self->result);
    program_close(&self->built);
    source_release(&self->source);
    free(self);
}

/* The higher the better. A program that we could not run might have been the right one, so our
 * trouble outranks every failure. */
static uint64_t merit(const attempt *self) {
    const outcome *const result = &self->result;
    if (!self->source.language) return 0;
    if (result->verdict == VERDICT_PASSED) return UINT64_MAX;
    if (result->verdict == VERDICT_NOT_RUN) return UINT64_MAX - 1;
    const bool is_ever_right = result->passes.runs || result->example.trial.right_answers ||
                               result->diagnosis.seen.twin.tree.node ||
                               count_behaving(&result->diagnosis.seen, RIGHT);
    return 1 + 2 * result->tests_passed + is_ever_right;
}

static uint64_t hash_of_contents(const source_file *source) {
    uint64_t hash = hash_of(whole_of(&source->saved), 0);
    for (size_t i = 0; i < source->neighbours.count; i++)
        hash += hash_of(whole_of(&source->neighbours.item[i].content), 0);
    return hash;
}

/* Each student has a whole budget. */
static repair look_for_fix(const judging *how, built_program built, outcome *result) {
    deadline until = deadline_after(DEFAULT_BUDGET, NULL);
    repair made = find_repair(how->settings, &built, result, &until, NULL);
    result->was_interrupted = interruption() && !made.is_fixed;
    return made;
}

outcome judge_student(const judging *how, const student *whose, judgement *made) {
    *made = (judgement){.is_unusable = true};
    if (!whose->program_count)
        return (outcome){.verdict = VERDICT_NOT_RUN, .message = xstrdup(whose->why_none)};
    attempt *best = make_attempt(how, whose, 0);
    for (size_t i = 1; i < whose->program_count && best->result.verdict != VERDICT_PASSED; i++) {
        attempt *const next = make_attempt(how, whose, i);
        const bool is_better = merit(next) > merit(best);
        best->result.was_interrupted |= next->result.was_interrupted;
        attempt_release(is_better ? best : next);
        if (!is_better) continue;
        best = next;
        made->best = i;
    }
    made->is_unusable = !best->source.language;
    if (!made->is_unusable) made->contents = hash_of_contents(&best->source);
    if (best->result.has_failure && how->looks_for_fix)
        made->fix = look_for_fix(how, best->built, &best->result);
    outcome result = best->result;
    result.source = result.owned_source = xcalloc(1, sizeof best->source);
    *result.owned_source = best->source;
    best->source = (source_file){0};
    best->result = (outcome){0};
    attempt_release(best);
    return result;
}
