/* A program that is wrong on ordinary small trees: find the rule that it follows instead. */

#include <inttypes.h>

#include "cases/convert.h"
#include "cases/numbering.h"
#include "explain/trace.h"
#include "stress/diagnose/rule.h"
#include "stress/diagnose/sentences.h"

/* Fresh trees in a round: Revenge's share one run, and Stroll's take a run each. */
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

static bool ask_together(diagnosis_state *self, const case_list *trees, sample_list *known) {
    trial tried = run_cases_briefly(self, trees);
    const bool has_answers = took_place(&tried) && tried.verdict <= VERDICT_WRONG_ANSWER &&
                             count_tokens(&tried.run.output) == trees->count;
    for (size_t i = 0, at = 0; has_answers && i < trees->count; i++)
        add_sample(known, &trees->item[i],
                   strtoll(next_token(&tried.run.output, &at).start, NULL, 10));
    trial_release(&tried);
    return has_answers;
}

/* False unless each run printed a number. */
static bool add_probes(sample_list *known, const case_list *trees, const probe *results) {
    for (size_t i = 0; i < trees->count; i++) {
        if (results[i].behaviour < RIGHT || results[i].behaviour > WRONG_NUMBER) return false;
        add_sample(known, &trees->item[i], results[i].printed);
    }
    return true;
}

static bool ask(diagnosis_state *self, const case_list *trees, sample_list *known) {
    if (self->problem->has_cases) return ask_together(self, trees, known);
    probe results[FRESH_ALONE];
    probe_each(self, trees, results);
    return add_probes(known, trees, results);
}

/* A fit counts only once it has foretold the answers on trees that played no part in finding it. */
static bool confirm_rule(diagnosis_state *self, sample_list *known, rule *fitted) {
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

/* The rule of the statement that the fitted answers most plainly go against. */
static const char *broken_rule_of_revenge(const rule *fitted) {
    const bool takes_turns = fitted->factor[0] == 2 && fitted->factor[1] == 2;
    if (fitted->habit == NO_TRAPS_MEANS_LEAF)
        return "only a room with no corridor out holds treasure; other rooms may have no traps too";
    if (!takes_turns && (fitted->choice == CHOOSE_MIN || fitted->choice == CHOOSE_FIRST))
        return "the stone moves after each survivor, so a room's two corridors are taken in turn";
    if (fitted->choice != CHOOSE_MIN || fitted->habit != LEAF_COUNTS)
        return "the first hunter to reach treasure counts, whichever corridors lead there";
    if (fitted->weight != 1 || fitted->traps_side != BOTH_SIDES)
        return "each trap kills once, and before anyone leaves its room";
    if (fitted->constant[1] != fitted->constant[0] + 1)
        return "the free corridor comes first; only the next survivor takes the blocked one";
    return "only hunters whom a trap kills are counted, and not the one who reaches treasure";
}

static const char *broken_rule_of_stroll(const rule *fitted) {
    if (fitted->choice == CHOOSE_MIN)
        return "it is the longest walk that is asked for, not the shortest";
    if (fitted->choice == CHOOSE_BOTH) return "a walk takes only one of a choice-node's two paths";
    if (fitted->choice == CHOOSE_GREEDILY)
        return "both paths of a choice-node lead on, and only following both shows the longer walk";
    if (fitted->choice == CHOOSE_FIRST)
        return "both paths of a choice-node lead on, but it never tries the second if the first "
               "goes on";
    if (fitted->choice == CHOOSE_SECOND)
        return "both paths of a choice-node lead on, but it never tries the first if the second "
               "goes on";
    if (fitted->habit != LEAF_COUNTS)
        return "both paths of a choice-node lead on; a pasture on one does not end the other";
    return "each path counts once, the last one into the pasture too, and nodes do not count";
}

/* With no recurrence and no d. */
static void hint_at_what_happens(const diagnosis_state *self) {
    enum { MOST_HUNTERS = 12 };
    const case_list *const cases = &self->example->cases;
    const size_t index = suspect_case(cases, &self->example->trial);
    fw_tree tree = {0};
    draft_to_tree(&cases->item[index], self->problem, &tree);
    subject told =
        subject_of(self->problem, &tree, index + 1, (explain_options){.hunter = FW_WINNER});
    say_only(self, AS_HINTS, "This is what happens in %s%s:",
             cases->count > 1 ? phrase_of("case %zu of the failing input", index + 1).text
                              : "the failing input",
             self->problem->has_traps ? ", with the rooms that each hunter enters" : "");
    write_trace(&told, MOST_HUNTERS, self->said[AS_HINTS]);
    subject_release(&told);
    fw_tree_release(&tree);
}

/* A rule may fit a constant 0, but so does a program that never gets as far as any rule. */
static bool prints_one_number(const evidence *seen) {
    for (size_t i = 0; i < seen->small_trees.count; i++)
        if (seen->on_small[i].behaviour > WRONG_NUMBER ||
            seen->on_small[i].printed != seen->on_small[0].printed)
            return false;
    return seen->on_small[0].printed != INT64_MAX;
}

/* `fitted` is NULL if no rule was found. */
static void say_rule(diagnosis_state *self, const rule *fitted, size_t trees) {
    const rule right = right_rule(self->problem);
    if (fitted) {
        self->formula = xstrdup(formula_of(fitted, self->problem).text);
        say_only(self, IN_FULL, "Its answers follow     d = %s", self->formula);
        say_only(self, IN_FULL, "The right ones follow  d = %s",
                 formula_of(&right, self->problem).text);
        say_only(self, IN_FULL, "(%s%s)", self->words->formula_legend, legend_of_choice(fitted));
        say(self,
            "Whatever its code looks like, its answers on all %zu %ss tried go against this "
            "rule:\n%s.",
            trees, self->words->tree,
            self->problem->has_traps ? broken_rule_of_revenge(fitted)
                                     : broken_rule_of_stroll(fitted));
    } else {
        say_survey(self);
        say(self, "No one rule of the statement was found to account for its answers.");
    }
    if (prints_one_number(self->seen))
        say(self,
            "It prints %" PRId64
            " for every small %s, so check too what it reads and what it prints.",
            self->seen->on_small[0].printed, self->words->tree);
    hint_at_what_happens(self);
}

static bool finds(diagnosis_state *self) {
    evidence *const seen = self->seen;
    const case_list ordinary = {seen->small_trees.item, seen->small_trees.count};
    sample_list known = {0};
    if (count_with_result(seen, NO_EVIDENCE)) return false;
    bool may_fit =
        add_probes(&known, &ordinary, seen->on_small) && count_behaving(seen, WRONG_NUMBER);
    if (self->tree && draft_forks(self->tree) <= MOST_SAMPLE_FORKS &&
        draft_most_traps(self->tree) < MODEST_ANSWER) {
        draft plain = draft_copy(self->tree);
        number_plainly(&plain);
        const probe tried = seen->on_small[ordinary.count] = probe_tree(self, &plain);
        cases_add(&seen->small_trees, plain);
        /* Programs often treat the smallest tree as a special case, so it is no evidence of a rule.
         */
        if (tried.behaviour == WRONG_NUMBER && draft_forks(&plain) > least_forks(self->problem)) {
            may_fit = known.count == ordinary.count;
            add_sample(&known, &plain, tried.printed);
        }
    }
    rule fitted;
    const bool is_fitted = may_fit && confirm_rule(self, &known, &fitted);
    if (count_behaving(seen, WRONG_NUMBER)) say_rule(self, is_fitted ? &fitted : NULL, known.count);
    free(known.item);
    return count_behaving(seen, WRONG_NUMBER);
}

const mistake wrong_rule = {"rule", "follows a wrong rule", SUSPECT_FORMULA, .finds = finds};
