/* A failure that goes with fewer traps in the same rooms. */
#include "cases/convert.h"
#include "problems/table.h"
#include "stress/diagnose/dial.h"
#include "stress/diagnose/guesses.h"
#include "stress/diagnose/twins.h"

static phrase guess_from_magnitude(const telling *self, uint64_t answer) {
    static const landmark of_types[] = {
        {127, 129, FIXED_WIDTH, "a count no longer fits in a signed byte there"},
        {255, 257, FIXED_WIDTH, "a count no longer fits in a byte there"},
        {32767, 32769, FIXED_WIDTH, "a count no longer fits in a signed 16-bit number there"},
        {65535, 65537, FIXED_WIDTH, "a count no longer fits in 16 bits there"},
        {1u << 31, (1u << 31) + 2, FIXED_WIDTH,
         "a count no longer fits in a signed 32-bit number there"},
    };
    const phrase known = guess_from_landmarks(self, of_types, FW_COUNT(of_types), answer);
    if (*known.text || !round_number_near(answer)) return known;
    return phrase_of("A guess: an \"infinity\", a bound or an array of about %s is too small.",
                     counted(round_number_near(answer), NULL).text);
}

/* Past 2^24 a float is right by luck as often as not, so no threshold is asked for. */
static bool is_rounded_to_float(const fw_problem_def *problem, const counterexample *example) {
    const double printed = strtod(example->trial.run.output.bytes, NULL);
    const double answer = (double)draft_answer(example->cases.item, problem);
    return !is_past_the_limits(&example->cases, problem) &&
           example->trial.verdict == VERDICT_WRONG_ANSWER && answer >= 1 << 24 &&
           (printed - answer) * (printed - answer) < 64 * 64 && printed == (double)(float)printed;
}

static phrase traps_setting(const telling *self, const draft *tree) {
    return phrase_of("with up to %s a room (answer %s)",
                     counted(draft_most_traps(tree), "trap").text,
                     counted(draft_answer(tree, self->problem), NULL).text);
}

static bool finds(diagnosis_state *self) {
    if (!self->tree || !self->problem->has_traps || !spares_small_trees(self->seen)) return false;
    const uint32_t traps = draft_most_traps(self->tree);
    if (traps < MODEST_ANSWER && draft_answer(self->tree, self->problem) < MODEST_ANSWER)
        return false;
    const dial most_traps = {.twin = twin_with_traps, .most = FW_STATEMENT_TRAPS, .failing = traps};
    return follows_dial(self, &most_traps);
}

static void tell(const telling *self) {
    const uint64_t answer = draft_answer(&self->seen->beyond.tree, self->problem);
    say_threshold(self, "answer", traps_setting, '\n');
    say(self, "The rooms and corridors are the same; only the traps differ.");
    if (!is_cause_known(self) && is_rounded_to_float(self->problem, self->example))
        say(self, "A guess: a float counts exactly only up to 2^24 = 16,777,216.");
    else say_guess(self, answer, guess_from_magnitude(self, answer));
}

const mistake fails_by_magnitude = {.kind = "magnitude",
                                    .in_brief = "fails with many traps",
                                    .suspected = SUSPECT_LIMITS,
                                    .finds = finds,
                                    .tell = tell};
