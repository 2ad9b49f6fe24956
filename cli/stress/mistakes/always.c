/* A crash, a hang or no number, whatever the input. */
#include "process/clock.h"
#include "stress/diagnose/probes.h"
#include "stress/diagnose/sentences.h"

/* Its last line again changes no answer, unless the program reads on when it should stop. */
static bool passes_with_more_lines(diagnosis_state *self) {
    const span input = whole_of(&self->file.input);
    const span last = line_numbered(input, count_lines(input));
    const char *const more = self->problem->has_cases ? "0 0 0\n" : last.start;
    test_file longer = {
        .input = {xformat("%s%s%s", input.start, more, more), input.length + 2 * strlen(more)},
        .expected = self->file.expected};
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
    const double longest_start = 1;
    if (!is_timeout(self->example) || !self->problem->has_cases || !self->tree ||
        draft_forks(self->tree) > SMALL_FORKS || self->example->trial.run.output.size)
        return 0;
    case_list copies = {0};
    while (copies.count < CASES) cases_add(&copies, draft_copy(self->tree));
    run_limits limits = self->example->limits;
    limits.seconds = time_for_the_cases + shorter_of(self->quick_seconds, longest_start);
    trial tried = try_cases(self->tested->program, &copies, limits);
    const size_t right = took_place(&tried) && !has_passed(&tried) ? tried.right_answers : 0;
    trial_release(&tried);
    cases_release(&copies);
    return right;
}

static bool finds(diagnosis_state *self) {
    static const behaviour without_number[] = {NO_NUMBER,   CRASHED,     TIMED_OUT,
                                               OVER_MEMORY, OVER_OUTPUT, SANITIZER_FIRED};
    evidence *const seen = self->seen;
    size_t broken = 0;
    for (size_t i = 0; i < FW_COUNT(without_number); i++)
        broken += count_behaving(seen, without_number[i]);
    /* One hang under the real limit is all that there is time for. */
    if (count_behaving(seen, TIMED_OUT)) broken += count_behaving(seen, STOPPED_EARLY);
    /* Three in four will do: reading past an array may print rubbish where it doesn't crash. */
    if (count_behaving(seen, RIGHT) || 4 * broken < 3 * seen->small_trees.count) return false;
    particulars *const noted = &self->found->noted;
    noted->answers_before_hang = answers_before_it_hangs(self);
    noted->reads_past_the_end = !noted->answers_before_hang && passes_with_more_lines(self);
    /* What fails on every input may well fail in several ways. */
    draft_release(&seen->other.tree);
    return true;
}

/* Under a command, PROBLEM.in does not exist and PROBLEM.out is not read. */
static void say_if_it_may_want_files(const telling *self) {
    const run_record *const run = &self->example->trial.run;
    const char *const name = self->problem->name;
    if (self->source || count_tokens(&run->output)) return;
    if (!run->errors.size || strstr(run->errors.bytes, phrase_of("%s.in", name).text))
        say(self,
            "It prints nothing. If it reads %s.in and writes %s.out, as on USACO, use "
            "standard\ninput and output, or give forkwalk the source file instead of a command.",
            name, name);
}

static void tell(const telling *self) {
    const trial *const tried = &self->example->trial;
    const particulars *const noted = &self->found->noted;
    if (noted->answers_before_hang) {
        say(self,
            "It answers its cases, and then does not end: given this one many times over, it "
            "printed\n%s before it was stopped. Here its answer is still in its buffer.\n"
            "Look at how it stops at the final 0.",
            counted(noted->answers_before_hang, "right answer").text);
        return;
    }
    say_survey(self);
    if (noted->reads_past_the_end)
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
    say_if_it_may_want_files(self);
}

const mistake constant_failure = {.kind = "always",
                                  .answers_nothing = true,
                                  .in_brief = "fails whatever the input",
                                  .suspected = SUSPECT_CHECKS,
                                  .finds = finds,
                                  .tell = tell};
