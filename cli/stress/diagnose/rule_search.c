#include "stress/diagnose/rule_search.h"

#include "cases/convert.h"
#include "stress/diagnose/probes.h"
#include "stress/diagnose/survey.h"

/* Fresh trees in a round: they share one run, or else take a run each. */
enum { ROUNDS = 3, FRESH_TOGETHER = 48, FRESH_ALONE = 12 };

typedef struct {
    sample *item;
    size_t count;
} sample_list;

static void add_sample(sample_list *known, const draft *tree, int64_t printed) {
    sample taken = sample_of(tree);
    taken.printed = printed;
    APPEND(known->item, known->count, taken);
}

typedef struct {
    bool shares_files;
    size_t place; /* of the answer among the numbers printed, from the last */
} way_of_asking;

/* Random trees seldom tell a greedy rule from the right one, or one tie-break from the other. So of
 * every three fresh trees, one is picked to do the first and one to do the second. */
static case_list fresh_trees(diagnosis_state *self, const rule *fitted, size_t count) {
    enum { MOST_DRAWS = 300, LEAST_FORKS = 4, MORE_FORKS = 12, MOST_LEVELS = 7 };
    rule rivals[] = {*fitted, right_rule(self->problem), *fitted};
    rivals[2].tie_side = !fitted->tie_side;
    case_list trees = {0};
    for (uint32_t draws = 1; trees.count < count; draws++) {
        const rule *const rival = &rivals[trees.count % FW_COUNT(rivals)];
        draft tree =
            ordinary_tree(self, LEAST_FORKS + random_below(&self->random, MORE_FORKS), MOST_LEVELS);
        const sample drawn = sample_of(&tree);
        const bool takes_any =
            rival == &rivals[0] || (rival == &rivals[2] && fitted->choice != CHOOSE_GREEDILY);
        if (takes_any || draws >= MOST_DRAWS ||
            apply_rule(rival, &drawn) != apply_rule(fitted, &drawn)) {
            cases_add(&trees, tree);
            draws = 0;
        } else {
            draft_release(&tree);
        }
    }
    return trees;
}

static bool ask_together(diagnosis_state *self, const case_list *trees, sample_list *known) {
    trial tried = run_cases_briefly(self, trees);
    const bool has_answers = took_place(&tried) && has_ended_normally(tried.verdict) &&
                             count_tokens(&tried.run.output) == trees->count;
    for (size_t i = 0, at = 0; has_answers && i < trees->count; i++)
        add_sample(known, &trees->item[i],
                   strtoll(next_token(&tried.run.output, &at).start, NULL, 10));
    trial_release(&tried);
    return has_answers;
}

/* False unless each run printed a number. */
static bool add_probes(sample_list *known, const case_list *trees, const probe *results,
                       size_t place) {
    for (size_t i = 0; i < trees->count; i++) {
        if (!has_a_number(results[i].behaviour)) return false;
        add_sample(known, &trees->item[i], results[i].last_numbers[place]);
    }
    return true;
}

static bool ask_fresh_trees(diagnosis_state *self, const rule *fitted, way_of_asking way,
                            sample_list *known) {
    case_list trees = fresh_trees(self, fitted, way.shares_files ? FRESH_TOGETHER : FRESH_ALONE);
    bool has_answers;
    if (way.shares_files) {
        has_answers = ask_together(self, &trees, known);
    } else {
        probe results[FRESH_ALONE];
        probe_each(self, &trees, results);
        has_answers = add_probes(known, &trees, results, way.place);
    }
    cases_release(&trees);
    return has_answers;
}

/* A fit counts only once it has foretold the answers on trees that played no part in finding it. */
static bool confirm_rule(diagnosis_state *self, way_of_asking way, sample_list *known,
                         rule *fitted) {
    for (uint32_t round = 0; round < ROUNDS; round++) {
        if (!fit_rule(self->problem, known->item, known->count, fitted)) return false;
        size_t foretold = known->count;
        if (!ask_fresh_trees(self, fitted, way, known)) return false;
        while (foretold < known->count &&
               apply_rule(fitted, &known->item[foretold]) == known->item[foretold].printed)
            foretold++;
        if (foretold == known->count) return true;
    }
    return false;
}

/* A prompt or a case's label may hold numbers too, but the same ones for every tree. */
static size_t place_of_answer(const evidence *seen) {
    for (size_t place = 0; place < NUMBERS_KEPT; place++)
        for (size_t i = 1; i < seen->surveyed; i++)
            if (seen->on_small[i].last_numbers[place] != seen->on_small[0].last_numbers[place])
                return place;
    return 0;
}

/* If it is right on every tree at one place among its numbers, the rest are only debugging. */
static bool is_right_at_some_place(const diagnosis_state *self) {
    const evidence *const seen = self->seen;
    for (size_t place = 0; place < NUMBERS_KEPT; place++) {
        size_t right = 0;
        for (size_t i = 0; i < seen->surveyed; i++)
            right += seen->on_small[i].last_numbers[place] ==
                     (int64_t)draft_answer(&seen->small_trees.item[i], self->problem);
        if (right == seen->surveyed) return true;
    }
    return false;
}

static rule_finding search_one_way(diagnosis_state *self, const sample *extra, way_of_asking way) {
    const evidence *const seen = self->seen;
    const case_list surveyed = {.item = seen->small_trees.item, .count = seen->surveyed};
    sample_list known = {0};
    rule_finding found = {.is_found = false};
    if (add_probes(&known, &surveyed, seen->on_small, way.place)) {
        if (extra && !way.place) APPEND(known.item, known.count, *extra);
        found.is_found = confirm_rule(self, way, &known, &found.rule);
    }
    found.trees = known.count;
    free(known.item);
    return found;
}

rule_finding search_for_rule(diagnosis_state *self, const sample *extra) {
    way_of_asking way = {.place = place_of_answer(self->seen)};
    if (!extra && is_right_at_some_place(self)) return (rule_finding){.is_found = false};
    way.shares_files = self->problem->has_cases && prints_plain_answers(self->seen);
    rule_finding found = search_one_way(self, extra, way);
    if (found.is_found || !way.shares_files) return found;
    way.shares_files = false;
    found = search_one_way(self, extra, way);
    found.needed_own_files = true;
    return found;
}

void look_for_wrong_rule_too(diagnosis_state *self) {
    if (!count_behaving(self->seen, WRONG_NUMBER) || is_right_at_some_place(self)) return;
    const way_of_asking alone = {.shares_files = false, .place = place_of_answer(self->seen)};
    self->found->wrong_rule = search_one_way(self, NULL, alone);
    if (self->found->wrong_rule.is_found) self->found->second = ALSO_WRONG_RULE;
}
