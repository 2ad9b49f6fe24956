/* A failure once there are enough nodes, on shallow trees too. */
#include "cases/convert.h"
#include "stress/diagnose/dial.h"
#include "stress/diagnose/guesses.h"
#include "stress/diagnose/probes.h"
#include "stress/diagnose/twins.h"

/* A time-out may be the sum of its cases, so there a tree counts once it takes its share. */
static bool fails_when_shallow(diagnosis_state *self, uint32_t forks) {
    const double share = self->example->limits.seconds / (self->example->slow_case.node ? 4 : 2);
    bool fails = false;
    for (size_t i = 0; i < FW_COUNT(both_label_orders) && !fails; i++) {
        draft shallow = other_tree(self, "balanced", forks, both_label_orders[i]);
        const probe tried = is_timeout(self->example) ? probe_in_full(self, &shallow)
                                                      : probe_strictly(self, &shallow);
        fails =
            tried.result == SAME_FAILURE || (is_timeout(self->example) && tried.result == PASS &&
                                             tried.seconds > share + self->quick_seconds);
        if (fails) observe(&self->seen->shallow, &shallow, tried);
        draft_release(&shallow);
    }
    return fails;
}

/* A wrong rule may need a dozen forks to show, too. But it spares some larger trees, and a limit
 * spares none. */
static bool is_past_a_small_limit(diagnosis_state *self, uint32_t forks) {
    enum { LEAST_FORKS = 8, LARGER_TREES = 6 };
    const evidence *const seen = self->seen;
    if (forks < LEAST_FORKS) return false;
    for (size_t i = 0; i < seen->small_trees.count; i++)
        if (draft_forks(&seen->small_trees.item[i]) < forks && seen->on_small[i].result != PASS)
            return false;
    for (uint32_t i = 0; i < LARGER_TREES; i++) {
        draft shallow = other_tree(self, "balanced", 3 * forks + i, LABELS_ORDERED);
        observe(&self->seen->shallow, &shallow, probe_strictly(self, &shallow));
        draft_release(&shallow);
        if (seen->shallow.probe.result != SAME_FAILURE) return false;
    }
    return true;
}

static phrase guess_from_size(const fw_problem_def *problem, const draft *least_failing) {
    const uint64_t round = round_number_near(size_with(problem, draft_forks(least_failing)));
    const uint64_t with_leaves =
        problem->numbers_leaves ? 0 : round_number_near(least_failing->count);
    const phrase plain =
        phrase_of("A guess: an array of about %s places is too small; there may be %s.",
                  counted(round, NULL).text, counted(problem->statement_size, problem->unit).text);
    if (!problem->numbers_leaves && draft_forks(least_failing) == 10)
        return phrase_of(
            "A guess: node 10 is the first with two digits; is it read or sorted as text?");
    if (with_leaves < problem->statement_size) return round ? plain : (phrase){""};
    return phrase_of(
        "%s%s one of about %s that holds pastures as well as choice-nodes: up to %s in all.",
        round ? plain.text : "", round ? "\nOr" : "A guess: an array is too small, perhaps",
        counted(with_leaves, NULL).text, counted(2 * problem->statement_size - 1, NULL).text);
}

static void say_largest_size(const telling *self) {
    const fw_problem_def *const problem = self->problem;
    const phrase size = counted(problem->statement_size, problem->unit);
    if (problem->numbers_leaves) say(self, "There may be %s.", size.text);
    else
        say(self, "There may be %s, which with the choice-nodes makes %s.", size.text,
            counted(2 * problem->statement_size - 1, NULL).text);
}

static phrase size_setting(const telling *self, const draft *tree) {
    return phrase_of("with %s", size_in_words(self, tree).text);
}

static bool fails_by_size_alone(diagnosis_state *self, uint32_t forks) {
    const uint32_t most = most_forks(self->problem);
    if (forks <= SMALL_FORKS) return is_past_a_small_limit(self, forks);
    if (!spares_small_trees(self->seen)) return false;
    if (fails_when_shallow(self, forks)) return true;
    /* A slight overrun may do no harm in another shape, but a large one will. */
    return !is_timeout(self->example) && !self->trusts_sanitizer && forks < most &&
           fails_when_shallow(self, most);
}

static bool finds(diagnosis_state *self) {
    if (!self->tree || !fails_by_size_alone(self, draft_forks(self->tree))) return false;
    const dial forks = {.twin = twin_with_forks,
                        .shape = "balanced",
                        .least = 1,
                        .most = most_forks(self->problem),
                        .failing = draft_forks(self->tree)};
    return follows_dial(self, &forks);
}

static void tell(const telling *self) {
    const draft *const least_failing = &self->seen->beyond.tree;
    say_threshold(self, "size", size_setting, ' ');
    say_shallow(self, " too, so depth is not the cause.");
    say_guess(self, size_with(self->problem, draft_forks(least_failing)),
              guess_from_size(self->problem, least_failing));
    if (self->found->fault.kind == SANITIZED_OVERRUN) say_largest_size(self);
}

const mistake fails_by_size = {.kind = "size",
                               .in_brief = "fails on large trees",
                               .suspected = SUSPECT_LIMITS,
                               .finds = finds,
                               .tell = tell};
