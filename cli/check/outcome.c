#include "check/outcome.h"

void add_warning(outcome *self, const char *kind, char *words) {
    APPEND(self->warnings, self->warning_count, (warning){kind, words});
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
