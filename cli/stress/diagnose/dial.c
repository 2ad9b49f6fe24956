/* Mistakes that show only at some scale: the smallest tree, or enough nodes, levels or traps. */
#include "cases/convert.h"
#include "cases/generate.h"
#include "problems/table.h"
#include "stress/diagnose/state.h"
#include "stress/diagnose/twins.h"

bool finds_smallest(diagnosis_state *self) {
    const uint32_t least = least_forks(self->problem);
    if (!self->tree || draft_forks(self->tree) != least || !spares_small_trees(self)) return false;
    draft next = ordinary_tree(self, least + 1, least + 1);
    observe(&self->seen->twin, &next, probe_tree(self, &next));
    draft_release(&next);
    return self->seen->twin.probe.result == PASS;
}

/* Something about a tree that can be turned down and up. */
typedef struct {
    draft (*twin)(const draft *tree, uint32_t setting);
    const char *shape; /* of other trees with the same setting, by their forks; or NULL */
    uint32_t least, most, failing; /* settings; the last is the example's */
} dial;

/* With few traps, so that large numbers can't be what fails. */
static draft other_tree(diagnosis_state *self, const char *shape_name, uint32_t forks,
                        label_order labels) {
    return generate(&(recipe){shape_named(self->problem, shape_name), forks, TRAPS_FEW, labels},
                    &self->random);
}

/* Whether the twin with that setting passes, and other trees with it too: one may pass by luck. */
static bool passes_at(diagnosis_state *self, const dial *turned, uint32_t setting) {
    if (setting > turned->most) return false;
    draft twin = turned->twin(self->tree, setting);
    const probe tried =
        draft_forks(&twin) <= most_forks(self->problem) ? probe_strictly(self, &twin) : (probe){0};
    bool passes = tried.result == PASS;
    for (label_order labels = LABELS_SHUFFLED; turned->shape && passes && labels <= LABELS_ORDERED;
         labels++) {
        draft other = other_tree(self, turned->shape, setting, labels);
        passes = probe_strictly(self, &other).result == PASS;
        draft_release(&other);
    }
    if (passes && !self->seen->right_again.tree.node)
        observe(&self->seen->right_again, &twin, tried);
    draft_release(&twin);
    return passes;
}

/* The next few settings, and one far beyond. Each is costly in a time-out. */
static bool fails_beyond(diagnosis_state *self, const dial *turned, uint32_t setting) {
    for (uint32_t step = 1; step <= (is_timeout(self) ? 1 : 3); step++)
        if (passes_at(self, turned, setting + step)) return false;
    return is_timeout(self) || setting >= turned->most ||
           !passes_at(self, turned, 2 * setting < turned->most ? 2 * setting + 1 : turned->most);
}

static uint32_t next_setting_down(const diagnosis_state *self, const dial *turned,
                                  uint32_t ceiling) {
    uint32_t setting = ceiling / 2;
    if (!is_timeout(self) && ceiling == turned->failing)
        setting = ceiling - 1; /* shrinking ends near the edge */
    else if (!turned->shape && ceiling + 1 >= turned->failing)
        setting = ceiling / 64; /* far fewer traps */
    else if (is_timeout(self) && ceiling > 4 * SMALL_FORKS) setting = ceiling / 4;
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
        *found = (bracket){true, setting, found->failing};
    } else if (tried.result == SAME_FAILURE) {
        observe(&self->seen->beyond, &twin, tried);
        *found = (bracket){found->has_pass && found->passing < setting, found->passing, setting};
    }
    draft_release(&twin);
    return tried;
}

/* Turns the dial down until a twin passes, and then closes in while there is time. The two settings
 * below the pass must agree with it; if one fails, the search goes on from there. A time-out's
 * twins are costly, so its first pass is enough. */
static bracket find_threshold(diagnosis_state *self, const dial *turned) {
    bracket found = {.failing = turned->failing};
    self->seen->is_threshold = false;
    const behaviour known = self->example->slow_case.node
                                ? STOPPED_EARLY
                                : behaviour_of(&self->example->trial, &self->file.expected);
    observe(&self->seen->beyond, self->tree,
            (probe){known, .seconds = slow_case_seconds(self->example)});
    while (!found.has_pass) {
        for (uint32_t setting = found.failing; !found.has_pass;) {
            if (setting <= turned->least) return found;
            setting = next_setting_down(self, turned, setting);
            if (narrow(self, turned, setting, &found).behaviour == NOT_RUN) return found;
        }
        while (found.failing > found.passing + 1) {
            if (is_timeout(self) || !may_refine(self)) return found;
            const probe tried =
                narrow(self, turned, found.passing + (found.failing - found.passing) / 2, &found);
            if (tried.result != PASS && tried.result != SAME_FAILURE) return found;
        }
        self->seen->is_threshold = !is_timeout(self);
        for (uint32_t step = 1;
             step <= 2 && found.passing >= turned->least + step && self->seen->is_threshold; step++)
            self->seen->is_threshold =
                may_refine(self) &&
                narrow(self, turned, found.passing - step, &found).result == PASS;
    }
    return found;
}

/* Whether a lower setting passes, and the failure lasts at higher ones. Near its edge an overrun
 * may come and go, so the highest settings have the last word. */
static bool follows_dial(diagnosis_state *self, const dial *turned) {
    enum { HIGHEST_TRIED = 4 };
    draft_release(&self->seen->right_again.tree);
    const bracket found = find_threshold(self, turned);
    if (!found.has_pass || fails_beyond(self, turned, found.failing)) return found.has_pass;
    self->seen->is_threshold = false;
    if (!turned->shape) return true; /* with fewer traps it is right, whatever it is with more */
    if (is_timeout(self) || turned->twin != twin_with_forks) return false;
    for (uint32_t i = 0; i < HIGHEST_TRIED; i++)
        if (passes_at(self, turned, turned->most - i)) return false;
    return true;
}

/* A time-out may be the sum of its cases, so there a tree counts once it takes its share. */
static bool fails_when_shallow(diagnosis_state *self, uint32_t forks) {
    const double share = self->example->limits.seconds / (self->example->slow_case.node ? 4 : 2);
    bool fails = false;
    for (label_order labels = LABELS_SHUFFLED; labels <= LABELS_ORDERED && !fails; labels++) {
        draft shallow = other_tree(self, "balanced", forks, labels);
        const probe tried =
            is_timeout(self) ? probe_in_full(self, &shallow) : probe_strictly(self, &shallow);
        fails = tried.result == SAME_FAILURE || (is_timeout(self) && tried.result == PASS &&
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

bool finds_size(diagnosis_state *self) {
    if (!self->tree) return false;
    const uint32_t forks = draft_forks(self->tree), most = most_forks(self->problem);
    /* A slight overrun may do no harm in another shape, but a large one will. */
    const bool is_size =
        forks <= SMALL_FORKS
            ? is_past_a_small_limit(self, forks)
            : spares_small_trees(self) && (fails_when_shallow(self, forks) ||
                                           (!is_timeout(self) && !self->trusts_sanitizer &&
                                            forks < most && fails_when_shallow(self, most)));
    return is_size && follows_dial(self, &(dial){twin_with_forks, "balanced", 1, most, forks});
}

/* A mistake that needs only depth shrinks to little more than a chain, and one that needs a choice
 * or a large answer to something bushy. Past SURELY_DEEP levels, neither of those is the reason. */
static bool is_mostly_depth(const draft *tree) {
    enum { LEAST_DEPTH = 7, SURELY_DEEP = 28 };
    const uint32_t depth = draft_depth(tree);
    return depth >= SURELY_DEEP || (depth >= LEAST_DEPTH && draft_forks(tree) <= depth + depth / 4);
}

bool finds_depth(diagnosis_state *self) {
    if (!self->tree || !is_mostly_depth(self->tree) || !spares_small_trees(self)) return false;
    draft shallow = shallow_twin(self->tree);
    observe(&self->seen->shallow, &shallow, probe_tree(self, &shallow));
    draft_release(&shallow);
    return self->seen->shallow.probe.result == PASS &&
           follows_dial(self, &(dial){twin_with_depth, "deep", 1, most_forks(self->problem),
                                      draft_depth(self->tree)});
}

bool finds_magnitude(diagnosis_state *self) {
    if (!self->tree || !self->problem->has_traps || !spares_small_trees(self)) return false;
    const uint32_t traps = draft_most_traps(self->tree);
    if (traps < MODEST_ANSWER && draft_answer(self->tree, self->problem) < MODEST_ANSWER)
        return false;
    return follows_dial(self, &(dial){twin_with_traps, NULL, 0, FW_STATEMENT_TRAPS, traps});
}
