/* A solution of the other problem, whose input also is a number and then lines of three. */
#include "problems/table.h"
#include "stress/diagnose/sentences.h"
#include "stress/diagnose/survey.h"

static bool finds(diagnosis_state *self) {
    const fw_problem_def *const other = self->problem == &fw_revenge ? &fw_stroll : &fw_revenge;
    if (!passes_only_when(self, other, test_file_of)) return false;
    say(self, "It seems to solve the other problem, %s, and not %s: it gets small %ss right.",
        other->name, self->problem->name, words_of(other)->tree);
    return true;
}

const mistake other_problem = {"problem", "solves the other problem", SUSPECT_THE_IDEA,
                               .finds = finds};
