/* Too few or too many answers. */
#include "stress/diagnose/loose_output.h"
#include "stress/diagnose/rule_search.h"
#include "stress/diagnose/sentences.h"

static bool miscounts_ordinary_trees(const evidence *seen) {
    size_t miscounted = 0;
    for (size_t i = 0; i < seen->small_trees.count; i++) miscounted += seen->on_small[i].tokens > 1;
    return 2 * miscounted > seen->small_trees.count;
}

static bool finds(diagnosis_state *self) {
    const trial *const tried = &self->example->trial;
    const text *const output = &tried->run.output;
    const text *const expected = &self->file.expected;
    const size_t printed = count_tokens(output);
    const size_t wanted = self->example->cases.count;
    const bool is_endless = tried->verdict == VERDICT_OUTPUT_LIMIT;
    if ((tried->verdict != VERDICT_WRONG_ANSWER && !is_endless) || !printed || printed == wanted ||
        !has_only_whole_numbers(output))
        return false;
    /* Lines of several numbers are debugging output, not answers. */
    if (printed > wanted + 1 && !is_endless && !has_one_token_a_line(output) &&
        has_right_numbers(expected, output))
        return false;
    const bool is_miscounted =
        printed < wanted ? !is_endless && is_among(output, expected)
                         : miscounts_ordinary_trees(self->seen) || is_among(expected, output);
    if (is_miscounted) look_for_wrong_rule_too(self);
    return is_miscounted;
}

static void tell(const telling *self) {
    const trial *const tried = &self->example->trial;
    const size_t printed = count_tokens(&tried->run.output);
    const size_t wanted = self->example->cases.count;
    const bool is_endless = tried->verdict == VERDICT_OUTPUT_LIMIT;
    say(self, "It prints %s for %s%s.",
        is_endless ? "answers without end" : counted(printed, "answer").text,
        counted(wanted, "case").text, printed < wanted ? ", and what it does print is right" : "");
    if (printed < wanted)
        say(self, "A file holds any number of cases: read and answer each one, until the final 0.");
    if (self->problem->has_cases && tried->right_answers == wanted &&
        (is_endless || miscounts_ordinary_trees(self->seen)))
        say(self,
            "The extra output follows the right output. A guess: the final 0 is taken for a case.");
}

const mistake wrong_count = {.kind = "cases",
                             .in_brief = "prints too few or too many answers",
                             .suspected = SUSPECT_CASE_LOOP,
                             .finds = finds,
                             .tell = tell};
