/* A solution of the other problem, whose input also is a number and then lines of three. */
#include "problems/table.h"
#include "stress/diagnose/sentences.h"
#include "stress/diagnose/survey.h"

static const fw_problem_def *other_than(const fw_problem_def *problem) {
    return problem == &fw_revenge ? &fw_stroll : &fw_revenge;
}

static bool finds(diagnosis_state *self) {
    return passes_only_when(self, other_than(self->problem), test_file_of);
}

static void tell(const telling *self) {
    const fw_problem_def *const other = other_than(self->problem);
    say(self, "It seems to solve the other problem, %s, and not %s: it gets small %ss right.",
        other->name, self->problem->name, words_of(other)->tree);
}

const mistake other_problem = {.kind = "problem",
                               .in_brief = "solves the other problem",
                               .suspected = SUSPECT_THE_IDEA,
                               .finds = finds,
                               .tell = tell};
