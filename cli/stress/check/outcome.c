#include "stress/check/outcome.h"

outcome outcome_of_unreadable(char *reason) {
    outcome made = {.verdict = VERDICT_NOT_RUN, .obstacle = {.kind = CANNOT_BE_READ}};
    made.obstacle.said = reason;
    return made;
}

exit_status status_of(verdict given) {
    if (given == VERDICT_PASSED) return STATUS_DONE;
    return given == VERDICT_NOT_RUN ? STATUS_TROUBLE : STATUS_WRONG;
}

void outcome_release(const outcome *self) {
    if (self->failure) {
        counterexample_release(&self->failure->example);
        diagnosis_release(&self->failure->diagnosis);
    }
    free(self->failure);
    obstacle_release(&self->obstacle);
    free(self->commands);
    free(self->warnings.item);
}
