/* Mistakes that show only at some scale: the smallest tree, or enough nodes, levels or traps. */
#include "cases/convert.h"
#include "cases/generate.h"
#include "diagnose/guesses.h"
#include "diagnose/twins.h"

bool finds_smallest(diagnosis_state *self) {
    const uint32_t least = least_forks(self->problem);
    if (!self->tree || draft_forks(self->tree) != least || !survey_passes(self)) return false;
    draft next = ordinary_tree(self, least + 1, least + 1);
    const bool passes = probe_tree(self, &next).result == PROBE_RIGHT;
    if (passes) {
        keep_twin(self, &next);
        say(self, "It fails on %s = %u, where %s.", self->problem->size_name,
            (unsigned)self->problem->least_agreed_size, self->words->smallest_tree);
        say(self, "It gets the next size right, and all %zu other small %ss tried.",
            self->survey.trees.count, self->words->tree);
    }
    draft_release(&next);
    return passes;
}

/* Something about a tree that can be turned down. */
typedef struct {
    draft (*twin)(const draft *tree, uint32_t setting);
    phrase (*describe)(const diagnosis_state *self, const draft *tree);
    guesser *guess;
    const char *name; /* of what the time follows */
} dial;

static phrase with_size(const diagnosis_state *self, const draft *tree) {
    return phrase_of("with %s", size_of_tree(self, tree).text);
}

static phrase at_depth(const diagnosis_state *self, const draft *tree) {
    (void)self;
    return phrase_of("at depth %s", counted(draft_depth(tree), NULL).text);
}

static phrase with_answer(const diagnosis_state *self, const draft *tree) {
    return phrase_of("with up to %s a room (answer %s)",
                     counted(draft_most_traps(tree), "trap").text,
                     counted(draft_answer(tree, self->problem), NULL).text);
}

static const dial size_dial = {twin_with_forks, with_size, guess_from_size, "size"};
static const dial depth_dial = {twin_with_depth, at_depth, guess_from_depth, "depth"};
static const dial traps_dial = {twin_with_traps, with_answer, guess_from_magnitude, "answer"};

typedef struct {
    bool has_pass;
    uint32_t passing, failing; /* settings */
} threshold;

/* Turns the dial down from `failing` until a twin passes, and then closes in while there is time.
 * A failing twin of a time-out is costly, so there the steps are long and the first pass is enough.
 */
static threshold find_threshold(diagnosis_state *self, const dial *turned, uint32_t least,
                                uint32_t failing) {
    threshold found = {.failing = failing};
    for (uint32_t tries = 0; found.failing > (found.has_pass ? found.passing + 1 : least);
         tries++) {
        if (found.has_pass && (is_timeout(self) || !may_refine(self))) break;
        uint32_t setting = found.failing / 2 > least ? found.failing / 2 : least;
        if (found.has_pass) setting = found.passing + (found.failing - found.passing) / 2;
        else if (!tries && !is_timeout(self))
            setting = failing - 1; /* shrinking ends near the edge */
        else if (turned == &traps_dial && tries < 2)
            setting = found.failing / 64; /* far fewer traps */
        draft twin = turned->twin(self->tree, setting);
        const probe tried = probe_tree(self, &twin);
        if (tried.result == PROBE_RIGHT) keep_twin(self, &twin);
        draft_release(&twin);
        if (tried.result == PROBE_NOT_RUN) break;
        if (has_failed(tried)) found.failing = setting;
        else found = (threshold){true, setting, found.failing};
    }
    return found;
}

/* `control` is the rest of the evidence. Returns false, having said nothing, if no twin passes. */
static bool report_threshold(diagnosis_state *self, const dial *turned, uint32_t least,
                             uint32_t failing, phrase control) {
    const threshold found = find_threshold(self, turned, least, failing);
    if (!found.has_pass) return false;
    draft right = turned->twin(self->tree, found.passing),
          wrong = turned->twin(self->tree, found.failing);
    if (is_timeout(self)) {
        say(self, "The time follows the %s: quick %s,\nslow %s.", turned->name,
            turned->describe(self, &right).text, turned->describe(self, &wrong).text);
    } else {
        say(self, "Right %s and%cwrong %s.", turned->describe(self, &right).text,
            turned == &traps_dial ? '\n' : ' ', turned->describe(self, &wrong).text);
    }
    say(self, "%s", control.text);
    if (!is_timeout(self) && found.failing - found.passing <= 1 + found.failing / 32)
        turned->guess(self, &wrong);
    draft_release(&right);
    draft_release(&wrong);
    return true;
}

/* With few traps, so that neither depth nor large numbers can be what fails. */
static draft shallow_tree(diagnosis_state *self, uint32_t forks, label_order labels) {
    const recipe wanted = {shape_named(self->problem, "balanced"), forks, TRAPS_FEW, labels};
    return generate(&wanted, &self->random);
}

static bool fails_when_shallow(diagnosis_state *self, uint32_t forks) {
    bool fails = false;
    for (label_order labels = LABELS_SHUFFLED; labels <= LABELS_ORDERED && !fails; labels++) {
        draft shallow = shallow_tree(self, forks, labels);
        fails = has_failed(probe_tree(self, &shallow)) ||
                (labels == LABELS_ORDERED && shows_same_fault(self, &shallow));
        draft_release(&shallow);
    }
    return fails;
}

/* A wrong rule may need a dozen forks to show, too. But it spares some larger trees, and a limit
 * spares none. */
static bool is_past_a_small_limit(diagnosis_state *self, uint32_t forks) {
    enum { LEAST_FORKS = 8, LARGER_TREES = 6 };
    const survey *const control = &self->survey;
    if (forks < LEAST_FORKS) return false;
    for (size_t i = 0; i < control->trees.count; i++)
        if (draft_forks(&control->trees.item[i]) < forks &&
            control->probes[i].result != PROBE_RIGHT)
            return false;
    bool fails = true;
    for (uint32_t i = 0; i < LARGER_TREES && fails; i++) {
        draft shallow = shallow_tree(self, 3 * forks + i, LABELS_ORDERED);
        fails = has_failed(probe_tree(self, &shallow));
        draft_release(&shallow);
    }
    return fails;
}

/* The forks of a shallow tree that fails too, if that shows size to be the cause. Else 0. */
static uint32_t failing_shallow_forks(diagnosis_state *self, uint32_t forks) {
    const uint32_t most = most_forks(self->problem);
    if (forks <= SMALL_FORKS) return is_past_a_small_limit(self, forks) ? 3 * forks : 0;
    if (!survey_passes(self)) return 0;
    if (fails_when_shallow(self, forks)) return forks;
    /* A slight overrun may do no harm in another shape, but a large one will. */
    return !is_timeout(self) && forks < most && fails_when_shallow(self, most) ? most : 0;
}

bool finds_size(diagnosis_state *self) {
    if (!self->tree) return false;
    const uint32_t forks = draft_forks(self->tree),
                   shallow_forks = failing_shallow_forks(self, forks);
    if (!shallow_forks) return false;
    return report_threshold(
        self, &size_dial, 1, forks,
        phrase_of("A shallow %s of %s %s too, so depth is not the cause.", self->words->tree,
                  counted(fw_size_of(self->problem, shallow_forks), self->problem->unit).text,
                  is_timeout(self) ? "is slow" : "goes wrong"));
}

/* A mistake that needs only depth shrinks to little more than a chain, and one that needs a choice
 * or a large answer to something bushy. Past SURELY_DEEP levels, neither of those is the reason. */
static bool is_mostly_depth(const draft *tree) {
    enum { LEAST_DEPTH = 7, SURELY_DEEP = 28 };
    const uint32_t depth = draft_depth(tree);
    return depth >= SURELY_DEEP || (depth >= LEAST_DEPTH && draft_forks(tree) <= depth + depth / 4);
}

bool finds_depth(diagnosis_state *self) {
    if (!self->tree || !is_mostly_depth(self->tree) || !survey_passes(self)) return false;
    draft shallow = shallow_twin(self->tree);
    const bool passes = probe_tree(self, &shallow).result == PROBE_RIGHT;
    draft_release(&shallow);
    return passes &&
           report_threshold(self, &depth_dial, 1, draft_depth(self->tree),
                            phrase_of("A shallow %s of the same %s is %s.", self->words->tree,
                                      size_of_tree(self, self->tree).text,
                                      is_timeout(self) ? "quick" : "right"));
}

bool finds_magnitude(diagnosis_state *self) {
    if (!self->tree || !self->problem->has_traps || !survey_passes(self)) return false;
    const uint32_t traps = draft_most_traps(self->tree);
    if (traps < MODEST_ANSWER && draft_answer(self->tree, self->problem) < MODEST_ANSWER)
        return false;
    return report_threshold(
        self, &traps_dial, 0, traps,
        phrase_of("%s", is_timeout(self)
                            ? "The rooms are the same. A guess: it sends the hunters in one by one."
                            : "The rooms and corridors are the same; only the traps differ."));
}
