/* A time-out whose time grows with the hunters, in the same rooms. */
#include "cases/convert.h"
#include "stress/diagnose/probes.h"
#include "stress/diagnose/sentences.h"
#include "stress/diagnose/twins.h"

/* Keeps it as the twin. */
static bool passes_with_traps(diagnosis_state *self, uint32_t most) {
    draft twin = twin_with_traps(self->tree, most);
    observe(&self->seen->twin, &twin, probe_in_full(self, &twin));
    draft_release(&twin);
    return self->seen->twin.probe.result == PASS;
}

/* A loop that an overflow keeps from ending is quick up to some number too. So a twin must be seen
 * to take a while, and end. The twins get more and more of the traps until one does. */
static bool finds(diagnosis_state *self) {
    enum { SMALLEST_SHARE = 1024, GROWTH = 4 };
    if (!is_timeout(self->example) || !self->tree || !self->problem->has_traps ||
        !spares_small_trees(self->seen))
        return false;
    const uint32_t traps = draft_most_traps(self->tree);
    if (!traps || !passes_with_traps(self, 0)) return false;
    const double at_once = self->seen->twin.probe.seconds;
    /* Well clear of how much a start varies. */
    const double a_while = 1.5 * at_once + self->example->limits.seconds / 40;
    for (uint32_t share = SMALLEST_SHARE; share > 1; share /= GROWTH) {
        if (traps < share) continue;
        if (!passes_with_traps(self, traps / share)) return false;
        if (self->seen->twin.probe.seconds < a_while) continue;
        self->found->noted.seconds_with_no_traps = at_once;
        return true;
    }
    return false;
}

static phrase hunters_in(const telling *self, const draft *tree) {
    return counted(draft_answer(tree, self->problem) + 1, NULL);
}

static void tell(const telling *self) {
    const counterexample *const example = self->example;
    const draft *const slow = &self->found->failing_tree;
    const observation *const twin = &self->seen->twin;
    say(self,
        "The time grows with the number of hunters, and not with the rooms. In the same %s it "
        "takes\n%.2f s for 1 hunter, %.2f s for %s, and over %.1f s for %s.",
        size_in_words(self, slow).text, self->found->noted.seconds_with_no_traps,
        twin->probe.seconds, hunters_in(self, &twin->tree).text,
        example->slow_case.node ? slow_case_seconds(example) : example->limits.seconds,
        hunters_in(self, slow).text);
    say(self,
        "The answer can reach 819 million, so no faster loop over the hunters will do. Ask "
        "instead:\n"
        "how many must enter a room before one of them gets through to treasure, if you know that\n"
        "for the two rooms behind it?");
    if (self->who == THE_AUTHOR)
        say(self, "The page of 'forkwalk explain --format html' works that out.");
}

const mistake simulation = {.kind = "magnitude",
                            .in_brief = "takes time for every hunter",
                            .suspected = SUSPECT_THE_IDEA,
                            .finds = finds,
                            .tell = tell};
