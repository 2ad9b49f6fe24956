#include "check/outcome.h"

void add_warning(outcome *self, const char *kind, char *words) {
    APPEND(self->warnings, self->warning_count, (warning){kind, words});
}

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
    free(self->compile_command);
    free(self->run_command);
    free(self->saved_as);
    counterexample_release(&self->example);
    diagnosis_release(&self->diagnosis);
}
