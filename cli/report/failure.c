/* The report of a failing input, for people. */
#include <inttypes.h>
#include <string.h>

#include "cases/convert.h"
#include "explain/format.h"
#include "report/excerpt.h"
#include "report/report.h"
#include "term/phrase.h"
#include "term/quote.h"
#include "term/terminal.h"

enum { SHORT_INPUT_LINES = 40, OUTPUT_LINES = 10, ERROR_LINES = 8 /* at each end */ };

static void print_token(const text *from, size_t index, const char *if_none) {
    enum { LONGEST_TOKEN = 40 };
    size_t at = 0;
    span found = next_token(from, &at);
    for (; index; index--) found = next_token(from, &at);
    if (found.length) put_shown(stdout, found.start, found.length, LONGEST_TOKEN);
    else fputs(if_none, stdout);
}

static void print_verdict(const counterexample *example, const text *expected) {
    const trial *const tried = &example->trial;
    const run_facts *const facts = &tried->run.facts;
    fputs(has_colour(stdout) ? "\033[1;31m" : "", stdout);
    if (tried->verdict == VERDICT_WRONG_ANSWER) {
        fputs("Wrong answer", stdout);
        if (example->size.cases > 1 && tried->right_answers < example->size.cases)
            printf(" in case %zu", tried->right_answers + 1);
        fputs(": expected ", stdout);
        print_token(expected, tried->right_answers, "no more output");
        fputs(", got ", stdout);
        print_token(&tried->run.output, tried->right_answers, "nothing");
    } else if (tried->verdict == VERDICT_TIME_LIMIT) {
        printf("Time limit exceeded: still running after %g s", example->limits.seconds);
    } else if (tried->verdict == VERDICT_MEMORY_LIMIT) {
        printf("Memory limit exceeded: %.1f MB resident", (double)facts->peak_kib / 1024);
    } else if (tried->verdict == VERDICT_OUTPUT_LIMIT) {
        printf("Too much output: over %d MB", OUTPUT_ALLOWANCE_MB);
    } else if (facts->signal_number) {
        printf("Run-time error: signal %d (%s)", facts->signal_number,
               strsignal(facts->signal_number));
    } else {
        printf("Run-time error: exit status %d", facts->exit_status);
    }
    puts(has_colour(stdout) ? "\033[0m" : "");
}

static phrase size_words(const fw_problem_def *problem, input_size size) {
    const phrase nodes = counted(size.total, problem->unit);
    return size.cases == 1 ? nodes
                           : phrase_of("%s with %s", counted(size.cases, "case").text, nodes.text);
}

static const char *shape_words(const draft *tree) {
    const uint32_t forks = draft_forks(tree), depth = draft_depth(tree);
    if (forks < 2) return forks ? "a single fork" : "a single treasure room";
    if (depth == forks) return "a chain";
    if (depth < 32 && forks >> (depth - 1))
        return "a balanced tree"; /* no shallower one holds them */
    return depth > forks / 3 && depth > 8 ? "a deep, thin tree" : "a bushy tree";
}

static void print_history(const fw_problem_def *problem, const counterexample *example) {
    static const char *const endings[] = {
        [REDUCED_MINIMAL] = "It is locally minimal: no single cut keeps the failure.",
        [REDUCED_SAMPLED] = "It is too large to try every cut, so a smaller input may fail too.",
        [REDUCED_STOPPED] = "Shrinking stopped early; to go on, pass the saved file to --input.",
        [REDUCED_ROUGHLY] =
            "Slow runs were cut short while shrinking, so a smaller input may fail too.",
        [REDUCED_BACKED_OFF] =
            "A smaller input failed like this only on some runs; this one failed on all.",
        [REDUCED_FLAKY] = "A smaller input may fail too.",
    };
    const size_t suspect = suspect_case(&example->cases, &example->trial);
    printf("\nFound on run %" PRIu64 " (%s); %s after %s.\n%s\n", example->found_on_run,
           size_words(problem, example->first_size).text, size_words(problem, example->size).text,
           counted(example->more_runs, "more run").text, endings[example->ending]);
    printf("The input has %s and depth %s: ", size_words(problem, example->size).text,
           counted(example->size.depth, NULL).text);
    if (example->size.cases > 1) printf("case %zu is ", suspect + 1);
    printf("%s.\n", shape_words(&example->cases.item[suspect]));
}

static void draw_case(const fw_problem_def *problem, const counterexample *example) {
    const size_t index = suspect_case(&example->cases, &example->trial);
    fw_tree tree = {0};
    draft_to_tree(&example->cases.item[index], problem, &tree);
    subject drawn = subject_of(&tree, index + 1, (explain_options){.hunter = FW_WINNER});
    putchar('\n');
    draw_text(&drawn, stdout);
    subject_release(&drawn);
    fw_tree_release(&tree);
}

static void print_path(const char *before, const char *path) {
    printf("%s%s", before, *path == '-' ? "./" : "");
    put_shell_word(stdout, path);
}

static void print_own_command(const stress_settings *settings, const char *title,
                              const char *name) {
    printf("%s\n    ", title);
    put_shell_word(stdout, settings->own_name);
    printf(" %s %s", name, settings->plan.problem->name);
}

static void print_explain_command(const stress_settings *settings, const char *title,
                                  const outcome *result) {
    print_own_command(settings, title, "explain");
    print_path(" ", result->saved_as);
    if (result->example.size.cases > 1)
        printf(" --case %zu", suspect_case(&result->example.cases, &result->example.trial) + 1);
}

static void print_next_steps(const stress_settings *settings, const outcome *result) {
    printf("Saved the input as %s\n", shown(result->saved_as).text);
    print_explain_command(settings, "See why the answer is what it is:", result);
    print_explain_command(settings, "\nOr step through it on a page:", result);
    fputs(" --format html > failure.html", stdout);
    if (result->solution.command) {
        fputs("\nReplay it with:\n    ", stdout);
        put_shell_command(stdout, result->solution.command);
        print_path(" < ", result->saved_as);
    } else {
        print_own_command(settings, "\nReplay it with:", "stress");
        print_path(" ", result->solution.name);
        print_path(" --input ", result->saved_as);
        fputs(settings->replay_flags, stdout);
    }
    putchar('\n');
}

void report_failure(const stress_settings *settings, const outcome *result) {
    const fw_problem_def *const problem = settings->plan.problem;
    const counterexample *const example = &result->example;
    const run_record *const run = &example->trial.run;
    const text *const twin = &result->diagnosis.passing_input;
    test_file file = test_file_of(&example->cases, problem);
    const bool is_short = count_lines(whole_of(&file.input)) <= SHORT_INPUT_LINES;
    /* If every input fails alike, this one is beside the point, and the program's error is it. */
    const bool is_any_input = result->diagnosis.kind == DIAGNOSIS_ALWAYS;

    print_verdict(example, &file.expected);
    put_lines(stdout, "", result->diagnosis.text);
    if (run->errors.size)
        put_excerpt(stdout, "Standard error", &run->errors, ERROR_LINES, ERROR_LINES);
    print_history(problem, example);
    /* An input that could not be saved would be lost, so it is shown however long it is. */
    if (is_short || !result->saved_as) put_excerpt(stdout, "Input", &file.input, SIZE_MAX, 0);
    put_excerpt(stdout, "Expected output", &file.expected, OUTPUT_LINES, 0);
    put_excerpt(stdout, "Actual output", &run->output, OUTPUT_LINES, 0);
    if (twin->size && count_lines(whole_of(twin)) <= SHORT_INPUT_LINES)
        put_excerpt(stdout, "A near twin that it gets right", twin, SIZE_MAX, 0);
    if (is_short && !is_any_input) draw_case(problem, example);
    putchar('\n');
    report_commands(result);
    if (result->saved_as) print_next_steps(settings, result);
    test_file_release(&file);
}
