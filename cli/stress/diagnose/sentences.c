#include "stress/diagnose/sentences.h"

#include <inttypes.h>

#include "cases/convert.h"
#include "languages/compile_errors.h"
#include "stress/diagnose/guesses.h"
#include "stress/diagnose/our_limits.h"
#include "term/quote.h"

typedef struct {
    const diagnosis *found;
    const evidence *seen;
    const fw_problem_def *problem;
    const problem_words *words;
    const source_file *source;
    const counterexample *example;
    bool tells_right_rule;
    FILE *out;
} speaker;

FW_PRINTF(2, 3) static void say(const speaker *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(self->out, format, arguments);
    va_end(arguments);
    fputc('\n', self->out);
}

static const char *const does[BEHAVIOURS] = {[RIGHT] = "is right",
                                             [MISPRINTED] = "prints the right number wrongly",
                                             [WRONG_NUMBER] = "gives a wrong answer",
                                             [NO_NUMBER] = "prints no number",
                                             [CRASHED] = "crashes",
                                             [TIMED_OUT] = "runs past the time limit",
                                             [OVER_MEMORY] = "goes over the memory limit",
                                             [OVER_OUTPUT] = "prints too much",
                                             [SANITIZER_FIRED] = "trips the sanitizers"};

static phrase size_of(const speaker *self, const draft *tree) {
    return counted(size_with(self->problem, draft_forks(tree)), self->problem->unit);
}

static phrase small_trees(const speaker *self, size_t count) {
    return counted(count, phrase_of("ordinary small %s", self->words->tree).text);
}

/* "It fails on all 17 ordinary small farms tried: it crashes on 8, and gives a wrong answer on 9."
 */
static void say_survey(const speaker *self) {
    const size_t stopped = count_behaving(self->seen, STOPPED_EARLY),
                 right = count_behaving(self->seen, RIGHT);
    const size_t tried = self->seen->small_trees.count - count_with_result(self->seen, NO_EVIDENCE);
    if (!tried) return;
    if (right == tried)
        fprintf(self->out, "It gets all %s tried right", small_trees(self, tried).text);
    else if (right)
        fprintf(self->out, "It fails on %zu of %s tried", tried - right,
                small_trees(self, tried).text);
    else if (tried > 1)
        fprintf(self->out, "It fails on all %s tried", small_trees(self, tried).text);
    else fprintf(self->out, "It fails on an ordinary small %s too", self->words->tree);
    const char *before = ": it";
    for (behaviour next = MISPRINTED; next < BEHAVIOURS; next++) {
        const size_t count = count_behaving(self->seen, next);
        if (!count) continue;
        fprintf(self->out, "%s %s", before, does[next]);
        if (count < tried - right) fprintf(self->out, " on %zu", count);
        before = ", and";
    }
    say(self, ".");
    if (stopped) say(self, "On %zu more it was stopped early, before it had ended.", stopped);
}

static void say_always(const speaker *self) {
    const trial *const tried = &self->example->trial;
    const run_record *const run = &tried->run;
    const char *const name = self->problem->name;
    const token *const file = &self->seen->other_file;
    if (file->kind) {
        say(self,
            "It seems to %s a file, %s on line %" PRIu32
            ". Judges give the input on standard input,\nand take the answer from standard output.",
            run->facts.read_input ? "write" : "read", phrase_from(file->text).text, file->line);
        return;
    }
    say_survey(self);
    if (self->seen->reads_past_end)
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
    if (!self->source && !count_tokens(&run->output) &&
        (!run->errors.size || strstr(run->errors.bytes, phrase_of("%s.in", name).text)))
        say(self,
            "It prints nothing. If it reads %s.in and writes %s.out, as on USACO, use "
            "standard\ninput and output, or give forkwalk the source file instead of a command.",
            name, name);
}

static void say_format(const speaker *self) {
    say(self, "It has the right numbers, here and on %s, and prints them wrongly.",
        small_trees(self, self->seen->small_trees.count).text);
    say(self, "Print each answer as a plain whole number on a line of its own, and nothing else.");
}

static void say_cases(const speaker *self) {
    const size_t printed = self->seen->answers_printed, wanted = self->example->cases.count;
    const bool is_endless = self->example->trial.verdict == VERDICT_OUTPUT_LIMIT;
    say(self, "It prints %s for %s%s.",
        is_endless ? "answers without end" : counted(printed, "answer").text,
        counted(wanted, "case").text, printed < wanted ? ", and what it does print is right" : "");
    if (printed < wanted)
        say(self, "A file holds any number of cases: read and answer each one, until the final 0.");
    if (self->seen->takes_final_zero)
        say(self,
            "The extra output follows the right output. A guess: the final 0 is taken for a case.");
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

static void say_wrong_step(const speaker *self) {
    const uint64_t *const d = self->seen->wrong_step.side;
    const phrase sum = self->problem->has_traps
                           ? phrase_of("%" PRIu64 " + min(2*%" PRIu64 ", 2*%" PRIu64 " + 1)",
                                       self->seen->wrong_step.traps, d[0], d[1])
                           : phrase_of("1 + max(%" PRIu64 ", %" PRIu64 ")", d[0], d[1]);
    say(self, "Here it is right on each side alone: %" PRIu64 " %s, and %" PRIu64 " %s.", d[0],
        self->words->through_side[0], d[1], self->words->through_side[1]);
    say(self, "They should combine to %s = %" PRIu64 ", but it printed %" PRId64 ".", sum.text,
        self->seen->wrong_step.answer, self->seen->wrong_step.printed);
}

/* A rule may fit a constant 0, but so does a program that never gets as far as any rule. */
static bool prints_one_number(const evidence *seen) {
    for (size_t i = 0; i < seen->small_trees.count; i++)
        if (seen->on_small[i].behaviour > WRONG_NUMBER ||
            seen->on_small[i].printed != seen->on_small[0].printed)
            return false;
    return seen->on_small[0].printed != INT64_MAX;
}

static void say_rule(const speaker *self) {
    const evidence *const seen = self->seen;
    const rule right = right_rule(self->problem);
    if (seen->trees_fitted && self->tells_right_rule) {
        say(self, "Your answers follow  d = %s  on all %zu %ss tried.", self->found->formula,
            seen->trees_fitted, self->words->tree);
        say(self, "The right rule is    d = %s", formula_of(&right, self->problem).text);
        say(self, "%s\n%s", reason_for_right_rule(self->problem, &seen->fitted),
            self->words->formula_legend);
    } else {
        say_survey(self);
        if (!self->tells_right_rule)
            say(self,
                "Work the failing input out by hand, and compare each step with the program's.");
        else if (seen->wrong_step.is_known) say_wrong_step(self);
        else say(self, "No simple rule was found to fit its answers.");
    }
    if (prints_one_number(seen))
        say(self,
            "It prints %" PRId64
            " for every small %s, so check too what it reads and what it prints.",
            seen->on_small[0].printed, self->words->tree);
}

static void say_leftover(const speaker *self) {
    enum { MANY_CASES = 4 };
    say(self, "Case %zu is answered correctly when it comes alone. Something is kept from %s:",
        self->seen->spoilt_case, self->seen->spoilt_case == 2 ? "case 1" : "the other cases");
    say(self, self->example->cases.count > MANY_CASES
                  ? "look for a counter or an array that grows from case to case."
                  : "look at what you reset between cases.");
}

static void say_numbering(const speaker *self) {
    say(self, "It gets the same %s right once %s.", self->words->tree,
        self->words->renumbered[self->seen->renumbered]);
    const char *const advice = self->words->on_renumbering[self->seen->renumbered];
    say(self, "%s", advice ? advice : self->words->on_numbering);
}

static void say_smallest(const speaker *self) {
    say(self, "It fails on %s = %" PRIu32 ", where %s, and gets the next size right.",
        self->problem->size_name, self->problem->least_agreed_size, self->words->smallest_tree);
    say_survey(self);
}

static phrase setting_of(const speaker *self, const draft *tree) {
    if (self->found->kind == DIAGNOSIS_DEPTH)
        return phrase_of("at depth %s", counted(draft_depth(tree), NULL).text);
    if (self->found->kind != DIAGNOSIS_MAGNITUDE)
        return phrase_of("with %s", size_of(self, tree).text);
    return phrase_of("with up to %s a room (answer %s)",
                     counted(draft_most_traps(tree), "trap").text,
                     counted(draft_answer(tree, self->problem), NULL).text);
}

static phrase how_long(const probe *tried) {
    if (tried->behaviour == STOPPED_EARLY) return phrase_of("takes over %.1f s", tried->seconds);
    return tried->behaviour == RIGHT ? phrase_of("takes %.2f s", tried->seconds)
                                     : phrase_of("%s", does[tried->behaviour]);
}

static void say_scale(const speaker *self) {
    const evidence *const seen = self->seen;
    const diagnosis_kind kind = self->found->kind;
    const bool is_timeout = self->example->trial.verdict == VERDICT_TIME_LIMIT;
    const phrase right = setting_of(self, &seen->twin.tree),
                 wrong = setting_of(self, &seen->beyond.tree);
    const char gap = kind == DIAGNOSIS_MAGNITUDE ? '\n' : ' ';
    if (is_timeout)
        say(self, "The time follows the %s: it %s %s,\nand %s %s.",
            kind == DIAGNOSIS_MAGNITUDE ? "answer" : diagnosis_kind_name(kind),
            how_long(&seen->twin.probe).text, right.text, how_long(&seen->beyond.probe).text,
            wrong.text);
    else if (seen->beyond.probe.behaviour == SANITIZER_FIRED)
        say(self,
            "Right %s; it trips the sanitizers%c%s,\nthough the answer may still come out right by "
            "luck.",
            right.text, gap, wrong.text);
    else say(self, "Right %s and%cwrong %s.", right.text, gap, wrong.text);
    if (seen->right_again.tree.node)
        say(self, "That is no sharp limit: it is right again %s.",
            setting_of(self, &seen->right_again.tree).text);
    if (kind == DIAGNOSIS_MAGNITUDE)
        say(self, is_timeout
                      ? "The rooms are the same. A guess: it sends the hunters in one by one."
                      : "The rooms and corridors are the same; only the traps differ.");
    else
        say(self, "On a shallow %s of %s it %s%s.", self->words->tree,
            size_of(self, &seen->shallow.tree).text,
            is_timeout ? how_long(&seen->shallow.probe).text : does[seen->shallow.probe.behaviour],
            kind == DIAGNOSIS_SIZE ? " too, so depth is not the cause" : "");
    const phrase guess =
        is_timeout ? (phrase){""}
                   : guess_from_scale(self->found, self->problem, self->source, self->example);
    if (*guess.text) say(self, "%s", guess.text);
}

static void say_unknown(const speaker *self) {
    const verdict given = self->example->trial.verdict;
    if (self->example->ending == REDUCED_FLAKY) {
        say(self, "The failure is flaky: the same input passed when it was run again.");
        say(self, given == VERDICT_MEMORY_LIMIT
                      ? "Its memory is probably close to the limit, and varies from run to run."
                  : given == VERDICT_OUTPUT_LIMIT
                      ? "Look for a loop that prints, and does not always end."
                      : "Look for uninitialised memory, an index out of bounds, or randomness.");
        return;
    }
    if (self->seen->is_slow_by_cases)
        say(self, "The cases tried alone are quick, so the time seems to follow the number of "
                  "cases.\nA guess: each case clears or builds far more than its own size needs.");
    else
        say(self, count_behaving(self->seen, NOT_RUN)
                      ? "The experiments were cut short, so the cause is not known."
                      : "No experiment points to one cause.");
    say_survey(self);
    const draft *const larger = &self->seen->right_again.tree;
    if (larger->node)
        say(self, "It also gets a larger %s right, of %s and depth %s.", self->words->tree,
            size_of(self, larger).text, counted(draft_depth(larger), NULL).text);
}

static void say_fault(const speaker *self) {
    const fault *const found = &self->seen->fault;
    if (found->line) {
        say(self, "%s:%" PRIu32 ": %s", shown(self->source->shown_as).text, found->line,
            found->cause.text);
        say(self, "    %s", phrase_from(source_line(self->source, found->line)).text);
    } else if (*found->cause.text) {
        say(self, "%s: %s", shown(self->source->shown_as).text, found->cause.text);
    }
    const char *const hint = hint_for(self->source, span_of(found->cause.text));
    if (hint) say(self, "%s", hint);
}

char *put_in_words(const diagnosis *found, const fw_problem_def *problem, const source_file *source,
                   const counterexample *example, bool tells_right_rule) {
    static void (*const say_kind[])(const speaker *) = {
        [DIAGNOSIS_UNKNOWN] = say_unknown,     [DIAGNOSIS_ALWAYS] = say_always,
        [DIAGNOSIS_FORMAT] = say_format,       [DIAGNOSIS_CASES] = say_cases,
        [DIAGNOSIS_RULE] = say_rule,           [DIAGNOSIS_LEFTOVER] = say_leftover,
        [DIAGNOSIS_NUMBERING] = say_numbering, [DIAGNOSIS_SMALLEST] = say_smallest,
        [DIAGNOSIS_SIZE] = say_scale,          [DIAGNOSIS_DEPTH] = say_scale,
        [DIAGNOSIS_MAGNITUDE] = say_scale};
    text lines;
    const speaker self = {found,  &found->seen, problem,          words_of(problem),
                          source, example,      tells_right_rule, text_open(&lines)};
    const observation *const other = &found->seen.other;
    say_kind[found->kind](&self);
    if (is_past_the_limits(&example->cases, problem))
        say(&self,
            "This input is past the statement's limits, so a right solution may fail on it.");
    if (example->passing_stack_kib)
        say(&self,
            "The crash goes away with a larger stack (--stack-limit %" PRIu64
            "): it is a stack overflow.",
            example->passing_stack_kib / 1024);
    if (source) say_fault(&self);
    if (source && met_file_size_limit(&example->trial))
        say(&self, "It met our limit of %d MB for a file that it writes.", OUTPUT_ALLOWANCE_MB);
    if (found->seen.may_be_refused) say(&self, SANDBOX_MAY_BE_THE_CAUSE);
    /* What fails on every input may well fail in several ways. */
    if (other->tree.node && found->kind != DIAGNOSIS_ALWAYS)
        say(&self, "It may have a second fault: on a %s of %s it %s.", self.words->tree,
            size_of(&self, &other->tree).text, does[other->probe.behaviour]);
    text_close(self.out);
    lines.bytes[lines.size - 1] = '\0';
    return lines.bytes;
}
