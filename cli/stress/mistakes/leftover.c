/* A failure that takes several cases. */
#include "stress/diagnose/state.h"

bool finds_leftover(diagnosis_state *self) {
    enum { MOST_TRIED = 4 };
    const case_list *const cases = &self->example->cases;
    if (cases->count == 1) return false;
    /* A time-out may be the sum of several slow cases. The experiments go on with one of them. */
    if (self->example->slow_case.node) {
        self->tree = &self->example->slow_case;
        return false;
    }
    /* The suspect, and the cases just before it. */
    const size_t suspect = suspect_case(cases, &self->example->trial);
    const size_t count = suspect < MOST_TRIED ? suspect + 1 : MOST_TRIED;
    const case_list latest = {cases->item + suspect + 1 - count, count};
    probe alone[MOST_TRIED];
    probe_each(self, &latest, alone);
    for (size_t i = count; i-- > 0;) {
        if (alone[i].result == SAME_FAILURE) self->tree = &latest.item[i];
        if (alone[i].result != PASS) return false;
    }
    self->seen->is_slow_by_cases = is_timeout(self) && cases->count > MOST_TRIED;
    self->seen->spoilt_case = suspect + 1;
    observe(&self->seen->twin, &cases->item[suspect], alone[count - 1]);
    return !self->seen->is_slow_by_cases;
}
