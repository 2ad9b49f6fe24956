/* Mistakes that show in what the program prints, whatever the tree. */

#include "diagnose/loose_output.h"
#include "diagnose/state.h"

static bool miscounts_ordinary_trees(const diagnosis_state *self) {
    size_t miscounted = 0;
    for (size_t i = 0; i < self->survey.trees.count; i++)
        miscounted += self->survey.probes[i].tokens > 1;
    return 2 * miscounted > self->survey.trees.count;
}

bool finds_wrong_count(diagnosis_state *self) {
    const trial *const tried = &self->example->trial;
    const text *const output = &tried->run.output, *const expected = &self->file.expected;
    const size_t printed = count_tokens(output), wanted = self->example->cases.count;
    const bool is_endless = tried->verdict == VERDICT_OUTPUT_LIMIT;
    if ((tried->verdict != VERDICT_WRONG_ANSWER && !is_endless) || !printed || printed == wanted ||
        !has_only_whole_numbers(output))
        return false;
    if (printed < wanted) {
        if (!is_among(output, expected)) return false;
        say(self, "It prints %s for %s, and what it does print is right.",
            counted(printed, "answer").text, counted(wanted, "case").text);
        say(self, "A file holds any number of cases: read and answer each one, until the final 0.");
        return true;
    }
    /* Lines of several numbers are debugging output, not answers. */
    if (printed > wanted + 1 && !is_endless && !has_one_token_a_line(output) &&
        has_right_numbers(expected, output))
        return false;
    if (!is_among(expected, output) && !miscounts_ordinary_trees(self)) return false;
    say(self, "It prints %s for %s.",
        is_endless ? "answers without end" : counted(printed, "answer").text,
        counted(wanted, "case").text);
    if (self->problem->has_cases && tried->right_answers == wanted &&
        (is_endless || miscounts_ordinary_trees(self)))
        say(self,
            "The extra output follows the right output. A guess: the final 0 is taken for a case.");
    return true;
}

bool finds_wrong_format(diagnosis_state *self) {
    const trial *const tried = &self->example->trial;
    const survey *const control = &self->survey;
    if (tried->verdict != VERDICT_WRONG_ANSWER ||
        !has_right_numbers(&self->file.expected, &tried->run.output) ||
        control->count[PROBE_RIGHT] + control->count[PROBE_MISPRINTED] < control->trees.count)
        return false;
    /* Plain numbers, as many as there are cases, are wrong rather than misprinted. */
    if (!control->count[PROBE_MISPRINTED] && has_only_whole_numbers(&tried->run.output) &&
        count_tokens(&tried->run.output) == self->example->cases.count)
        return false;
    say(self, "It has the right numbers, here and on %s, and prints them wrongly.",
        counted(control->trees.count, phrase_of("other small %s", self->words->tree).text).text);
    say(self, "Print each answer as a plain whole number on a line of its own, and nothing else.");
    return true;
}

/* Under a command, PROBLEM.in does not exist and PROBLEM.out is not read. */
static void hint_at_named_files(diagnosis_state *self) {
    const run_record *const run = &self->example->trial.run;
    const char *const name = self->problem->name;
    if (self->tested->source || count_tokens(&run->output)) return;
    if (run->errors.size && !strstr(run->errors.bytes, phrase_of("%s.in", name).text)) return;
    say(self,
        "It prints nothing. If it reads %s.in and writes %s.out, as on USACO, use standard\n"
        "input and output, or give forkwalk the source file instead of a command.",
        name, name);
}

bool finds_constant_failure(diagnosis_state *self) {
    const survey *const control = &self->survey;
    const trial *const tried = &self->example->trial;
    const size_t broken = control->count[PROBE_BROKEN];
    /* Reading past an array may print rubbish on a few inputs, where it crashes on the rest. */
    if (control->count[PROBE_RIGHT] || 4 * broken < 3 * control->trees.count) return false;
    const char *how = "goes over the limit";
    if (tried->verdict == VERDICT_WRONG_ANSWER)
        how = broken < control->trees.count ? "fails" : "prints no number";
    if (tried->verdict == VERDICT_RUN_TIME_ERROR) how = "crashes";
    if (tried->verdict == VERDICT_TIME_LIMIT) how = "hangs";
    say(self,
        "It %s here, and fails on all %zu ordinary small %ss tried: the input is not the cause.",
        how, control->trees.count - control->count[PROBE_NOT_RUN], self->words->tree);
    if (tried->right_answers == self->example->cases.count)
        say(self, "It printed the right answer first, so look at how it ends%s.",
            self->problem->has_cases ? ", and at the final 0" : "");
    hint_at_named_files(self);
    return true;
}
