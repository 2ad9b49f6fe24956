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

static char *with_name(const char *words, const char *name) {
    if (!words) return NULL;
    text named;
    FILE *const out = text_open(&named);
    for (const char *at; (at = strstr(words, ANY_NAME)) != NULL; words = at + strlen(ANY_NAME))
        fprintf(out, "%.*s%s", (int)(at - words), words, shown(name).text);
    fputs(words, out);
    text_close(out);
    return named.bytes;
}

outcome named_copy(const outcome *self, const char *name) {
    outcome copy = *self;
    copy.message = with_name(self->message, name);
    copy.diagnosis.text = with_name(self->diagnosis.text, name);
    copy.diagnosis.hint_text = with_name(self->diagnosis.hint_text, name);
    copy.warnings = xcalloc(self->warning_count, sizeof *copy.warnings);
    for (size_t i = 0; i < self->warning_count; i++)
        copy.warnings[i] =
            (warning){self->warnings[i].kind, with_name(self->warnings[i].text, name)};
    return copy;
}

void named_copy_release(outcome *copy) {
    outcome owned = {
        .message = copy->message,
        .warnings = copy->warnings,
        .warning_count = copy->warning_count,
        .diagnosis = {.text = copy->diagnosis.text, .hint_text = copy->diagnosis.hint_text}};
    outcome_release(&owned);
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
