#include "judge/symptom.h"

symptom symptom_of(const trial *tried) {
    if (tried->verdict != VERDICT_RUN_TIME_ERROR) return (symptom){.verdict = tried->verdict};
    return (symptom){.verdict = tried->verdict,
                     .signal_number = tried->run.facts.signal_number,
                     .exit_status = tried->run.facts.exit_status,
                     .crash = tried->crash.cause};
}

bool is_same_symptom(const symptom *one, const symptom *other) {
    return one->verdict == other->verdict && one->signal_number == other->signal_number &&
           one->exit_status == other->exit_status &&
           is_same_crash(one->crash.text, other->crash.text);
}

static span telling_start(const char *cause) {
    const size_t kind = strcspn(cause, ": ");
    if (!starts_with(span_of(cause + kind), ": ")) return (span){cause, kind};
    const char *const word = cause + kind + strlen(": ");
    const size_t length = strcspn(word, " ");
    const bool has_digit = strcspn(word, "0123456789") < length;
    return (span){cause, has_digit ? kind : (size_t)(word - cause) + length};
}

bool is_same_crash(const char *one, const char *other) {
    return same_span(telling_start(one), telling_start(other));
}
