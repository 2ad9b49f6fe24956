/* A program that is wrong on ordinary small trees: find the rule that it follows instead. */
#include <inttypes.h>

#include "cases/convert.h"
#include "cases/numbering.h"
#include "diagnose/rule.h"
#include "diagnose/state.h"

/* Fresh trees in a round: Revenge's share one run, and Stroll's take a run each. */
enum { ROUNDS = 3, FRESH_TOGETHER = 48, FRESH_ALONE = 12 };

typedef struct {
    sample *item;
    size_t count;
} evidence;

static void add_sample(evidence *known, const draft *tree, int64_t printed) {
    sample taken = sample_of(tree);
    taken.printed = printed;
    APPEND(known->item, known->count, taken);
}

/* Random trees seldom tell a greedy rule from the right one, or one tie-break from the other. So of
 * every three fresh trees, one is picked to do the first and one to do the second. */
static case_list fresh_trees(diagnosis_state *self, const rule *fitted) {
    enum { MOST_DRAWS = 300, LEAST_FORKS = 4, MORE_FORKS = 12, MOST_LEVELS = 7 };
    rule rivals[] = {*fitted, right_rule(self->problem), *fitted};
    rivals[2].tie_side = !fitted->tie_side;
    case_list trees = {0};
    for (uint32_t draws = 1;
         trees.count < (self->problem->has_cases ? FRESH_TOGETHER : FRESH_ALONE); draws++) {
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

static bool ask_together(diagnosis_state *self, const case_list *trees, evidence *known) {
    trial tried = probe_cases(self, trees);
    const bool has_answers = took_place(&tried) && tried.verdict <= VERDICT_WRONG_ANSWER &&
                             count_tokens(&tried.run.output) == trees->count;
    for (size_t i = 0, at = 0; has_answers && i < trees->count; i++)
        add_sample(known, &trees->item[i],
                   strtoll(next_token(&tried.run.output, &at).start, NULL, 10));
    trial_release(&tried);
    return has_answers;
}

/* False unless each run printed a number. */
static bool add_probes(evidence *known, const case_list *trees, const probe *results) {
    for (size_t i = 0; i < trees->count; i++) {
        if (results[i].result == PROBE_NOT_RUN || results[i].result == PROBE_BROKEN) return false;
        add_sample(known, &trees->item[i], results[i].printed);
    }
    return true;
}

static bool ask(diagnosis_state *self, const case_list *trees, evidence *known) {
    if (self->problem->has_cases) return ask_together(self, trees, known);
    probe results[FRESH_ALONE];
    probe_each(self, trees, results);
    return add_probes(known, trees, results);
}

/* A fit counts only once it has foretold the answers on trees that played no part in finding it. */
static bool confirm_rule(diagnosis_state *self, evidence *known, rule *fitted) {
    for (uint32_t round = 0;
         round < ROUNDS && fit_rule(self->problem, known->item, known->count, fitted); round++) {
        case_list trees = fresh_trees(self, fitted);
        const size_t first_fresh = known->count;
        const bool has_answers = ask(self, &trees, known);
        cases_release(&trees);
        if (!has_answers) return false;
        size_t foretold = first_fresh;
        while (foretold < known->count &&
               apply_rule(fitted, &known->item[foretold]) == known->item[foretold].printed)
            foretold++;
        if (foretold == known->count) return true;
    }
    return false;
}

/* The fact of the statement that the fitted rule most plainly goes against. */
static const char *reason_for_right_rule(const fw_problem_def *problem, const rule *fitted) {
    const rule right = right_rule(problem);
    const problem_words *const words = words_of(problem);
    const char *reason = NULL;
    /* Where there are traps, they are what a treasure room gets mistaken by. */
    if (problem->has_traps ? fitted->habit == NO_TRAPS_MEANS_LEAF
                           : fitted->habit != right.habit && fitted->habit != LEAF_IS_SKIPPED)
        reason = words->on_ends;
    else if (fitted->choice != right.choice || fitted->habit != right.habit)
        reason = words->on_choice;
    else if (memcmp(fitted->factor, right.factor, sizeof right.factor) != 0)
        reason = words->on_factors;
    else if (fitted->weight != right.weight || fitted->traps_side != right.traps_side)
        reason = words->on_weight;
    else if (memcmp(fitted->constant, right.constant, sizeof right.constant) != 0)
        reason = words->on_constants;
    return reason ? reason : words->on_counting;
}

static void say_rule(diagnosis_state *self, const rule *fitted, size_t trees) {
    const rule right = right_rule(self->problem);
    self->found->formula = xstrdup(formula_of(fitted, self->problem).text);
    say(self, "Your answers follow  d = %s  on all %zu %ss tried.", self->found->formula, trees,
        self->words->tree);
    say(self, "The right rule is    d = %s", formula_of(&right, self->problem).text);
    say(self, "%s", reason_for_right_rule(self->problem, fitted));
    say(self, "%s", self->words->formula_legend);
}

/* The program's answer for one side of the root, as a tree of its own. False unless it is right. */
static bool is_right_on_side(diagnosis_state *self, const draft *tree, size_t side,
                             uint64_t *answer) {
    draft whole = *tree;
    whole.root = tree->node[tree->root].child[side];
    draft part = copy_in_preorder(&whole);
    number_plainly(&part);
    *answer = draft_answer(&part, self->problem);
    /* A lone pasture is never asked about. */
    const bool is_right = draft_forks(&part) < least_forks(self->problem) ||
                          probe_tree(self, &part).result == PROBE_RIGHT;
    draft_release(&part);
    return is_right;
}

static void say_wrong_step(diagnosis_state *self, const draft *tree, int64_t printed) {
    uint64_t d[2];
    if (draft_forks(tree) <= least_forks(self->problem) || printed == INT64_MAX ||
        !is_right_on_side(self, tree, 0, &d[0]) || !is_right_on_side(self, tree, 1, &d[1]))
        return;
    const phrase sum = self->problem->has_traps
                           ? phrase_of("%" PRIu32 " + min(2*%" PRIu64 ", 2*%" PRIu64 " + 1)",
                                       tree->node[tree->root].traps, d[0], d[1])
                           : phrase_of("1 + max(%" PRIu64 ", %" PRIu64 ")", d[0], d[1]);
    say(self, "Here it is right on each side alone: %" PRIu64 " %s, and %" PRIu64 " %s.", d[0],
        self->words->through_side[0], d[1], self->words->through_side[1]);
    say(self, "They should combine to %s = %" PRIu64 ", but it printed %" PRId64 ".", sum.text,
        draft_answer(tree, self->problem), printed);
}

/* `plain` is the example, plainly numbered. */
static void describe_rule(diagnosis_state *self, const draft *plain, probe on_plain, size_t wrong) {
    evidence known = {0};
    rule fitted;
    /* Programs often treat the smallest tree as a special case, so it is no evidence of a rule. */
    const uint32_t least = least_forks(self->problem);
    if (on_plain.result == PROBE_WRONG && draft_forks(plain) > least)
        add_sample(&known, plain, on_plain.printed);
    if ((known.count || self->survey.count[PROBE_WRONG]) &&
        add_probes(&known, &self->survey.trees, self->survey.probes) &&
        confirm_rule(self, &known, &fitted)) {
        say_rule(self, &fitted, known.count);
    } else {
        say(self,
            "It is wrong on %zu of %zu small, plainly numbered %ss; no simple rule was found "
            "to fit.",
            wrong, self->survey.trees.count + (on_plain.result != PROBE_NOT_RUN),
            self->words->tree);
        if (on_plain.result == PROBE_WRONG) say_wrong_step(self, plain, on_plain.printed);
    }
    free(known.item);
}

/* A rule may fit a constant 0, but so does a program that never gets as far as any rule. */
static void say_if_constant(diagnosis_state *self) {
    const survey *const taken = &self->survey;
    const int64_t first = taken->probes[0].printed;
    for (size_t i = 0; i < taken->trees.count; i++)
        if (taken->probes[i].result == PROBE_BROKEN || taken->probes[i].printed != first) return;
    if (first != INT64_MAX)
        say(self,
            "It prints %" PRId64
            " for every small %s, so check too what it reads and what it prints.",
            first, self->words->tree);
}

bool finds_rule(diagnosis_state *self) {
    draft plain = {0};
    probe on_plain = {.result = PROBE_NOT_RUN};
    if (self->survey.count[PROBE_NOT_RUN]) return false;
    if (self->tree && draft_forks(self->tree) <= MOST_SAMPLE_FORKS &&
        draft_most_traps(self->tree) < MODEST_ANSWER) {
        plain = draft_copy(self->tree);
        number_plainly(&plain);
        on_plain = probe_tree(self, &plain);
    }
    const size_t wrong = self->survey.count[PROBE_WRONG] + (on_plain.result == PROBE_WRONG);
    if (wrong) {
        describe_rule(self, &plain, on_plain, wrong);
        say_if_constant(self);
    }
    draft_release(&plain);
    return wrong > 0;
}
