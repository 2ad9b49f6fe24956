/* What can still be said where no cause is found. */
#include "stress/diagnose/guesses.h"
#include "stress/diagnose/sentences.h"

static bool finds_flaky(diagnosis_state *self) {
    const verdict given = self->example->trial.verdict;
    if (self->example->ending != REDUCED_FLAKY) return false;
    say(self, "The failure is flaky: the same input passed when it was run again.");
    say(self, given == VERDICT_MEMORY_LIMIT
                  ? "Its memory is probably close to the limit, and varies from run to run."
              : given == VERDICT_OUTPUT_LIMIT
                  ? "Look for a loop that prints, and does not always end."
                  : "Look for uninitialised memory, an index out of bounds, or randomness.");
    return true;
}

/* What a full queue loses comes and goes with the shape, so no dial finds a threshold. */
static void guess_from_width(const diagnosis_state *self) {
    enum { WIDE_SHARE = 4 }; /* a quarter of the forks on one level is more than chance gives */
    if (!self->tree || is_timeout(self->example) || is_cause_known(self) ||
        !spares_small_trees(self->seen))
        return;
    const uint32_t width = draft_width(self->tree);
    if (width > SMALL_FORKS && width > draft_forks(self->tree) / WIDE_SHARE)
        say(self,
            "A guess: a queue is too small. This %s forks %s times on one level, and up to %s "
            "can wait at once.",
            self->words->tree, counted(width, NULL).text,
            counted(most_forks(self->problem) + 1, "node").text);
}

static bool says_what_was_seen(diagnosis_state *self) {
    if (self->is_slow_by_cases)
        say(self, "The cases tried alone are quick, so the time seems to follow the number of "
                  "cases.\nA guess: each case clears or builds far more than its own size needs.");
    else
        say(self, count_behaving(self->seen, NOT_RUN)
                      ? "The experiments were cut short, so the cause is not known."
                      : "No experiment points to one cause.");
    say_survey(self);
    const draft *const larger = &self->seen->right_again.tree;
    if (larger->node)
        say(self, "It also gets a larger %s right, of %s and depth %s.", self->words->tree,
            size_in_words(self, larger).text, counted(draft_depth(larger), NULL).text);
    guess_from_width(self);
    return true;
}

#define UNKNOWN "unknown", "fails for a cause that was not found", SUSPECT_ANYTHING

const mistake flaky_failure = {UNKNOWN, .finds = finds_flaky, .precedes_survey = true};
const mistake unknown_cause = {UNKNOWN, .finds = says_what_was_seen};
