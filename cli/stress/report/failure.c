/* The report of a failing input, for people. */
#include <inttypes.h>

#include "cases/convert.h"
#include "cases/input.h"
#include "explain/format.h"
#include "stress/report/excerpt.h"
#include "stress/report/format.h"
#include "term/quote.h"
#include "term/terminal.h"

enum { SHORT_INPUT_LINES = 40, OUTPUT_LINES = 10, ERROR_LINES = 8 /* at each end */ };

static void put_token(FILE *out, const text *from, size_t index, const char *if_none) {
    enum { LONGEST_TOKEN = 40 };
    const span found = token_numbered(from, index);
    if (found.length) put_shown(out, found.start, found.length, LONGEST_TOKEN);
    else fputs(if_none, out);
}

static void put_verdict(FILE *out, const counterexample *example, const text *expected) {
    const trial *const tried = &example->trial;
    const run_facts *const facts = &tried->run.facts;
    fputs(has_colour(out) ? "\033[1;31m" : "", out);
    if (tried->verdict == VERDICT_WRONG_ANSWER) {
        fputs("Wrong answer", out);
        if (example->size.cases > 1 && tried->right_answers < example->size.cases)
            fprintf(out, " in case %zu", tried->right_answers + 1);
        fputs(": expected ", out);
        put_token(out, expected, tried->right_answers, "no more output");
        fputs(", got ", out);
        put_token(out, &tried->run.output, tried->right_answers, "nothing");
    } else if (tried->verdict == VERDICT_TIME_LIMIT) {
        fprintf(out, "Time limit exceeded: still running after %g s", example->limits.seconds);
    } else if (tried->verdict == VERDICT_MEMORY_LIMIT) {
        fprintf(out, "Memory limit exceeded: %.1f MB resident", (double)facts->peak_kib / 1024);
    } else if (tried->verdict == VERDICT_OUTPUT_LIMIT) {
        fprintf(out, "Too much output: over %d MB", OUTPUT_ALLOWANCE_MB);
    } else if (facts->had_too_many_processes) {
        fprintf(out, "Run-time error: over %d processes", MOST_PROCESSES);
    } else if (facts->signal_number) {
        fprintf(out, "Run-time error: signal %d (%s)", facts->signal_number,
                strsignal(facts->signal_number));
    } else {
        fprintf(out, "Run-time error: exit status %d", facts->exit_status);
    }
    fputs(has_colour(out) ? "\033[0m\n" : "\n", out);
}

static phrase size_words(const fw_problem_def *problem, input_size size) {
    const phrase nodes = counted(size.total, problem->unit);
    return size.cases == 1 ? nodes
                           : phrase_of("%s with %s", counted(size.cases, "case").text, nodes.text);
}

static const char *shape_words(const draft *tree) {
    const uint32_t forks = draft_forks(tree);
    const uint32_t depth = draft_depth(tree);
    if (forks < 2) return forks ? "a single fork" : "a single treasure room";
    if (depth == forks) return "a chain";
    if (depth < 32 && forks >> (depth - 1))
        return "a balanced tree"; /* no shallower one holds them */
    return depth > forks / 3 && depth > 8 ? "a deep, thin tree" : "a bushy tree";
}

static void put_history(const report *self, const counterexample *example, bool is_shown) {
    static const char *const endings[] = {
        [REDUCED_MINIMAL] = "It is locally minimal: no single cut keeps the failure.",
        [REDUCED_SAMPLED] = "It is too large to try every cut, so a smaller input may fail too.",
        [REDUCED_STOPPED] = "Shrinking stopped early, so a smaller input may fail too.",
        [REDUCED_ROUGHLY] =
            "Slow runs were cut short while shrinking, so a smaller input may fail too.",
        [REDUCED_BACKED_OFF] =
            "A smaller input failed like this only on some runs; this one failed on all.",
        [REDUCED_FLAKY] = "A smaller input may fail too.",
    };
    const fw_problem_def *const problem = self->inputs->problem;
    const own_input *const own = self->inputs->own;
    FILE *const out = self->out;
    if (own)
        fprintf(out, "Found in %s.\n", shown(input_name(own[example->found_on_run - 1].path)).text);
    if (self->options.is_verbose)
        fprintf(out, "Found on run %" PRIu64 " (%s); %s after %s.\n", example->found_on_run,
                size_words(problem, example->first_size).text,
                size_words(problem, example->size).text,
                counted(example->more_runs, "more run").text);
    if (self->options.is_verbose || example->ending == REDUCED_STOPPED)
        fprintf(out, "%s\n", endings[example->ending]);
    if (is_shown && !self->options.is_verbose) return;
    const size_t suspect = suspect_case(&example->cases, &example->trial);
    fprintf(out, "The input has %s and depth %s: ", size_words(problem, example->size).text,
            counted(example->size.depth, NULL).text);
    if (example->size.cases > 1) fprintf(out, "case %zu is ", suspect + 1);
    fprintf(out, "%s.\n", shape_words(&example->cases.item[suspect]));
}

static void draw_case(FILE *out, const fw_problem_def *problem, const counterexample *example) {
    const size_t index = suspect_case(&example->cases, &example->trial);
    fw_tree tree = {0};
    draft_to_tree(&example->cases.item[index], problem, &tree);
    subject drawn = subject_of(problem, &tree, index + 1, (explain_options){.hunter = FW_WINNER});
    fputc('\n', out);
    draw_text(&drawn, out);
    subject_release(&drawn);
    fw_tree_release(&tree);
}

static void put_path(FILE *out, const char *before, const char *path) {
    fprintf(out, "%s%s", before, *path == '-' ? "./" : "");
    put_shell_word(out, path);
}

static void put_own_command(FILE *out, const report *self, const char *name) {
    fputs("    ", out);
    put_shell_word(out, self->options.own_name);
    fprintf(out, " %s %s", name, self->inputs->problem->name);
}

static void put_explain_command(FILE *out, const report *self, const report_row *row) {
    const counterexample *const example = &row->result->failure->example;
    put_own_command(out, self, "explain");
    put_path(out, " ", row->saved_as);
    if (example->size.cases > 1)
        fprintf(out, " --case %zu", suspect_case(&example->cases, &example->trial) + 1);
}

static void put_replay_command(FILE *out, const report *self, const report_row *row) {
    if (row->solution.command) {
        fputs("    ", out);
        put_shell_command(out, row->solution.command);
        put_path(out, " < ", row->saved_as);
    } else {
        put_own_command(out, self, "stress");
        put_path(out, " ", row->solution.name);
        put_path(out, " --input ", row->saved_as);
        fprintf(out, "%s%s", self->options.replay_flags,
                self->options.who == A_LEARNER ? " --hints" : "");
    }
    fputc('\n', out);
}

static void put_next_steps(FILE *out, const report *self, const report_row *row) {
    fprintf(out, "Saved the input as %s\n", shown(row->saved_as).text);
    /* explain and fix would both give the rule away. */
    if (!may_see_the_rule(self->options.who)) {
        fputs("To replay it:\n", out);
        put_replay_command(out, self, row);
        return;
    }
    fprintf(out, "To see why, as text or on a page; %s:\n",
            row->offers_fix ? "to replay it; or to be shown a change that passes"
                            : "or to replay it");
    put_explain_command(out, self, row);
    fputc('\n', out);
    put_explain_command(out, self, row);
    fputs(" --format html > failure.html\n", out);
    put_replay_command(out, self, row);
    if (!row->offers_fix) return;
    put_own_command(out, self, "fix");
    put_path(out, " ", row->solution.name);
    fprintf(out, "%s\n", self->options.replay_flags);
}

static bool is_short(const text *input) {
    return count_lines(whole_of(input)) <= SHORT_INPUT_LINES;
}

static void put_outputs(FILE *out, const test_file *file, const report_row *row) {
    const explained_failure *const failed = row->result->failure;
    put_excerpt(out, "Expected output", &file->expected, OUTPUT_LINES, 0);
    put_excerpt(out, "Actual output", &failed->example.trial.run.output, OUTPUT_LINES, 0);
    /* The twin of several cases is one of them. */
    const text twin = passing_input_of(&failed->diagnosis, row->problem);
    if (twin.size && is_short(&twin) && failed->example.size.cases == 1)
        put_excerpt(out, "A near twin that it gets right", &twin, SIZE_MAX, 0);
    free(twin.bytes);
}

static void put_errors(FILE *out, const outcome *result) {
    const text *const errors = &result->failure->example.trial.run.errors;
    if (!errors->size) return;
    const text renamed = result->source ? with_users_name(result->source, whole_of(errors))
                                        : text_copy(errors->bytes, errors->size);
    put_excerpt(out, "Standard error", &renamed, ERROR_LINES, ERROR_LINES);
    free(renamed.bytes);
}

void put_failure(const report *self, const report_row *row) {
    FILE *const out = self->out;
    const report_options *const options = &self->options;
    const counterexample *const example = &row->result->failure->example;
    test_file file = test_file_of(&example->cases, row->problem);
    put_verdict(out, example, &file.expected);
    put_new_lines(out, "", mistake_in_words(row, options->who));
    fputc('\n', out);
    put_errors(out, row->result);
    put_history(self, example, is_short(&file.input));
    /* An input that could not be saved would be lost, so it is shown however long it is. */
    if (is_short(&file.input) || !row->saved_as)
        put_excerpt(out, "Input", &file.input, SIZE_MAX, 0);
    put_outputs(out, &file, row);
    if (options->is_verbose && is_short(&file.input) && may_see_the_rule(options->who))
        draw_case(out, row->problem, example);
    fputc('\n', out);
    if (options->is_verbose) put_workings(out, row->result);
    if (row->saved_as) put_next_steps(out, self, row);
    test_file_release(&file);
}

void put_failure_for_student(FILE *out, const report_row *row, audience who, bool has_file) {
    const explained_failure *const failed = row->result->failure;
    test_file file = test_file_of(&failed->example.cases, row->problem);
    put_verdict(out, &failed->example, &file.expected);
    fprintf(out, "Kind of mistake: %s\n", failed->diagnosis.mistake->kind);
    put_new_lines(out, "", mistake_in_words(row, who));
    fprintf(out, "\nThe failing input has %s.",
            size_words(row->problem, failed->example.size).text);
    if (has_file) fputs(" It is in the file failure.in, beside this note.", out);
    else if (!is_short(&file.input))
        fputs(" That is too long to show here; your teacher has it.", out);
    fputc('\n', out);
    if (is_short(&file.input)) put_excerpt(out, "Input", &file.input, SIZE_MAX, 0);
    put_outputs(out, &file, row);
    test_file_release(&file);
}
