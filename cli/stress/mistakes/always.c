/* A crash, a hang or no number, whatever the input. */
#include "stress/diagnose/sentences.h"

/* Its last line again changes no answer, unless the program reads on when it should stop. */
static bool passes_with_more_lines(diagnosis_state *self) {
    const span input = whole_of(&self->file.input), last = line_numbered(input, count_lines(input));
    const char *const more = self->problem->has_cases ? "0 0 0\n" : last.start;
    test_file longer = {
        {xformat("%s%s%s", input.start, more, more), input.length + 2 * strlen(more)},
        self->file.expected};
    trial tried = run_briefly(self, &longer, cases_nodes(&self->example->cases));
    free(longer.input.bytes);
    trial_release(&tried);
    return has_passed(&tried);
}

static void say_always(diagnosis_state *self) {
    const trial *const tried = &self->example->trial;
    const run_record *const run = &tried->run;
    const char *const name = self->problem->name;
    say_survey(self);
    if (passes_with_more_lines(self))
        say(self,
            "It reads past the end of its input: it gets this one right once more lines "
            "follow.\n%s",
            self->words->on_length);
    else if (tried->verdict == VERDICT_MEMORY_LIMIT)
        say(self, "It takes that much whatever the size: look at its fixed arrays, at a loop or a "
                  "recursion\nthat never ends, and at whether the limit leaves its language room "
                  "to start.");
    else if (tried->right_answers == self->example->cases.count)
        say(self, "It printed the right answer first, so look at how it ends%s.",
            self->problem->has_cases ? ", and at the final 0" : "");
    /* Under a command, PROBLEM.in does not exist and PROBLEM.out is not read. */
    if (!self->tested->source && !count_tokens(&run->output) &&
        (!run->errors.size || strstr(run->errors.bytes, phrase_of("%s.in", name).text)))
        say(self,
            "It prints nothing. If it reads %s.in and writes %s.out, as on USACO, use "
            "standard\ninput and output, or give forkwalk the source file instead of a command.",
            name, name);
}

static bool finds(diagnosis_state *self) {
    evidence *const seen = self->seen;
    size_t broken = 0;
    for (behaviour next = NO_NUMBER; next < BEHAVIOURS; next++)
        broken += count_behaving(seen, next);
    /* One hang under the real limit is all that there is time for. */
    if (count_behaving(seen, TIMED_OUT)) broken += count_behaving(seen, STOPPED_EARLY);
    /* Reading past an array may print rubbish on a few inputs, where it crashes on the rest. */
    if (count_behaving(seen, RIGHT) || 4 * broken < 3 * seen->small_trees.count) return false;
    say_always(self);
    /* What fails on every input may well fail in several ways. */
    draft_release(&seen->other.tree);
    return true;
}

const mistake constant_failure = {"always", "fails whatever the input", SUSPECT_CHECKS,
                                  .finds = finds};
