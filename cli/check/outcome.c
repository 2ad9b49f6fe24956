#include "check/outcome.h"

phrase warning_kinds(const outcome *self) {
    phrase kinds = {""};
    for (size_t i = 0; i < self->warning_count; i++)
        if (!strstr(kinds.text, self->warnings[i].kind))
            kinds = phrase_of("%s%s%s", kinds.text, i ? ", " : "", self->warnings[i].kind);
    return kinds;
}

exit_status status_of(const outcome *self) {
    if (self->verdict == VERDICT_PASSED) return STATUS_DONE;
    return self->verdict == VERDICT_NOT_RUN ? STATUS_TROUBLE : STATUS_WRONG;
}

void outcome_release(outcome *self) {
    for (size_t i = 0; i < self->warning_count; i++) free(self->warnings[i].text);
    free(self->warnings);
    free(self->message);
    free(self->commands);
    free(self->saved_as);
    counterexample_release(&self->example);
    diagnosis_release(&self->diagnosis);
}
