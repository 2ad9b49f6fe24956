/* What the place of a threshold suggests about its cause. */
#pragma once

#include "stress/diagnose/sentences.h"

typedef struct {
    uint64_t least, most;
    number_style only_with; /* in a language whose numbers are so; a command's may be anything */
    const char *guess;
} landmark;

/* Empty if the value is at none of them. */
phrase guess_from_landmarks(const telling *self, const landmark *table, size_t count,
                            uint64_t value);

/* The round number that `value` is at or just past, or 0. */
uint64_t round_number_near(uint64_t value);

/* Whether a sanitizer has named an overflow, so that no other cause may be offered. */
bool is_cause_known(const telling *self);

/* `count` is the size, depth or answer of the least tree that fails. `at_threshold` may be empty,
 * and is said only if that is a sharp limit with no better explanation. */
void say_guess(const telling *self, uint64_t count, phrase at_threshold);
