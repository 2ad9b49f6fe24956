/* A failure that takes several cases. */
#include "diagnose/state.h"

bool finds_leftover(diagnosis_state *self) {
    enum { MOST_TRIED = 4 };
    const case_list *const cases = &self->example->cases;
    if (cases->count == 1) return false;
    /* A time-out may be the sum of several slow cases. The experiments go on with one of them. */
    if (self->example->slow_case.node) {
        self->tree = &self->example->slow_case;
        self->slow_seconds = slow_case_seconds(self->example);
        return false;
    }
    /* The suspect, and the cases just before it. */
    const size_t suspect = suspect_case(cases, &self->example->trial);
    const size_t count = suspect < MOST_TRIED ? suspect + 1 : MOST_TRIED;
    const case_list latest = {cases->item + suspect + 1 - count, count};
    probe alone[MOST_TRIED];
    probe_each(self, &latest, alone);
    for (size_t i = count; i-- > 0;) {
        if (has_failed(alone[i])) self->tree = &latest.item[i];
        if (alone[i].result != PROBE_RIGHT) return false;
    }
    if (is_timeout(self) && cases->count > MOST_TRIED) {
        say(self,
            "The cases tried alone are quick, so the time seems to follow the number of cases.\n"
            "A guess: each case clears or builds far more than its own size needs.");
        return false;
    }
    keep_twin(self, &cases->item[suspect]);
    say(self, "Case %zu is answered correctly when it comes alone. Something is kept from %s:",
        suspect + 1, suspect == 1 ? "case 1" : "the other cases");
    say(self, cases->count > MOST_TRIED
                  ? "look for a counter or an array that grows from case to case."
                  : "look at what you reset between cases.");
    return true;
}
