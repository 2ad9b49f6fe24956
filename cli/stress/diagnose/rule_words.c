#include "stress/diagnose/rule_words.h"

/* The rule of the statement that the fitted one most plainly misses. */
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

void say_rule(const telling *self) {
    const rule *const fitted = &self->found->wrong_rule.rule;
    const rule right = right_rule(self->problem);
    if (may_see_the_rule(self->who)) {
        say(self, "Its answers follow     d = %s", formula_of(fitted, self->problem).text);
        say(self, "The right ones follow  d = %s", formula_of(&right, self->problem).text);
        say(self, "(%s%s)", self->words->formula_legend, legend_of_choice(fitted));
    }
    say(self,
        "Whatever its code looks like, its answers on all %zu %ss tried fit a rule that misses "
        "this:\n%s.",
        self->found->wrong_rule.trees, self->words->tree,
        self->problem->has_traps ? broken_rule_of_revenge(fitted) : broken_rule_of_stroll(fitted));
}
