#include "stress/diagnose/diagnose.h"

#include "stress/diagnose/our_limits.h"
#include "stress/diagnose/sentences.h"
#include "stress/diagnose/state.h"

/* The first finding wins. Mistakes in printing come first, because they would spoil every other
 * experiment. A wrong rule comes last: it is what is left when a small tree fails for no other
 * reason. */
static const struct {
    diagnosis_kind kind;
    experiment *finds;
} experiments[] = {
    {DIAGNOSIS_CASES, finds_wrong_count},
    {DIAGNOSIS_FORMAT, finds_wrong_format},
    {DIAGNOSIS_LEFTOVER, finds_leftover},
    {DIAGNOSIS_NUMBERING, finds_other_numbering},
    {DIAGNOSIS_ALWAYS, finds_constant_failure},
    {DIAGNOSIS_SMALLEST, finds_smallest},
    {DIAGNOSIS_NUMBERING, finds_plain_numbering},
    {DIAGNOSIS_SIZE, finds_size},
    {DIAGNOSIS_DEPTH, finds_depth},
    {DIAGNOSIS_MAGNITUDE, finds_magnitude},
    {DIAGNOSIS_RULE, finds_rule},
};

const char *diagnosis_kind_name(diagnosis_kind kind) {
    static const char *const names[] = {
        [DIAGNOSIS_UNKNOWN] = "unknown",     [DIAGNOSIS_ALWAYS] = "always",
        [DIAGNOSIS_FORMAT] = "format",       [DIAGNOSIS_CASES] = "cases",
        [DIAGNOSIS_RULE] = "rule",           [DIAGNOSIS_LEFTOVER] = "leftover",
        [DIAGNOSIS_NUMBERING] = "numbering", [DIAGNOSIS_SMALLEST] = "smallest",
        [DIAGNOSIS_SIZE] = "size",           [DIAGNOSIS_DEPTH] = "depth",
        [DIAGNOSIS_MAGNITUDE] = "magnitude",
    };
    return names[kind];
}

/* A program whose file is missing reads or prints nothing, and no experiment on the input helps. */
static bool finds_other_file(diagnosis_state *self) {
    const trial *const tried = &self->example->trial;
    const char *const name = self->problem->name;
    if (!self->tested->source || self->example->found_on_run > 1 || met_file_size_limit(tried) ||
        (tried->run.facts.read_input &&
         (tried->run.output.size || tried->verdict != VERDICT_WRONG_ANSWER)))
        return false;
    self->seen->other_file =
        opened_file(self->tested->source,
                    phrase_of("%s.in %s.out input.txt in.txt output.txt out.txt", name, name).text);
    return self->seen->other_file.kind;
}

/* Shrinking may have passed over the smallest tree, which has faults of its own. */
static void look_for_another_fault(diagnosis_state *self) {
    draft smallest = ordinary_tree(self, least_forks(self->problem), 1);
    const probe tried = probe_tree(self, &smallest);
    if (has_failed(tried)) observe(&self->seen->other, &smallest, tried);
    draft_release(&smallest);
}

static diagnosis_kind run_experiments(diagnosis_state *self) {
    if (self->example->ending == REDUCED_FLAKY) return DIAGNOSIS_UNKNOWN;
    if (finds_other_file(self)) return DIAGNOSIS_ALWAYS;
    take_survey(self);
    for (size_t i = 0; i < FW_COUNT(experiments); i++) {
        const diagnosis_kind kind = experiments[i].kind;
        if (!experiments[i].finds(self)) {
            draft_release(&self->seen->twin.tree);
            continue;
        }
        if (kind >= DIAGNOSIS_LEFTOVER && kind != DIAGNOSIS_SMALLEST &&
            !self->seen->other.tree.node)
            look_for_another_fault(self);
        return kind;
    }
    return DIAGNOSIS_UNKNOWN;
}

diagnosis diagnose(const program_under_test *tested, const counterexample *example) {
    const fw_problem_def *const problem = tested->program->problem;
    diagnosis found = {0};
    diagnosis_state self = {tested,
                            problem,
                            example,
                            test_file_of(&example->cases, problem),
                            .tree = example->cases.count == 1 ? &example->cases.item[0] : NULL,
                            .quick_seconds = example->quick_seconds,
                            .seen = &found.seen};
    found.seen.fault = locate_fault(&self);
    found.kind = run_experiments(&self);
    const span other_file = found.seen.other_file.text;
    found.seen.may_be_refused =
        tested->is_confined &&
        (shows_a_refusal(&example->trial, tested->source) ||
         (other_file.length && (other_file.start[1] == '/' || find_in(other_file, "../"))));
    found.line = found.seen.fault.line;
    if (found.seen.trees_fitted)
        found.formula = xstrdup(formula_of(&found.seen.fitted, problem).text);
    if (found.seen.twin.tree.node) {
        const case_list alone = only_case(&found.seen.twin.tree);
        const test_file file = test_file_of(&alone, problem);
        free(file.expected.bytes);
        found.passing_input = file.input;
    }
    found.text = put_in_words(&found, problem, tested->source, example, true);
    found.hint_text = put_in_words(&found, problem, tested->source, example, false);
    test_file_release(&self.file);
    return found;
}

void hide_right_rule(diagnosis *found) {
    free(found->text);
    free(found->formula);
    found->text = xstrdup(found->hint_text);
    found->formula = NULL;
}

void diagnosis_release(diagnosis *found) {
    evidence *const seen = &found->seen;
    observation *const kept[] = {&seen->twin, &seen->other, &seen->beyond, &seen->right_again,
                                 &seen->shallow};
    for (size_t i = 0; i < FW_COUNT(kept); i++) draft_release(&kept[i]->tree);
    cases_release(&seen->small_trees);
    free(found->text);
    free(found->hint_text);
    free(found->formula);
    free(found->passing_input.bytes);
}
