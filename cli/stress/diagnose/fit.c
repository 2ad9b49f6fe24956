/* Searches the family of rules, simplest first: no change to the right rule, then one, then
 * two...
 */
#include "stress/diagnose/loose_output.h"
#include "stress/diagnose/rule.h"

/* More changes than this could fit by coincidence. An offset is not counted: any rule may have one.
 */
enum { MOST_CHANGES = 3, LARGEST_OFFSET = 2 };

/* One way in which a rule can differ. Its options count from 0, and may include "no change". */
typedef struct {
    uint32_t options;
    bool needs_traps;
    void (*apply)(rule *changed, uint32_t option);
} change;

static int64_t nudge(uint32_t option) { return option ? -1 : 1; }

static void change_choice(rule *changed, uint32_t option) { changed->choice = (choice)option; }
static void change_leaf(rule *changed, uint32_t option) { changed->leaf = nudge(option); }
static void change_own(rule *changed, uint32_t option) { changed->own += nudge(option); }
static void change_weight(rule *changed, uint32_t option) { changed->weight += nudge(option); }
static void move_traps(rule *changed, uint32_t option) { changed->traps_side = option; }
static void change_habit(rule *changed, uint32_t option) {
    changed->habit = (leaf_habit)(option + 1);
}

static void stop_at_no_traps(rule *changed, uint32_t option) {
    (void)option;
    changed->habit = NO_TRAPS_MEANS_LEAF;
}

static void swap_constants(rule *changed, uint32_t option) {
    (void)option;
    changed->constant[0] = 1;
    changed->constant[1] = 0;
}

static void change_constant(rule *changed, uint32_t option) {
    changed->constant[1 - option / 2] += nudge(option % 2);
}

/* Both factors, or the first, or the second. */
static void change_factors(rule *changed, uint32_t option) {
    for (uint32_t side = 0; side < 2; side++)
        if (option / 2 != 2 - side) changed->factor[side] += nudge(option % 2);
}

static void choose_greedily(rule *changed, uint32_t option) {
    changed->choice = CHOOSE_GREEDILY;
    changed->tie_side = option % 2;
    changed->prefers_more = option / 2 % 2;
    changed->key = (greedy_key)(option / 4);
}

/* Of two rules that always agree, the one whose changes come first here reads better. */
static const change changes[] = {
    {CHOOSE_GREEDILY, false, change_choice},
    {4, false, change_constant},
    {1, true, swap_constants},
    {2, false, change_own},
    {2, true, change_weight},
    {6, false, change_factors},
    {2, false, change_leaf},
    {SECOND_LEAF_STOPS, false, change_habit},
    {1, true, stop_at_no_traps},
    {2, true, move_traps},
    {4, false, change_constant},
    {4 * GREEDY_KEYS, false, choose_greedily},
};

typedef struct {
    const fw_problem_def *problem;
    const sample *samples;
    size_t count;
    bool allows_offset;
} fitter;

static bool fits(const fitter *self, rule *tried) {
    if (tried->factor[0] < 1 || tried->factor[1] < 1) return false;
    if (self->allows_offset)
        tried->offset = self->samples[0].printed - apply_rule(tried, &self->samples[0]);
    if (tried->offset > LARGEST_OFFSET || tried->offset < -LARGEST_OFFSET) return false;
    for (size_t i = 0; i < self->count; i++)
        if (apply_rule(tried, &self->samples[i]) != self->samples[i].printed) return false;
    return true;
}

/* Makes `left` more changes, from changes[first] on. It recurses at most MOST_CHANGES deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool search_changes(const fitter *self, rule so_far, size_t first, uint32_t left,
                           rule *fitted) {
    *fitted = so_far;
    if (!left) return fits(self, fitted);
    for (size_t i = first; i < FW_COUNT(changes); i++) {
        if (changes[i].needs_traps && !self->problem->has_traps) continue;
        for (uint32_t option = 0; option < changes[i].options; option++) {
            rule changed = so_far;
            changes[i].apply(&changed, option);
            if (search_changes(self, changed, i + 1, left - 1, fitted)) return true;
        }
    }
    return false;
}

bool fit_rule(const fw_problem_def *problem, const sample *samples, size_t count, rule *fitted) {
    for (size_t i = 0; i < count; i++)
        if (samples[i].printed == TOO_LARGE_A_NUMBER) return false;
    for (uint32_t changed = 0; changed <= MOST_CHANGES; changed++)
        for (int offset = 0; offset < 2; offset++)
            if (search_changes(&(fitter){.problem = problem,
                                         .samples = samples,
                                         .count = count,
                                         .allows_offset = offset},
                               right_rule(problem), 0, changed, fitted))
                return true;
    return false;
}
