/* A failure that takes several cases. */
#include "stress/diagnose/probes.h"
#include "stress/diagnose/rule_search.h"
#include "stress/diagnose/sentences.h"

enum { MOST_TRIED = 4 }; /* cases, each alone */

static bool finds(diagnosis_state *self) {
    const case_list *const cases = &self->example->cases;
    if (cases->count == 1) return false;
    /* A time-out may be the sum of several slow cases. The experiments go on with one of them. */
    if (self->example->slow_case.node) {
        self->tree = &self->example->slow_case;
        return false;
    }
    /* The suspect, and the cases just before it. */
    const size_t spoilt = suspect_case(cases, &self->example->trial);
    const size_t count = spoilt < MOST_TRIED ? spoilt + 1 : MOST_TRIED;
    const case_list latest = {.item = cases->item + spoilt + 1 - count, .count = count};
    probe alone[MOST_TRIED];
    probe_each(self, &latest, alone);
    for (size_t i = count; i-- > 0;) {
        if (alone[i].result == SAME_FAILURE) self->tree = &latest.item[i];
        if (alone[i].result != PASS) return false;
    }
    self->found->noted.is_slow_by_cases = is_timeout(self->example) && cases->count > MOST_TRIED;
    if (self->found->noted.is_slow_by_cases) return false;
    observe(&self->seen->twin, &cases->item[spoilt], alone[count - 1]);
    look_for_wrong_rule_too(self);
    return true;
}

static void tell(const telling *self) {
    const case_list *const cases = &self->example->cases;
    const size_t spoilt = suspect_case(cases, &self->example->trial);
    say(self, "Case %zu is answered correctly when it comes alone. Something is kept from %s:",
        spoilt + 1, spoilt == 1 ? "case 1" : "the other cases");
    say(self, cases->count > MOST_TRIED
                  ? "look for a counter or an array that grows from case to case."
                  : "look at what you reset between cases.");
}

const mistake leftover_state = {.kind = "leftover",
                                .in_brief = "keeps state from one case to the next",
                                .suspected = SUSPECT_RESETS,
                                .finds = finds,
                                .tell = tell};
