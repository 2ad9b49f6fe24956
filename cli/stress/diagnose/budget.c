#include "stress/diagnose/budget.h"

#include "process/clock.h"

run_limits brief_limits(const diagnosis_state *self, uint64_t nodes) {
    const run_limits real = self->example->limits;
    run_limits limits = real;
    if (nodes <= 2 * SMALL_FORKS + 1) {
        limits.seconds = self->quick_seconds;
        limits.stack_kib = self->example->quick_stack_kib;
    } else if (is_timeout(self->example)) {
        /* A twin that is merely a little faster has not lost what made the example slow, so it gets
         * a quarter, or a tenth where nothing is claimed of its time. But it needs time to be read,
         * which in Java is about as long again as starting.
         */
        const double to_read =
            self->quick_seconds * (1 + (double)nodes / self->problem->statement_size);
        limits.seconds = longer_of(real.seconds / (self->asks_only_if_quick ? 10 : 4), to_read);
    }
    limits.seconds = shorter_of(limits.seconds, real.seconds);
    return limits;
}

run_limits sanitized_limits(const diagnosis_state *self, uint64_t nodes) {
    const double time_to_report = 0.4; /* finding the line of an address takes a while */
    run_limits limits = brief_limits(self, nodes);
    if (is_timeout(self->example)) limits.seconds = self->quick_seconds;
    limits.seconds += time_to_report;
    limits.memory_kib = 0; /* the sanitizers take much of their own */
    return limits;
}

bool is_over_budget(const diagnosis_state *self) {
    const double most_seconds = 5;
    const double most_time_limits = 2.25; /* two whole time-outs, and some brief runs */
    if (!is_timeout(self->example)) return self->seconds_spent > most_seconds;
    return self->seconds_spent > most_time_limits * self->example->limits.seconds;
}

bool may_refine(const diagnosis_state *self) {
    /* A compiled program starts within milliseconds, and its user expects the report at once. */
    const double compiled_start = 0.008;
    const double patience_if_compiled = 0.4;
    const double usual_patience = 3;
    const bool is_quick =
        self->seen->on_small[0].seconds < compiled_start && !self->trusts_sanitizer;
    return self->seconds_spent < (is_quick ? patience_if_compiled : usual_patience);
}
