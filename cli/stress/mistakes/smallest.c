/* A failure on the smallest tree alone. */
#include <inttypes.h>

#include "cases/convert.h"
#include "stress/diagnose/probes.h"
#include "stress/diagnose/sentences.h"
#include "stress/diagnose/survey.h"

static bool finds(diagnosis_state *self) {
    const uint32_t least = least_forks(self->problem);
    if (!self->tree || draft_forks(self->tree) != least || !spares_small_trees(self->seen))
        return false;
    draft next = ordinary_tree(self, least + 1, least + 1);
    observe(&self->seen->twin, &next, probe_tree(self, &next));
    draft_release(&next);
    return self->seen->twin.probe.result == PASS;
}

static void tell(const telling *self) {
    say(self, "It fails on %s = %" PRIu32 ", where %s, and gets the next size right.",
        self->problem->size_name, self->problem->least_agreed_size, self->words->smallest_tree);
    say_survey(self);
}

const mistake fails_on_smallest = {.kind = "smallest",
                                   .in_brief = "fails on the smallest input",
                                   .suspected = SUSPECT_CHECKS,
                                   .finds = finds,
                                   .tell = tell};
