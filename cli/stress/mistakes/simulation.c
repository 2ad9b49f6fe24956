/* A time-out whose time grows with the hunters, in the same rooms. */
#include "cases/convert.h"
#include "stress/diagnose/probes.h"
#include "stress/diagnose/sentences.h"
#include "stress/diagnose/twins.h"

/* Keeps it as the twin, and returns its seconds; or -1 if it does not pass. */
static double time_with_traps(diagnosis_state *self, uint32_t most) {
    draft twin = twin_with_traps(self->tree, most);
    observe(&self->seen->twin, &twin, probe_in_full(self, &twin));
    draft_release(&twin);
    return self->seen->twin.probe.result == PASS ? self->seen->twin.probe.seconds : -1;
}

static phrase hunters_in(const diagnosis_state *self, const draft *tree) {
    return counted(draft_answer(tree, self->problem) + 1, NULL);
}

/* A loop that an overflow keeps from ending is quick up to some number too. So a twin must be seen
 * to take a while, and end. */
static bool finds(diagnosis_state *self) {
    if (!is_timeout(self->example) || !self->tree || !self->problem->has_traps ||
        !spares_small_trees(self->seen))
        return false;
    const uint32_t traps = draft_most_traps(self->tree);
    const double at_once = traps ? time_with_traps(self, 0) : -1;
    const double a_while = 1.5 * at_once + self->example->limits.seconds / 40;
    double seconds = at_once;
    for (uint32_t share = 1024; share > 1 && seconds >= 0 && seconds < a_while; share /= 4)
        if (traps >= share) seconds = time_with_traps(self, traps / share);
    if (at_once < 0 || seconds < a_while) return false;

    say(self,
        "The time grows with the number of hunters, and not with the rooms. In the same %s it "
        "takes\n"
        "%.2f s for 1 hunter, %.2f s for %s, and over %.1f s for %s.",
        size_in_words(self, self->tree).text, at_once, seconds,
        hunters_in(self, &self->seen->twin.tree).text,
        self->example->slow_case.node ? slow_case_seconds(self->example)
                                      : self->example->limits.seconds,
        hunters_in(self, self->tree).text);
    say(self,
        "The answer can reach 819 million, so no faster loop over the hunters will do. Ask "
        "instead:\n"
        "how many must enter a room before one of them gets through to treasure, if you know that\n"
        "for the two rooms behind it?");
    say_only(self, IN_FULL,
             "The page of 'forkwalk explain --format html' works that out, and docs/algorithms.md "
             "proves it.");
    return true;
}

const mistake simulation = {"magnitude", "takes time for every hunter", SUSPECT_THE_IDEA,
                            .finds = finds};
