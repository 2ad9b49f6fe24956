/* A failure once the tree is deep enough, which spares a shallow one as large. */
#include "cases/convert.h"
#include "stress/diagnose/dial.h"
#include "stress/diagnose/guesses.h"
#include "stress/diagnose/probes.h"
#include "stress/diagnose/twins.h"

/* A mistake that needs only depth shrinks to little more than a chain, and one that needs a choice
 * or a large answer to something bushy. Past SURELY_DEEP levels, neither of those is the reason. */
static bool is_mostly_depth(const draft *tree) {
    enum { LEAST_DEPTH = 7, SURELY_DEEP = 28 };
    const uint32_t depth = draft_depth(tree);
    return depth >= SURELY_DEEP || (depth >= LEAST_DEPTH && draft_forks(tree) <= depth + depth / 4);
}

static phrase guess_from_depth(const telling *self, const draft *least_failing) {
    static const landmark of_depths[] = {
        {30, 33, FIXED_WIDTH, "2^depth no longer fits in 32 bits there"},
        {62, 65, FIXED_WIDTH, "2^depth no longer fits in 64 bits there"},
        {1022, 1026, FIXED_WIDTH | UNBOUNDED, "2^depth no longer fits in a double there"},
        {127, 129, FIXED_WIDTH, "the depth no longer fits in a signed byte there"},
        {255, 257, FIXED_WIDTH, "the depth no longer fits in a byte there"},
    };
    const uint32_t depth = draft_depth(least_failing);
    const phrase known = guess_from_landmarks(self, of_depths, FW_COUNT(of_depths), depth);
    if (self->example->passing_stack_kib) return (phrase){""};
    /* A tree may be deep only so that the winner's last step weighs much. */
    const uint64_t answer = draft_answer(least_failing, self->problem);
    if (self->problem->has_traps && depth < 64 && answer >> (depth - 2))
        return phrase_of(
            "A guess: a weight, a count or a bound is capped below %s, the answer there.",
            counted(answer, NULL).text);
    if (*known.text) return known;
    if (round_number_near(depth))
        return phrase_of("A guess: a stack, an array or a cut-off allows about %s levels.",
                         counted(round_number_near(depth), NULL).text);
    const landmark product = {.least = 1,
                              .most = 63,
                              .only_with = FIXED_WIDTH,
                              .guess = "2^depth times the traps overflows there"};
    return guess_from_landmarks(self, &product, draft_most_traps(least_failing) >= 100, depth);
}

static phrase depth_setting(const telling *self, const draft *tree) {
    (void)self;
    return phrase_of("at depth %s", counted(draft_depth(tree), NULL).text);
}

static bool finds(diagnosis_state *self) {
    if (!self->tree || !is_mostly_depth(self->tree) || !spares_small_trees(self->seen))
        return false;
    draft shallow = shallow_twin(self->tree);
    observe(&self->seen->shallow, &shallow, probe_tree(self, &shallow));
    draft_release(&shallow);
    const dial levels = {.twin = twin_with_depth,
                         .shape = "deep",
                         .least = 1,
                         .most = most_forks(self->problem),
                         .failing = draft_depth(self->tree)};
    return self->seen->shallow.probe.result == PASS && follows_dial(self, &levels);
}

static void tell(const telling *self) {
    const draft *const least_failing = &self->seen->beyond.tree;
    say_threshold(self, "depth", depth_setting, ' ');
    say_shallow(self, ".");
    say_guess(self, draft_depth(least_failing), guess_from_depth(self, least_failing));
}

const mistake fails_by_depth = {.kind = "depth",
                                .in_brief = "fails on deep trees",
                                .suspected = SUSPECT_LIMITS,
                                .finds = finds,
                                .tell = tell};
