/* The right numbers in a wrong form. */
#include "stress/diagnose/loose_output.h"
#include "stress/diagnose/sentences.h"

static bool finds(diagnosis_state *self) {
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

static void tell(const telling *self) {
    say(self, "It has the right numbers, here and on %s, and prints them wrongly.",
        small_trees(self, self->seen->small_trees.count).text);
    say(self, "Print each answer as a plain whole number on a line of its own, and nothing else.");
}

const mistake wrong_format = {.kind = "format",
                              .is_only_in_form = true,
                              .in_brief = "prints the right numbers wrongly",
                              .suspected = SUSPECT_PRINTING,
                              .finds = finds,
                              .tell = tell};
