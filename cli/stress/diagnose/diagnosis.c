#include "stress/diagnose/diagnosis.h"

#include "stress/diagnose/probes.h"
#include "stress/diagnose/survey.h"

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

diagnosis first_mistake_among(const mistake *const *mistakes, const program_under_test *tested,
                              const counterexample *example) {
    const fw_problem_def *const problem = tested->program->problem;
    diagnosis found = {0};
    diagnosis_state self = {.tested = tested,
                            .problem = problem,
                            .example = example,
                            .file = test_file_of(&example->cases, problem),
                            .tree = example->cases.count == 1 ? &example->cases.item[0] : NULL,
                            .quick_seconds = example->quick_seconds,
                            .found = &found,
                            .seen = &found.seen};
    found.fault = locate_fault(&self);
    for (; !found.mistake; mistakes++) {
        if (!(*mistakes)->precedes_survey && !found.seen.small_trees.count) take_survey(&self);
        if ((*mistakes)->finds(&self)) found.mistake = *mistakes;
        else draft_release(&found.seen.twin.tree);
    }
    if (found.seen.twin.tree.node) look_for_another_fault(&self);
    if (self.tree) found.failing_tree = draft_copy(self.tree);
    test_file_release(&self.file);
    return found;
}

text passing_input_of(const diagnosis *found, const fw_problem_def *problem) {
    if (!found->seen.twin.tree.node) return (text){0};
    const case_list alone = only_case(&found->seen.twin.tree);
    return input_text_of(&alone, problem);
}

void diagnosis_release(diagnosis *found) {
    evidence_release(&found->seen);
    draft_release(&found->failing_tree);
}
