#include "grade/student.h"

#include "grade/roster/choose.h"
#include "grade/roster/unopened.h"
#include "languages/notebook.h"
#include "languages/shortcuts.h"
#include "process/interruption.h"
#include "stress/check/check.h"

/* One program of a student's. */
struct attempt {
    const named_file *file;
    bool is_late;
    source_file source;   /* all zeros if it can't be read */
    judge *judge;         /* NULL then too */
    bool met_our_trouble; /* in being read */
    outcome searched;     /* on our own inputs */
    bool is_tested;       /* on the coach's, and so the rest */
    judgement tested;
    bool *has_passed_test;
};

static reading_failure read_program(const roster *students, const student *whose,
                                    const named_file *file, source_file *source) {
    file_list beside = files_beside(students, whose, file);
    const reading_failure failed =
        program_read(source, file->path, file->name, &beside, students->archives->launcher);
    files_release(&beside);
    return failed;
}

static bool gains_from_precompiling(const void *context, size_t index) {
    const roster *const students = context;
    const student *const whose = &students->item[index];
    if (!whose->program_count || language_of(whose->programs[0]->name) != language_of(".cpp"))
        return false;
    source_file source = {0};
    char *const trouble = read_program(students, whose, whose->programs[0], &source).why;
    const bool gains = !trouble && includes_all_headers(&source);
    source_release(&source);
    free(trouble);
    return gains;
}

void precompile_for_class(const grading_rules *rules) {
    precompile_if_worth_it(&rules->settings->launcher, rules->students->count,
                           gains_from_precompiling, rules->students);
}

static attempt *make_attempt(const grading_rules *rules, const student *whose,
                             const named_file *file) {
    attempt *const made = xcalloc(1, sizeof *made);
    made->file = file;
    made->is_late = came_late(rules->students, whose, file);
    const reading_failure unread = read_program(rules->students, whose, file, &made->source);
    if (unread.why) {
        made->searched = outcome_of_unreadable(unread.why);
        made->met_our_trouble = unread.is_ours;
        return made;
    }
    made->judge = judge_open(rules->settings, &made->source, NULL, NULL);
    made->searched = check(made->judge, NULL);
    /* The tests may well pass without whatever one of our inputs made it ask for. */
    const obstacle_kind met = made->searched.obstacle.kind;
    made->is_tested = rules->tests && (met == NO_OBSTACLE || met == RUN_WAS_REFUSED ||
                                       met == MAY_NOT_BE_THE_PROGRAM);
    if (!made->is_tested) return made;
    made->has_passed_test = xcalloc(rules->tests->runs, sizeof(bool));
    made->tested = judge_plan(
        made->judge, (search_request){.plan = rules->tests,
                                      .goes_to_end = true,
                                      .passed = made->has_passed_test,
                                      .is_past_refusal = made->searched.passes.is_past_refusal});
    return made;
}

static void attempt_free(attempt *self) {
    if (!self) return;
    judgement_release(&self->tested);
    free(self->has_passed_test);
    outcome_release(&self->searched);
    if (self->judge) judge_close(self->judge);
    source_release(&self->source);
    free(self);
}

static verdict verdict_of(const attempt *self) {
    return self->is_tested ? self->tested.verdict : self->searched.verdict;
}

static bool is_interrupted(const attempt *self) {
    return was_interrupted(&self->searched) || self->tested.obstacle.kind == WAS_INTERRUPTED;
}

static bool is_ever_right(const outcome *searched) {
    const explained_failure *const failed = searched->failure;
    if (searched->passes.runs) return true;
    return failed &&
           (failed->example.trial.right_answers || failed->diagnosis.seen.twin.tree.node ||
            count_behaving(&failed->diagnosis.seen, RIGHT));
}

static bool reads_input(const source_file *source) {
    static const char words[] = "input stdin fileinput scanf scanf_s fscanf getchar fgets fread "
                                "read cin getline Scanner BufferedReader "
                                "StreamTokenizer readLine readln Readln ReadLn Read Scan Scanf "
                                "Fscan Stdin readline readFileSync";
    bool does = has_any_token(whole_of(&source->content), words, source->language->syntax);
    for (size_t i = 0; i < source->neighbours.count && !does; i++)
        does = has_any_token(whole_of(&source->neighbours.item[i].content), words,
                             source->language->syntax);
    return does;
}

/* A program that we could not run might have been the right one, so it outranks every failure. But
 * one that reads nothing and is never right is a helper, such as a generator of tests. */
static uint32_t rank_of(const attempt *self) {
    enum { HELPER, UNREADABLE, FAILS, NOT_KNOWN, PASSES };
    if (!self->judge) return self->met_our_trouble ? NOT_KNOWN : UNREADABLE;
    if (verdict_of(self) == VERDICT_PASSED) return PASSES;
    const obstacle_kind met = self->searched.obstacle.kind;
    if ((met == NO_OBSTACLE || met == RUN_WAS_REFUSED) && !is_ever_right(&self->searched) &&
        !self->tested.passes.runs && !reads_input(&self->source))
        return HELPER;
    return verdict_of(self) == VERDICT_NOT_RUN ? NOT_KNOWN : FAILS;
}

/* As checker.py does to stroll.py. */
static bool gives_way(const attempt *refused, const attempt *other) {
    if (refused->searched.obstacle.kind != RUN_WAS_REFUSED ||
        verdict_of(refused) != VERDICT_NOT_RUN || !other->judge)
        return false;
    const fw_problem_def *const problem = other->judge->settings->plan.problem;
    return is_ever_right(&other->searched) && !is_ever_right(&refused->searched) &&
           names_problem(other->file->name, problem) &&
           !names_problem(refused->file->name, problem);
}

static bool is_better(const attempt *one, const attempt *other) {
    if (gives_way(one, other) || gives_way(other, one)) return gives_way(other, one);
    if (rank_of(one) != rank_of(other)) return rank_of(one) > rank_of(other);
    if (one->tested.passes.runs != other->tested.passes.runs)
        return one->tested.passes.runs > other->tested.passes.runs;
    if (verdict_of(one) != VERDICT_PASSED &&
        is_ever_right(&one->searched) != is_ever_right(&other->searched))
        return is_ever_right(&one->searched);
    return other->is_late && !one->is_late;
}

/* Only one that came on time can do better than a pass, and only than a late one. */
static bool may_do_better(const roster *students, const student *whose, const named_file *file,
                          const attempt *best) {
    return !best || verdict_of(best) != VERDICT_PASSED ||
           (best->is_late && !came_late(students, whose, file));
}

/* NULL if there is no program. */
static attempt *best_attempt(const grading_rules *rules, const student *whose) {
    attempt *best = NULL;
    for (size_t i = 0; i < whose->program_count && !(best && is_interrupted(best)); i++) {
        if (!may_do_better(rules->students, whose, whose->programs[i], best)) continue;
        attempt *const next = make_attempt(rules, whose, whose->programs[i]);
        const bool takes_over = !best || is_interrupted(next) || is_better(next, best);
        attempt_free(takes_over ? best : next);
        if (takes_over) best = next;
    }
    return best;
}

static warning_list warnings_that_count(const attempt *best) {
    const outcome *const searched = &best->searched;
    warning_list all = {0};
    for (size_t i = 0; i < searched->warnings.count; i++)
        add_warning(&all, searched->warnings.item[i]);
    if (best->tested.passes.stray_timeouts)
        add_warning(
            &all, (warning){.cause = STRAY_TIME_OUTS, .count = best->tested.passes.stray_timeouts});
    if (verdict_of(best) == VERDICT_PASSED && searched->failure)
        add_warning(&all, (warning){.cause = FAILS_BEYOND_TESTS,
                                    .verdict = searched->verdict,
                                    .count = searched->failure->example.size.total,
                                    .quoted = phrase_of(
                                        "%s", searched->failure->diagnosis.mistake->in_brief)});
    return all;
}

/* The tests may be secret, so nothing that a program said on one is kept. */
static obstacle without_what_was_said(const obstacle *on_a_test) {
    return on_a_test->kind == RUN_WAS_REFUSED ? (obstacle){.kind = RUN_WAS_REFUSED}
                                              : obstacle_copy(on_a_test);
}

static obstacle obstacle_that_counts(const attempt *best) {
    const obstacle *const of_tests = &best->tested.obstacle;
    if (!best->is_tested || of_tests->kind == best->searched.obstacle.kind)
        return obstacle_copy(&best->searched.obstacle);
    return without_what_was_said(of_tests);
}

static outcome outcome_that_counts(const attempt *best) {
    const verdict given = verdict_of(best);
    const bool fails = given != VERDICT_PASSED && given != VERDICT_NOT_RUN;
    return (outcome){.source = best->searched.source,
                     .verdict = given,
                     .obstacle = obstacle_that_counts(best),
                     .failure = fails ? best->searched.failure : NULL,
                     .totals = best->judge ? best->judge->totals : best->searched.totals,
                     .passes = best->searched.passes,
                     .warnings = warnings_that_count(best)};
}

static uint64_t hash_of_contents(const source_file *source) {
    uint64_t hash = hash_of(whole_of(&source->saved), 0);
    for (size_t i = 0; i < source->neighbours.count; i++)
        hash += hash_of(whole_of(&source->neighbours.item[i].content), 0);
    return hash;
}

static bool may_be_unopened(const student *whose) {
    return whose->met_our_trouble || has_lost_a_program(whose);
}

/* What we could not open might have been the right one. */
static graded_student without_verdict(const student *whose) {
    char *const why =
        may_be_unopened(whose)
            ? xformat("there is no verdict, since this could not be opened: %s", whose->unopened)
            : xstrdup(whose->why_none);
    return (graded_student){.whose = whose,
                            .is_late = !whose->has_any_on_time,
                            .is_unusable = !whose->met_our_trouble,
                            .result = outcome_of_unreadable(why)};
}

static void warn_of_unopened(graded_student *self) {
    if (self->whose->unopened && self->result.verdict != VERDICT_PASSED)
        add_warning(&self->result.warnings,
                    (warning){.cause = NOT_OPENED, .path = self->whose->unopened});
}

/* If a part can't be run, there is no mark, and so no verdict either. */
static void judge_parts(const grading_rules *rules, graded_student *self) {
    const attempt *const best = self->best;
    if (!rules->own_parts || !can_be_marked(&self->result) || self->was_interrupted) return;
    parts_judgement made = rules->tests
                               ? judge_parts_of_tests(best->judge, &best->searched, rules->tests,
                                                      best->has_passed_test)
                               : judge_own_parts(best->judge, &best->searched, rules->own_parts);
    self->result.totals = best->judge->totals;
    if (made.obstacle.kind == NO_OBSTACLE) {
        self->parts = made.parts;
        return;
    }
    obstacle_release(&self->result.obstacle);
    self->result.obstacle =
        rules->tests ? without_what_was_said(&made.obstacle) : obstacle_copy(&made.obstacle);
    self->result.verdict = VERDICT_NOT_RUN;
    self->result.failure = NULL;
    self->was_interrupted = made.obstacle.kind == WAS_INTERRUPTED;
    obstacle_release(&made.obstacle);
}

graded_student *grade_student(const grading_rules *rules, const student *whose) {
    graded_student *const made = xcalloc(1, sizeof *made);
    attempt *const best = best_attempt(rules, whose);
    if (!best ||
        (may_be_unopened(whose) && verdict_of(best) != VERDICT_PASSED && !is_interrupted(best))) {
        attempt_free(best);
        *made = without_verdict(whose);
        warn_of_unopened(made);
        return made;
    }
    *made = (graded_student){.whose = whose,
                             .program = best->file,
                             .is_late = best->is_late,
                             .is_unusable = !best->judge && !best->met_our_trouble,
                             .was_interrupted = is_interrupted(best),
                             .result = outcome_that_counts(best),
                             .tests_passed = best->tested.passes.runs,
                             .contents = best->judge ? hash_of_contents(&best->source) : 0,
                             .best = best};
    judge_parts(rules, made);
    warn_of_unopened(made);
    if (made->result.failure && rules->looks_for_fix) {
        deadline until = deadline_after(DEFAULT_BUDGET, NULL);
        made->fix = find_repair(best->judge, &best->searched, &until, NULL);
        made->was_interrupted |= interruption() && !is_fixed(&made->fix);
    }
    /* Its row may wait long for its turn, and its builds need not. */
    if (best->judge) judge_close(best->judge);
    best->judge = NULL;
    return made;
}

void graded_student_free(graded_student *self) {
    free(self->result.warnings.item);
    obstacle_release(&self->result.obstacle);
    repair_release(&self->fix);
    attempt_free(self->best);
    free(self);
}
