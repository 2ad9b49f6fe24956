#include "stress/diagnose/guesses.h"

#include "cases/convert.h"

phrase guess_from_landmarks(const telling *self, const landmark *table, size_t count,
                            uint64_t value) {
    const source_file *const source = self->source;
    for (const landmark *next = table; next < table + count; next++)
        if (value >= next->least && value <= next->most &&
            (source ? source->language->numbers & next->only_with : next->only_with & FIXED_WIDTH))
            return phrase_of("A guess: %s.", next->guess);
    return (phrase){""};
}

/* People add a few spare places to an array, and an overrun does no harm until it has passed the
 * padding too. */
uint64_t round_number_near(uint64_t value) {
    for (uint64_t power = 100; power <= 2 * value; power *= 10)
        for (uint64_t round = power; round <= 9 * power; round += power)
            if (value + 2 >= round && value <= round + round / 20 + 12) return round;
    for (uint64_t power = 64; power <= 2 * value; power *= 2)
        if (value + 2 >= power && value <= power + 2) return power;
    return 0;
}

/* These go wrong at any count that reaches them: a node's number, a depth or an answer. */
static const landmark of_identity[] = {
    {128, 131, BOXED_IN_CACHE,
     "== on two Integer or Long objects works only up to 127; use equals, or int"},
    {257, 260, UNBOUNDED, "'is' on two numbers works only up to 256; use =="},
};

bool is_cause_known(const telling *self) {
    return self->found->fault.kind == SANITIZED_ARITHMETIC ||
           self->found->fault.kind == SANITIZED_OVERRUN ||
           self->found->fault.kind == SANITIZED_STACK_OVERFLOW;
}

void say_guess(const telling *self, uint64_t count, phrase at_threshold) {
    const source_file *const source = self->source;
    const case_list alone = only_case(&self->seen->beyond.tree);
    const bool has_boxes = !source || source->language->numbers & UNBOUNDED ||
                           find_word(whole_of(&source->content), "Integer") ||
                           find_word(whole_of(&source->content), "Long");
    const phrase identity = guess_from_landmarks(self, of_identity, FW_COUNT(of_identity), count);
    if (is_timeout(self->example) || is_cause_known(self)) return;
    if (read_python_crash("", whole_of(&self->example->trial.run.errors)).kind ==
        PYTHON_RECURSION_LIMIT)
        say(self, "That is Python's recursion limit: raise it with sys.setrecursionlimit, or use a "
                  "loop.");
    else if (is_past_the_limits(&alone, self->problem)) return;
    else if (*identity.text && has_boxes) say(self, "%s", identity.text);
    else if (self->seen->is_threshold && *at_threshold.text) say(self, "%s", at_threshold.text);
}
