/* Mistakes that show whatever the tree: in what the program prints, or in how it reads. */
#include "stress/diagnose/loose_output.h"
#include "stress/diagnose/state.h"

static bool miscounts_ordinary_trees(const evidence *seen) {
    size_t miscounted = 0;
    for (size_t i = 0; i < seen->small_trees.count; i++) miscounted += seen->on_small[i].tokens > 1;
    return 2 * miscounted > seen->small_trees.count;
}

bool finds_wrong_count(diagnosis_state *self) {
    const trial *const tried = &self->example->trial;
    const text *const output = &tried->run.output, *const expected = &self->file.expected;
    const size_t printed = count_tokens(output), wanted = self->example->cases.count;
    const bool is_endless = tried->verdict == VERDICT_OUTPUT_LIMIT;
    if ((tried->verdict != VERDICT_WRONG_ANSWER && !is_endless) || !printed || printed == wanted ||
        !has_only_whole_numbers(output))
        return false;
    self->seen->answers_printed = printed;
    if (printed < wanted) return !is_endless && is_among(output, expected);
    /* Lines of several numbers are debugging output, not answers. */
    if (printed > wanted + 1 && !is_endless && !has_one_token_a_line(output) &&
        has_right_numbers(expected, output))
        return false;
    const bool is_usual = miscounts_ordinary_trees(self->seen);
    self->seen->takes_final_zero =
        self->problem->has_cases && tried->right_answers == wanted && (is_endless || is_usual);
    return is_among(expected, output) || is_usual;
}

bool finds_wrong_format(diagnosis_state *self) {
    const trial *const tried = &self->example->trial;
    const size_t misprinted = count_behaving(self->seen, MISPRINTED);
    if (tried->verdict != VERDICT_WRONG_ANSWER ||
        !has_right_numbers(&self->file.expected, &tried->run.output) ||
        count_behaving(self->seen, RIGHT) + misprinted < self->seen->small_trees.count)
        return false;
    /* Plain numbers, as many as there are cases, are wrong rather than misprinted. */
    return misprinted || !has_only_whole_numbers(&tried->run.output) ||
           count_tokens(&tried->run.output) != self->example->cases.count;
}

/* Its last line again changes no answer, unless the program reads on when it should stop. */
static bool passes_with_more_lines(diagnosis_state *self) {
    const span input = whole_of(&self->file.input), last = line_numbered(input, count_lines(input));
    const char *const more = self->problem->has_cases ? "0 0 0\n" : last.start;
    test_file longer = {
        {xformat("%s%s%s", input.start, more, more), input.length + 2 * strlen(more)},
        self->file.expected};
    trial tried = run_briefly(self, &longer, cases_nodes(&self->example->cases));
    free(longer.input.bytes);
    trial_release(&tried);
    return has_passed(&tried);
}

bool finds_constant_failure(diagnosis_state *self) {
    evidence *const seen = self->seen;
    size_t broken = 0;
    for (behaviour next = NO_NUMBER; next < BEHAVIOURS; next++)
        broken += count_behaving(seen, next);
    /* One hang under the real limit is all that there is time for. */
    if (count_behaving(seen, TIMED_OUT)) broken += count_behaving(seen, STOPPED_EARLY);
    /* Reading past an array may print rubbish on a few inputs, where it crashes on the rest. */
    if (count_behaving(seen, RIGHT) || 4 * broken < 3 * seen->small_trees.count) return false;
    seen->reads_past_end = passes_with_more_lines(self);
    return true;
}
