#include "stress/diagnose/diagnosis.h"

#include <inttypes.h>

#include "cases/convert.h"
#include "languages/compile_errors.h"
#include "stress/diagnose/our_limits.h"
#include "stress/diagnose/probes.h"
#include "stress/diagnose/sentences.h"
#include "stress/diagnose/survey.h"
#include "term/quote.h"

/* Shrinking may have passed over the smallest tree, which has faults of its own. */
static void look_for_another_fault(diagnosis_state *self) {
    const uint32_t least = least_forks(self->problem);
    if (self->seen->other.tree.node || (self->tree && draft_forks(self->tree) == least)) return;
    draft smallest = ordinary_tree(self, least, 1);
    const probe tried = probe_tree(self, &smallest);
    if (tried.result == SAME_FAILURE || tried.result == OTHER_FAILURE)
        observe(&self->seen->other, &smallest, tried);
    draft_release(&smallest);
}

static void say_fault(const diagnosis_state *self, const source_file *source, const fault *found) {
    if (found->line) {
        say(self, "%s:%" PRIu32 ": %s", shown(source->shown_as).text, found->line,
            found->cause.text);
        say(self, "    %s", phrase_from(source_line(source, found->line)).text);
    } else if (*found->cause.text) {
        say(self, "%s: %s", shown(source->shown_as).text, found->cause.text);
    }
    const char *const hint = hint_for(source, span_of(found->cause.text));
    if (hint) say(self, "%s", hint);
}

/* What holds whichever mistake was found. */
static void say_the_rest(const diagnosis_state *self, const fault *found) {
    const counterexample *const example = self->example;
    const source_file *const source = self->tested->source;
    const observation *const other = &self->seen->other;
    if (is_past_the_limits(&example->cases, self->problem))
        say(self, "This input is past the statement's limits, so a right solution may fail on it.");
    if (example->passing_stack_kib)
        say(self,
            "The crash goes away with a larger stack (--stack-limit %" PRIu64
            "): it is a stack overflow.",
            example->passing_stack_kib / 1024);
    if (source) say_fault(self, source, found);
    if (source && met_file_size_limit(&example->trial))
        say(self, "It met our limit of %d MB for a file that it writes.", OUTPUT_ALLOWANCE_MB);
    if (self->tested->is_confined &&
        (self->reaches_outside || shows_a_refusal(&example->trial, source)))
        say(self, SANDBOX_MAY_BE_THE_CAUSE);
    if (other->tree.node && !self->has_two_mistakes)
        say(self, "It may have a second fault: on a %s of %s it %s.", self->words->tree,
            size_in_words(self, &other->tree).text, what_it_does_there(other->probe.behaviour));
}

static char *without_last_line_end(FILE *stream, text *lines) {
    text_close(stream);
    lines->bytes[lines->size - 1] = '\0';
    return lines->bytes;
}

diagnosis first_mistake_among(const mistake *const *mistakes, const program_under_test *tested,
                              const counterexample *example) {
    const fw_problem_def *const problem = tested->program->problem;
    diagnosis found = {0};
    text in_full, as_hints;
    diagnosis_state self = {tested,
                            problem,
                            words_of(problem),
                            example,
                            test_file_of(&example->cases, problem),
                            .tree = example->cases.count == 1 ? &example->cases.item[0] : NULL,
                            .quick_seconds = example->quick_seconds,
                            .fault = &found.fault,
                            .seen = &found.seen,
                            .said = {text_open(&in_full), text_open(&as_hints)}};
    draft *const twin = &found.seen.twin.tree;
    found.fault = locate_fault(&self);
    for (; !found.mistake; mistakes++) {
        if (!(*mistakes)->precedes_survey && !found.seen.small_trees.count) take_survey(&self);
        if ((*mistakes)->finds(&self)) found.mistake = *mistakes;
        else draft_release(twin);
    }
    if (twin->node) {
        const case_list alone = only_case(twin);
        const test_file file = test_file_of(&alone, problem);
        free(file.expected.bytes);
        found.passing_input = file.input;
        look_for_another_fault(&self);
    }
    say_the_rest(&self, &found.fault);
    found.formula = self.formula;
    found.text = without_last_line_end(self.said[IN_FULL], &in_full);
    found.hint_text = without_last_line_end(self.said[AS_HINTS], &as_hints);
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
    evidence_release(&found->seen);
    free(found->text);
    free(found->hint_text);
    free(found->formula);
    free(found->passing_input.bytes);
}
