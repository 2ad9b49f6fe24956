/* What can still be said where no cause is found. */
#include "stress/diagnose/guesses.h"
#include "stress/diagnose/sentences.h"

static bool finds_flaky(diagnosis_state *self) { return self->example->ending == REDUCED_FLAKY; }

static void tell_of_flaky(const telling *self) {
    say(self, "The failure is flaky: the same input passed when it was run again.");
    switch (self->example->trial.verdict) {
    case VERDICT_MEMORY_LIMIT:
        say(self, "Its memory is probably close to the limit, and varies from run to run.");
        break;
    case VERDICT_OUTPUT_LIMIT:
        say(self, "Look for a loop that prints, and does not always end.");
        break;
    default: say(self, "Look for uninitialised memory, an index out of bounds, or randomness.");
    }
}

static bool is_what_is_left(diagnosis_state *self) {
    (void)self;
    return true;
}

/* What a full queue loses comes and goes with the shape, so no dial finds a threshold. */
static void guess_from_width(const telling *self) {
    enum { WIDE_SHARE = 4 }; /* a quarter of the forks on one level is more than chance gives */
    const draft *const tree = &self->found->failing_tree;
    if (!tree->node || is_timeout(self->example) || is_cause_known(self) ||
        !spares_small_trees(self->seen))
        return;
    const uint32_t width = draft_width(tree);
    if (width > SMALL_FORKS && width > draft_forks(tree) / WIDE_SHARE)
        say(self,
            "A guess: a queue is too small. This %s forks %s times on one level, and up to %s "
            "can wait at once.",
            self->words->tree, counted(width, NULL).text,
            counted(most_forks(self->problem) + 1, "node").text);
}

static void tell_what_was_seen(const telling *self) {
    if (self->found->noted.is_slow_by_cases)
        say(self, "The cases tried alone are quick, so the time seems to follow the number of "
                  "cases.\nA guess: each case clears or builds far more than its own size needs.");
    else if (count_behaving(self->seen, NOT_RUN))
        say(self, "The experiments were cut short, so the cause is not known.");
    else say(self, "No experiment points to one cause.");
    say_survey(self);
    const draft *const larger = &self->seen->right_again.tree;
    if (larger->node)
        say(self, "It also gets a larger %s right, of %s and depth %s.", self->words->tree,
            size_in_words(self, larger).text, counted(draft_depth(larger), NULL).text);
    guess_from_width(self);
}

const mistake flaky_failure = {.kind = "unknown",
                               .in_brief = "fails for a cause that was not found",
                               .suspected = SUSPECT_ANYTHING,
                               .finds = finds_flaky,
                               .tell = tell_of_flaky,
                               .precedes_survey = true};

const mistake unknown_cause = {.kind = "unknown",
                               .in_brief = "fails for a cause that was not found",
                               .suspected = SUSPECT_ANYTHING,
                               .finds = is_what_is_left,
                               .tell = tell_what_was_seen};
