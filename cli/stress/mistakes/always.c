/* A crash, a hang or no number, whatever the input. */
#include "stress/diagnose/probes.h"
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

/* A program that is stopped loses what is still in its buffer. The answers of very many cases
 * overflow any buffer, so they show whether it got through the cases before it hung. */
static size_t answers_before_it_hangs(diagnosis_state *self) {
    enum { CASES = 10000 };
    const double time_for_the_cases = 0.3;
    if (!is_timeout(self->example) || !self->problem->has_cases || !self->tree ||
        draft_forks(self->tree) > SMALL_FORKS || self->example->trial.run.output.size)
        return 0;
    case_list copies = {0};
    while (copies.count < CASES) cases_add(&copies, draft_copy(self->tree));
    run_limits limits = self->example->limits;
    limits.seconds = time_for_the_cases + (self->quick_seconds < 1 ? self->quick_seconds : 1);
    trial tried = try_cases(self->tested->program, &copies, limits);
    const size_t right = took_place(&tried) && !has_passed(&tried) ? tried.right_answers : 0;
    trial_release(&tried);
    cases_release(&copies);
    return right;
}

static void say_always(diagnosis_state *self) {
    const trial *const tried = &self->example->trial;
    const run_record *const run = &tried->run;
    const char *const name = self->problem->name;
    const size_t answers_seen = answers_before_it_hangs(self);
    if (answers_seen) {
        say(self,
            "It answers its cases, and then does not end: given this one many times over, it "
            "printed\n%s before it was stopped. Here its answer is still in its buffer.\n"
            "Look at how it stops at the final 0.",
            counted(answers_seen, "right answer").text);
        return;
    }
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
