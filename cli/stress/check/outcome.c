#include "stress/check/outcome.h"

#include "term/quote.h"

const char *warning_name(warning_kind kind) {
    static const char *const names[] = {[WARNING_FILE_IO] = "file-io",
                                        [WARNING_LAYOUT] = "layout",
                                        [WARNING_TIME] = "time",
                                        [WARNING_MEMORY] = "memory",
                                        [WARNING_COMPILER] = "compiler",
                                        [WARNING_SANITIZER] = "sanitizer",
                                        [WARNING_UNTIDY_INPUT] = "untidy-input",
                                        [WARNING_BEYOND_TESTS] = "beyond-tests",
                                        [WARNING_UNCHECKED] = "unchecked"};
    return names[kind];
}

size_t count_warnings(const outcome *self, warning_kind kind) {
    size_t count = 0;
    for (size_t i = 0; i < self->warning_count; i++) count += self->warnings[i].kind == kind;
    return count;
}

phrase warning_kinds(const outcome *self) {
    phrase kinds = {""};
    uint32_t listed = 0;
    for (size_t i = 0; i < self->warning_count; i++) {
        const warning_kind kind = self->warnings[i].kind;
        if (!(listed >> kind & 1))
            kinds = phrase_of("%s%s%s", kinds.text, i ? ", " : "", warning_name(kind));
        listed |= 1u << kind;
    }
    return kinds;
}

exit_status status_of(const outcome *self) {
    if (self->verdict == VERDICT_PASSED) return STATUS_DONE;
    return self->verdict == VERDICT_NOT_RUN ? STATUS_TROUBLE : STATUS_WRONG;
}

void outcome_release(outcome *self) {
    for (size_t i = 0; i < self->warning_count; i++) free(self->warnings[i].text);
    free(self->warnings);
    if (self->owned_source) source_release(self->owned_source);
    free(self->owned_source);
    free(self->message);
    free(self->commands);
    free(self->saved_as);
    counterexample_release(&self->example);
    diagnosis_release(&self->diagnosis);
}
