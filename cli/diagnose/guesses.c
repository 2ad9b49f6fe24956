#include "diagnose/guesses.h"

#include <string.h>

#include "cases/convert.h"

typedef struct {
    uint64_t least, most;
    const char *guess;
} landmark;

static bool guess_from_table(diagnosis_state *self, const landmark *table, size_t count,
                             uint64_t value) {
    for (size_t i = 0; i < count; i++) {
        if (value < table[i].least || value > table[i].most) continue;
        say(self, "A guess: %s.", table[i].guess);
        return true;
    }
    return false;
}

/* The round number that `value` is at or just past, or 0. People add a few spare places to an
 * array, and an overrun does no harm until it has passed the padding too. */
static uint64_t round_number_near(uint64_t value) {
    for (uint64_t power = 100; power <= 2 * value; power *= 10)
        for (uint64_t round = power; round <= 9 * power; round += power)
            if (value + 2 >= round && value <= round + round / 20 + 12) return round;
    for (uint64_t power = 64; power <= 2 * value; power *= 2)
        if (value + 2 >= power && value <= power + 2) return power;
    return 0;
}

void guess_from_size(diagnosis_state *self, const draft *least_failing) {
    const uint64_t round = round_number_near(fw_size_of(self->problem, draft_forks(least_failing)));
    const phrase limit = counted(self->problem->statement_size, self->problem->unit);
    if (round)
        say(self, "A guess: an array of about %s places is too small; there may be %s.",
            counted(round, NULL).text, limit.text);
    if (!self->problem->numbers_leaves && draft_forks(least_failing) == 10)
        say(self, "A guess: node 10 is the first with two digits; is it read or sorted as text?");
    const uint64_t with_leaves = round_number_near(least_failing->count);
    if (!self->problem->numbers_leaves && with_leaves >= self->problem->statement_size)
        say(self,
            "%s one of about %s that holds pastures as well as choice-nodes: up to %s in all.",
            round ? "Or" : "A guess: an array is too small, perhaps",
            counted(with_leaves, NULL).text,
            counted(2 * self->problem->statement_size - 1, NULL).text);
}

void guess_from_depth(diagnosis_state *self, const draft *least_failing) {
    static const landmark of_weights[] = {
        {30, 33, "2^depth no longer fits in 32 bits there"},
        {62, 65, "2^depth no longer fits in 64 bits there"},
        {1022, 1026, "2^depth no longer fits in a double there"},
    };
    static const landmark of_counts[] = {
        {127, 129, "the depth no longer fits in a signed byte there"},
        {255, 257, "the depth no longer fits in a byte there"},
    };
    const uint32_t depth = draft_depth(least_failing);
    const text *const errors = &self->example->trial.run.errors;
    if (strstr(errors->bytes, "RecursionError")) {
        say(self, "That is Python's recursion limit: raise it with sys.setrecursionlimit, or "
                  "use a loop.");
        return;
    }
    if (self->example->passing_stack_kib) return;
    if (!guess_from_table(self, of_weights, FW_COUNT(of_weights), depth) &&
        !guess_from_table(self, of_counts, FW_COUNT(of_counts), depth)) {
        if (round_number_near(depth))
            say(self, "A guess: a stack, an array or a cut-off allows about %s levels.",
                counted(round_number_near(depth), NULL).text);
        else if (depth < 64 && draft_most_traps(least_failing) >= MODEST_ANSWER)
            say(self, "A guess: 2^depth times the traps overflows there.");
    }
}

void guess_from_magnitude(diagnosis_state *self, const draft *least_failing) {
    static const landmark of_types[] = {
        {127, 129, "a count no longer fits in a signed byte there"},
        {255, 257, "a count no longer fits in a byte there"},
        {32767, 32769, "a count no longer fits in a signed 16-bit number there"},
        {65535, 65537, "a count no longer fits in 16 bits there"},
        {1u << 31, (1u << 31) + 2, "a count no longer fits in a signed 32-bit number there"},
    };
    const uint64_t answer = draft_answer(least_failing, self->problem);
    const double printed = strtod(self->example->trial.run.output.bytes, NULL);
    const double error = printed - strtod(self->file.expected.bytes, NULL);
    const bool is_near_miss =
        self->example->trial.verdict == VERDICT_WRONG_ANSWER && error * error < 64 * 64;
    if (guess_from_table(self, of_types, FW_COUNT(of_types), answer)) return;
    if (answer >= 1 << 24 && is_near_miss && printed == (double)(float)printed)
        say(self, "A guess: a float counts exactly only up to 2^24 = 16,777,216.");
    else if (round_number_near(answer))
        say(self, "A guess: an \"infinity\", a bound or an array of about %s is too small.",
            counted(round_number_near(answer), NULL).text);
}
