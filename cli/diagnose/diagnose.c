#include "diagnose/diagnose.h"

#include <inttypes.h>

#include "diagnose/state.h"
#include "languages/compile_errors.h"
#include "languages/file_use.h"
#include "term/quote.h"

/* The first finding wins. Mistakes in printing come first, because they would spoil every other
 * experiment. A wrong rule comes last: it is what is left when a small tree fails for no other
 * reason. */
static const struct {
    diagnosis_kind kind;
    experiment *finds;
} experiments[] = {
    {DIAGNOSIS_CASES, finds_wrong_count},
    {DIAGNOSIS_FORMAT, finds_wrong_format},
    {DIAGNOSIS_LEFTOVER, finds_leftover},
    {DIAGNOSIS_NUMBERING, finds_other_numbering},
    {DIAGNOSIS_ALWAYS, finds_constant_failure},
    {DIAGNOSIS_SMALLEST, finds_smallest},
    {DIAGNOSIS_NUMBERING, finds_plain_numbering},
    {DIAGNOSIS_SIZE, finds_size},
    {DIAGNOSIS_DEPTH, finds_depth},
    {DIAGNOSIS_MAGNITUDE, finds_magnitude},
    {DIAGNOSIS_RULE, finds_rule},
};

const char *diagnosis_kind_name(diagnosis_kind kind) {
    static const char *const names[] = {
        [DIAGNOSIS_UNKNOWN] = "unknown",     [DIAGNOSIS_ALWAYS] = "always",
        [DIAGNOSIS_FORMAT] = "format",       [DIAGNOSIS_CASES] = "cases",
        [DIAGNOSIS_RULE] = "rule",           [DIAGNOSIS_LEFTOVER] = "leftover",
        [DIAGNOSIS_NUMBERING] = "numbering", [DIAGNOSIS_SMALLEST] = "smallest",
        [DIAGNOSIS_SIZE] = "size",           [DIAGNOSIS_DEPTH] = "depth",
        [DIAGNOSIS_MAGNITUDE] = "magnitude",
    };
    return names[kind];
}

static void run_experiments(diagnosis_state *self) {
    take_survey(self);
    for (size_t i = 0; i < FW_COUNT(experiments) && !self->found->kind; i++) {
        if (experiments[i].finds(self)) {
            self->found->kind = experiments[i].kind;
        } else {
            free(self->found->passing_input.bytes);
            self->found->passing_input = (text){0};
        }
    }
    if (self->found->kind) return;
    if (self->survey.count[PROBE_NOT_RUN])
        say(self, "The experiments were cut short, so the cause is not known.");
    else
        say(self, "No experiment points to one cause. It gets %zu of %zu ordinary small %ss right.",
            self->survey.count[PROBE_RIGHT], self->survey.trees.count, self->words->tree);
}

static void say_flaky(diagnosis_state *self) {
    say(self, "The failure is flaky: the same input passed when it was run again.");
    if (self->example->trial.verdict == VERDICT_MEMORY_LIMIT)
        say(self, "Its memory is probably close to the limit, and varies from run to run.");
    else if (self->example->trial.verdict == VERDICT_OUTPUT_LIMIT)
        say(self, "Look for a loop that prints, and does not always end.");
    else say(self, "Look for uninitialised memory, an index out of bounds, or randomness.");
}

static fault locate_fault(diagnosis_state *self) {
    const program_under_test *const examined = self->tested;
    if (examined->sanitized) return run_sanitized(self, &self->example->cases);
    if (!examined->source) return (fault){0};
    if (!is_timeout(self) || self->example->quick_stack_kib == self->example->limits.stack_kib)
        return examined->source->language->read_crash(examined->source->copy_name,
                                                      whole_of(&self->example->trial.run.errors));
    /* It ran out of time while filling its stack. A small stack gives the traceback at once. */
    trial tried = probe_cases(self, &self->example->cases);
    const fault found = took_place(&tried)
                            ? examined->source->language->read_crash(examined->source->copy_name,
                                                                     whole_of(&tried.run.errors))
                            : (fault){0};
    trial_release(&tried);
    return found;
}

static void say_fault(diagnosis_state *self) {
    say(self, "%s:%" PRIu32 ": %s", shown(self->tested->source->path).text, self->fault.line,
        self->fault.cause.text);
    say(self, "    %s", phrase_from(source_line(self->tested->source, self->fault.line)).text);
    self->found->line = self->fault.line;
}

/* A program whose file is missing reads or prints nothing, and no experiment on the input helps. */
static bool finds_other_file(diagnosis_state *self) {
    const run_record *const run = &self->example->trial.run;
    const char *const name = self->problem->name;
    if (!self->tested->source || self->example->found_on_run > 1 ||
        (run->facts.read_input && run->output.size))
        return false;
    const token file =
        opened_file(self->tested->source,
                    phrase_of("%s.in %s.out input.txt in.txt output.txt out.txt", name, name).text);
    if (!file.kind ||
        (run->facts.read_input && self->example->trial.verdict != VERDICT_WRONG_ANSWER))
        return false;
    say(self,
        "It seems to %s a file, %s on line %" PRIu32
        ". Judges give the input on standard input,\nand take the answer from standard output.",
        run->facts.read_input ? "write" : "read", phrase_from(file.text).text, file.line);
    return true;
}

diagnosis diagnose(const program_under_test *examined, const counterexample *example) {
    diagnosis found = {.kind = DIAGNOSIS_UNKNOWN};
    text words;
    diagnosis_state self = {examined,
                            examined->program->problem,
                            example,
                            test_file_of(&example->cases, examined->program->problem),
                            .tree = example->cases.count == 1 ? &example->cases.item[0] : NULL,
                            .slow_seconds = example->limits.seconds,
                            .words = words_of(examined->program->problem),
                            .said = text_open(&words),
                            .found = &found};
    self.fault = locate_fault(&self);
    if (example->ending == REDUCED_FLAKY) say_flaky(&self);
    else if (finds_other_file(&self)) found.kind = DIAGNOSIS_ALWAYS;
    else run_experiments(&self);
    if (example->passing_stack_kib)
        say(&self,
            "The crash goes away with a larger stack (--stack-limit %" PRIu64
            "): it is a stack overflow.",
            example->passing_stack_kib / 1024);
    if (self.fault.line) say_fault(&self);
    const char *const hint =
        examined->source ? hint_for(examined->source, span_of(self.fault.cause.text)) : NULL;
    if (hint) say(&self, "%s", hint);
    text_close(self.said);
    words.bytes[words.size - 1] = '\0'; /* the last line's end */
    found.text = words.bytes;
    cases_release(&self.survey.trees);
    test_file_release(&self.file);
    return found;
}

void diagnosis_release(diagnosis *found) {
    free(found->text);
    free(found->formula);
    free(found->passing_input.bytes);
}
