/* A program that is wrong on ordinary small trees: find the rule that it follows instead. */
#include <inttypes.h>

#include "cases/convert.h"
#include "cases/numbering.h"
#include "explain/trace.h"
#include "stress/diagnose/loose_output.h"
#include "stress/diagnose/probes.h"
#include "stress/diagnose/rule_search.h"
#include "stress/diagnose/rule_words.h"

/* With no recurrence and no d. */
static void hint_at_what_happens(const telling *self) {
    enum { MOST_HUNTERS = 12 };
    const case_list *const cases = &self->example->cases;
    const size_t index = suspect_case(cases, &self->example->trial);
    fw_tree tree = {0};
    draft_to_tree(&cases->item[index], self->problem, &tree);
    subject told =
        subject_of(self->problem, &tree, index + 1, (explain_options){.hunter = FW_WINNER});
    say(self, "This is what happens in %s%s:",
        cases->count > 1 ? phrase_of("case %zu of the failing input", index + 1).text
                         : "the failing input",
        self->problem->has_traps ? ", with the rooms that each hunter enters" : "");
    write_trace(&told, MOST_HUNTERS, self->out);
    subject_release(&told);
    fw_tree_release(&tree);
}

/* The counterexample, plainly numbered, joins the survey. Returns whether it is evidence of a rule,
 * and then fills *made. */
static bool sample_counterexample(diagnosis_state *self, sample *made) {
    evidence *const seen = self->seen;
    if (!self->tree || draft_forks(self->tree) > MOST_SAMPLE_FORKS ||
        draft_most_traps(self->tree) >= MODEST_ANSWER)
        return false;
    draft plain = draft_copy(self->tree);
    number_plainly(&plain);
    const probe tried = probe_tree(self, &plain);
    seen->on_small[seen->small_trees.count] = tried;
    cases_add(&seen->small_trees, plain);
    *made = sample_of(&plain);
    made->printed = tried.last_numbers[0];
    /* Programs often treat the smallest tree as a special case. */
    return tried.behaviour == WRONG_NUMBER && draft_forks(&plain) > least_forks(self->problem);
}

/* The survey's trees twice over in one file, beside what it printed for each alone. */
static second_mistake trouble_with_cases(diagnosis_state *self) {
    const evidence *const seen = self->seen;
    case_list cases = {0};
    text alone;
    FILE *const out = text_open(&alone);
    for (size_t i = 0; i < 2 * seen->surveyed; i++) {
        cases_add(&cases, draft_copy(&seen->small_trees.item[i % seen->surveyed]));
        fprintf(out, "%" PRId64 "\n", seen->on_small[i % seen->surveyed].last_numbers[0]);
    }
    text_close(out);
    trial tried = run_cases_briefly(self, &cases);
    const text *const output = &tried.run.output;
    second_mistake found = NO_SECOND_MISTAKE;
    if (took_place(&tried) && tried.verdict != VERDICT_TIME_LIMIT &&
        !has_same_tokens(&alone, output, &(size_t){0})) {
        const bool stops = has_ended_normally(tried.verdict) && count_tokens(output) < cases.count;
        found = stops ? ALSO_TOO_FEW_ANSWERS : ALSO_LEFTOVER_STATE;
    }
    trial_release(&tried);
    cases_release(&cases);
    free(alone.bytes);
    return found;
}

static bool finds(diagnosis_state *self) {
    diagnosis *const found = self->found;
    if (count_with_result(self->seen, NO_EVIDENCE)) return false;
    sample of_counterexample;
    const bool has_sample = sample_counterexample(self, &of_counterexample);
    if (!count_behaving(self->seen, WRONG_NUMBER)) return false;
    found->wrong_rule = search_for_rule(self, has_sample ? &of_counterexample : NULL);
    if (never_prints_plain_answers(self->seen)) found->second = ALSO_WRONG_FORMAT;
    else if (found->wrong_rule.is_found && found->wrong_rule.needed_own_files)
        found->second = trouble_with_cases(self);
    return true;
}

static void tell(const telling *self) {
    if (self->found->wrong_rule.is_found) {
        say_rule(self);
    } else {
        say_survey(self);
        say(self, "No one rule of the statement was found to account for its answers.");
    }
    if (!may_see_the_rule(self->who) || !self->found->wrong_rule.is_found)
        hint_at_what_happens(self);
}

const mistake wrong_rule = {.kind = "rule",
                            .in_brief = "follows a wrong rule",
                            .suspected = SUSPECT_FORMULA,
                            .finds = finds,
                            .tell = tell};
