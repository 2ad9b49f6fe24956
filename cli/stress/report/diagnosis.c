#include "stress/report/diagnosis.h"

#include <inttypes.h>
#include <math.h>

#include "languages/compile_errors.h"
#include "stress/diagnose/guesses.h"
#include "stress/diagnose/loose_output.h"
#include "stress/diagnose/our_limits.h"
#include "stress/diagnose/rule_words.h"
#include "stress/report/words.h"
#include "term/quote.h"

static void say_second_mistake(const telling *self) {
    const observation *const other = &self->seen->other;
    switch (self->found->second) {
    case ALSO_WRONG_RULE:
        say(self, "It has a second mistake: its numbers are wrong, even for one %s alone.",
            self->words->tree);
        say_rule(self);
        break;
    case ALSO_WRONG_FORMAT:
        say(self, "It has a second mistake: it never prints just the answer. Print each as a plain "
                  "whole\nnumber on a line of its own, and nothing else.");
        break;
    case ALSO_TOO_FEW_ANSWERS:
        say(self, "It has a second mistake: for a file of many cases it prints too few answers.");
        break;
    case ALSO_LEFTOVER_STATE:
        say(self, "It has a second mistake: in one file, the same mazes do not get the answers "
                  "that they\nget alone. Look at what you reset between cases.");
        break;
    case NO_SECOND_MISTAKE:
        if (other->tree.node)
            say(self, "It may have a second fault: on a %s of %s it %s.", self->words->tree,
                size_in_words(self, &other->tree).text, what_it_does_there(other->probe.behaviour));
    }
}

static void say_fault(const telling *self) {
    const fault *const found = &self->found->fault;
    const shown_word name = shown(self->source->shown_as);
    if (found->line) {
        say(self, "%s:%" PRIu32 "%s: %s", name.text, found->line,
            place_in_notebook(self->source, found->line).text, found->cause.text);
        say(self, "    %s", phrase_from(source_line(self->source, found->line)).text);
    } else if (*found->cause.text) {
        say(self, "%s: %s", name.text, found->cause.text);
    }
    const char *const hint = hint_for(self->source, span_of(found->cause.text));
    if (hint) say(self, "%s", hint);
    if (met_file_size_limit(&self->example->trial))
        say(self, "It met our limit of %d MB for a file that it writes.", OUTPUT_ALLOWANCE_MB);
}

/* A rule may fit a constant 0, but so does a program that never gets as far as any rule. */
static void say_output_never_changes(const telling *self) {
    const probe *const first = &self->seen->on_small[0];
    const bool is_known = first->is_plain && first->last_numbers[0] != TOO_LARGE_A_NUMBER;
    say(self,
        "Its output never changes: it prints %s for every small %s tried.\nCheck that it reads its "
        "input, and what it prints.",
        is_known ? phrase_of("%" PRId64, first->last_numbers[0]).text : "the same",
        self->words->tree);
}

/* -1 is more often a marker for "none", or one too few. */
static void guess_at_overflow(const telling *self) {
    const double above_any_answer = 1e9;
    const trial *const tried = &self->example->trial;
    const bool can_overflow = !self->source || self->source->language->numbers & FIXED_WIDTH;
    if (tried->verdict != VERDICT_WRONG_ANSWER ||
        tried->right_answers >= self->example->cases.count || !can_overflow ||
        self->found->wrong_rule.is_found || is_cause_known(self) ||
        is_past_the_limits(&self->example->cases, self->problem))
        return;
    const phrase printed = phrase_from(token_numbered(&tried->run.output, tried->right_answers));
    char *end;
    const double value = strtod(printed.text, &end);
    if (*end || (value >= -1 && value < above_any_answer) || isnan(value) ||
        count_tokens(&tried->run.output) != self->example->cases.count)
        return;
    say(self, "No answer is %s. A guess: a number overflows its type, or is never given its value.",
        value < 0 ? "negative" : "that large");
}

static void say_stack_overflow(const telling *self) {
    const uint64_t megabytes = self->example->passing_stack_kib / 1024;
    const phrase size = has_forkwalk(self->who) ? phrase_of("--stack-limit %" PRIu64, megabytes)
                                                : phrase_of("%" PRIu64 " MB", megabytes);
    say(self, "The crash goes away with a larger stack (%s): it is a stack overflow.", size.text);
}

char *diagnosis_in_words(const diagnosis *found, const counterexample *example,
                         const fw_problem_def *problem, const source_file *source, audience who) {
    text lines;
    const telling self = {.out = text_open(&lines),
                          .who = who,
                          .problem = problem,
                          .words = words_of(problem),
                          .source = source,
                          .example = example,
                          .found = found,
                          .seen = &found->seen};
    found->mistake->tell(&self);
    if (never_changes_its_output(self.seen)) say_output_never_changes(&self);
    guess_at_overflow(&self);
    if (is_past_the_limits(&example->cases, problem))
        say(&self,
            "This input is past the statement's limits, so a right solution may fail on it.");
    if (example->trial.run.facts.had_too_many_processes)
        say(&self, "It was stopped, since it had over %d processes at once.", MOST_PROCESSES);
    if (example->passing_stack_kib) say_stack_overflow(&self);
    if (source) say_fault(&self);
    say_second_mistake(&self);
    text_close(self.out);
    lines.bytes[lines.size - 1] = '\0';
    return lines.bytes;
}

char *mistake_in_words(const report_row *row, audience who) {
    const explained_failure *const failed = row->result->failure;
    if (!failed) return NULL;
    return diagnosis_in_words(&failed->diagnosis, &failed->example, row->problem,
                              row->result->source, who);
}
