#include "stress/diagnose/dial.h"

#include "cases/convert.h"
#include "stress/diagnose/budget.h"
#include "stress/diagnose/probes.h"
#include "stress/diagnose/twins.h"

const label_order both_label_orders[2] = {LABELS_SHUFFLED, LABELS_ORDERED};

draft other_tree(diagnosis_state *self, const char *shape_name, uint32_t forks,
                 label_order labels) {
    return generate(&(recipe){.shape = shape_named(self->problem, shape_name),
                              .forks = forks,
                              .traps = TRAPS_FEW,
                              .labels = labels},
                    &self->random);
}

/* Whether the twin with that setting passes, and other trees with it too: one may pass by luck. */
static bool passes_at(diagnosis_state *self, const dial *turned, uint32_t setting) {
    if (setting > turned->most) return false;
    draft twin = turned->twin(self->tree, setting);
    const probe tried =
        draft_forks(&twin) <= most_forks(self->problem) ? probe_strictly(self, &twin) : (probe){0};
    bool passes = tried.result == PASS;
    for (size_t i = 0; turned->shape && passes && i < FW_COUNT(both_label_orders); i++) {
        draft other = other_tree(self, turned->shape, setting, both_label_orders[i]);
        passes = probe_strictly(self, &other).result == PASS;
        draft_release(&other);
    }
    if (passes && !self->seen->right_again.tree.node)
        observe(&self->seen->right_again, &twin, tried);
    draft_release(&twin);
    return passes;
}

/* The next few settings, and one far beyond. Each is costly in a time-out, which gets one. */
static bool fails_beyond(diagnosis_state *self, const dial *turned, uint32_t setting) {
    enum { NEXT_SETTINGS = 3 };
    if (is_timeout(self->example)) {
        self->asks_only_if_quick = true;
        const bool passes = passes_at(self, turned, setting + 1);
        self->asks_only_if_quick = false;
        return !passes;
    }
    for (uint32_t step = 1; step <= NEXT_SETTINGS; step++)
        if (passes_at(self, turned, setting + step)) return false;
    if (setting >= turned->most) return true;
    const uint32_t far = 2 * setting < turned->most ? 2 * setting + 1 : turned->most;
    return !passes_at(self, turned, far);
}

static uint32_t next_setting_down(const diagnosis_state *self, const dial *turned,
                                  uint32_t ceiling) {
    enum { FAR_FEWER_TRAPS = 64, STRIDE_OF_A_TIME_OUT = 4 };
    const bool is_slow = is_timeout(self->example);
    const bool turns_traps = !turned->shape;
    uint32_t setting = ceiling / 2;
    /* Shrinking ends near the edge, unless it is of a time-out. */
    if (!is_slow && ceiling == turned->failing) setting = ceiling - 1;
    else if (turns_traps && ceiling + 1 >= turned->failing) setting = ceiling / FAR_FEWER_TRAPS;
    else if (is_slow && ceiling > STRIDE_OF_A_TIME_OUT * SMALL_FORKS)
        setting = ceiling / STRIDE_OF_A_TIME_OUT;
    return setting > turned->least ? setting : turned->least;
}

typedef struct {
    bool has_pass;
    uint32_t passing, failing; /* the settings of the evidence's `twin` and `beyond` */
} bracket;

static probe narrow(diagnosis_state *self, const dial *turned, uint32_t setting, bracket *found) {
    draft twin = turned->twin(self->tree, setting);
    const probe tried = probe_strictly(self, &twin);
    if (tried.result == PASS && (!found->has_pass || setting > found->passing)) {
        observe(&self->seen->twin, &twin, tried);
        *found = (bracket){.has_pass = true, .passing = setting, .failing = found->failing};
    } else if (tried.result == SAME_FAILURE) {
        observe(&self->seen->beyond, &twin, tried);
        *found = (bracket){.has_pass = found->has_pass && found->passing < setting,
                           .passing = found->passing,
                           .failing = setting};
    }
    draft_release(&twin);
    return tried;
}

/* False if the dial or the budget runs out first. */
static bool turn_down_to_a_pass(diagnosis_state *self, const dial *turned, bracket *found) {
    for (uint32_t setting = found->failing; !found->has_pass;) {
        if (setting <= turned->least) return false;
        setting = next_setting_down(self, turned, setting);
        if (narrow(self, turned, setting, found).behaviour == NOT_RUN) return false;
    }
    return true;
}

/* Returns whether the pass and the failure have become neighbours. */
static bool close_in(diagnosis_state *self, const dial *turned, bracket *found) {
    while (found->failing > found->passing + 1) {
        if (!may_refine(self)) return false;
        const uint32_t middle = found->passing + (found->failing - found->passing) / 2;
        const probe_result result = narrow(self, turned, middle, found).result;
        if (result != PASS && result != SAME_FAILURE) return false;
    }
    return true;
}

static bool passes_just_below(diagnosis_state *self, const dial *turned, bracket *found) {
    enum { SETTINGS_BELOW = 2 };
    for (uint32_t step = 1; step <= SETTINGS_BELOW && found->passing >= turned->least + step;
         step++)
        if (!may_refine(self) || narrow(self, turned, found->passing - step, found).result != PASS)
            return false;
    return true;
}

/* If a setting below the pass fails after all, the search goes on from there. A time-out's twins
 * are costly, so its first pass is enough. */
static bracket find_threshold(diagnosis_state *self, const dial *turned) {
    const counterexample *const example = self->example;
    const probe known = {.behaviour = example->slow_case.node
                                          ? STOPPED_EARLY
                                          : behaviour_of(&example->trial, &self->file.expected),
                         .seconds = slow_case_seconds(example)};
    observe(&self->seen->beyond, self->tree, known);
    self->seen->is_threshold = false;
    bracket found = {.failing = turned->failing};
    while (!found.has_pass && turn_down_to_a_pass(self, turned, &found) && !is_timeout(example) &&
           close_in(self, turned, &found))
        self->seen->is_threshold = passes_just_below(self, turned, &found);
    return found;
}

/* Near its edge an overrun may come and go, so the highest settings have the last word. */
bool follows_dial(diagnosis_state *self, const dial *turned) {
    enum { HIGHEST_TRIED = 4 };
    draft_release(&self->seen->right_again.tree);
    const bracket found = find_threshold(self, turned);
    if (!found.has_pass || fails_beyond(self, turned, found.failing)) return found.has_pass;
    self->seen->is_threshold = false;
    if (!turned->shape) return true; /* with fewer traps it is right, whatever it is with more */
    if (is_timeout(self->example) || turned->twin != twin_with_forks) return false;
    for (uint32_t i = 0; i < HIGHEST_TRIED; i++)
        if (passes_at(self, turned, turned->most - i)) return false;
    return true;
}

static phrase how_long(const probe *tried) {
    if (tried->behaviour == STOPPED_EARLY) return phrase_of("takes over %.1f s", tried->seconds);
    return tried->behaviour == RIGHT ? phrase_of("takes %.2f s", tried->seconds)
                                     : phrase_of("%s", what_it_does_there(tried->behaviour));
}

void say_threshold(const telling *self, const char *followed, setting_words *setting, char gap) {
    const evidence *const seen = self->seen;
    const phrase right = setting(self, &seen->twin.tree);
    const phrase wrong = setting(self, &seen->beyond.tree);
    if (is_timeout(self->example))
        say(self, "The time follows the %s: it %s %s,\nand %s %s.", followed,
            how_long(&seen->twin.probe).text, right.text, how_long(&seen->beyond.probe).text,
            wrong.text);
    else if (seen->beyond.probe.behaviour == SANITIZER_FIRED)
        say(self,
            "Right %s; it trips the sanitizers%c%s,\nthough the answer may still come out right by "
            "luck.",
            right.text, gap, wrong.text);
    else say(self, "Right %s and%cwrong %s.", right.text, gap, wrong.text);
    if (seen->right_again.tree.node)
        say(self, "That is no sharp limit: it is right again %s.",
            setting(self, &seen->right_again.tree).text);
}

void say_shallow(const telling *self, const char *ending) {
    const observation *const shallow = &self->seen->shallow;
    say(self, "On a shallow %s of %s it %s%s", self->words->tree,
        size_in_words(self, &shallow->tree).text,
        is_timeout(self->example) ? how_long(&shallow->probe).text
                                  : what_it_does_there(shallow->probe.behaviour),
        ending);
}
