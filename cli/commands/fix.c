/* forkwalk fix: a small change with which the user's solution passes. */
#include <inttypes.h>

#include "commands/checking.h"
#include "fix/repair.h"
#include "process/interruption.h"
#include "stress/check/check.h"
#include "stress/report/excerpt.h"
#include "stress/report/format.h"
#include "term/message.h"
#include "term/output.h"
#include "term/quote.h"
#include "term/terminal.h"

enum { BUDGET = OWN_FLAGS, FORMAT, VERBOSE };

static const char *result_name(const outcome *checked, const repair *made) {
    if (made->had_trouble) return verdict_name(VERDICT_NOT_RUN);
    if (checked->has_failure || checked->was_interrupted)
        return made->is_fixed ? "fixed" : "no-fix";
    return verdict_name(checked->verdict);
}

static void print_json(const command_call *call, const outcome *checked, const repair *made) {
    printf("{\"problem\":\"%s\",\"solution\":", call->problem->name);
    put_json_string(stdout, checked->solution.name);
    printf(",\"result\":\"%s\",\"tried\":%" PRIu64 ",\"lines\":[", result_name(checked, made),
           made->counts.tried);
    for (size_t i = 0; i < made->patch.line_count; i++)
        printf("%s%" PRIu32, i ? "," : "", made->patch.lines[i]);
    fputc(']', stdout);
    put_json_patch(stdout, checked->solution.name, &made->patch);
    fputs(",\"diagnosis\":", stdout);
    put_json_diagnosis(stdout, call->problem, checked, THE_AUTHOR);
    puts("}");
}

static void print_patch(const char *path, const patch *made) {
    const text whole = whole_patch(path, &made->hunks);
    fwrite(whole.bytes, 1, whole.size, stdout);
    free(whole.bytes);
}

static void print_counts(const edit_counts *counts, bool is_verbose) {
    if (counts->lost)
        print_warning("%s could not run in a batch, and so took the slow way, with a build each",
                      counted(counts->lost, "edit").text);
    if (is_verbose && counts->made)
        fprintf(stderr,
                "Of %s, %s were built and run, %s did not build, and %s were lost by their batch.\n"
                "Sifting took %.1f s: %.0f edits a second.\n",
                counted(counts->made, "edit").text,
                counted(counts->tried - counts->not_built, NULL).text,
                counted(counts->not_built, NULL).text, counted(counts->lost, NULL).text,
                counts->sifting_seconds,
                counts->sifting_seconds > 0 ? (double)counts->tried / counts->sifting_seconds : 0);
}

static void print_words(const fw_problem_def *problem, const outcome *checked, const repair *made) {
    const shown_word name = shown(checked->solution.name);
    output_flush();
    if (made->is_fixed) fprintf(stderr, "A fix for %s:\n\n", name.text);
    else if (checked->has_failure) {
        char *const words = mistake_in_words(problem, checked, THE_AUTHOR);
        put_lines(stderr, "", words);
        free(words);
    }
    if (made->had_trouble) print_error("%s", made->words);
    else if (made->words) put_lines(stderr, "", made->words);
    if (checked->was_interrupted)
        fputs("No fix was looked for: the budget ran out before a failure was found.\n", stderr);
    else if (checked->verdict == VERDICT_NOT_RUN)
        print_error("%s", shown_lines(checked->message).text);
    else if (checked->verdict == VERDICT_COMPILE_ERROR)
        fprintf(stderr, "It must compile first:\n%s\n", shown_lines(checked->message).text);
    else if (checked->verdict == VERDICT_PASSED)
        fprintf(stderr, "No failure was found in %s, so there is nothing to fix.%s\n", name.text,
                checked->warning_count ? " 'forkwalk stress' has a warning about it." : "");
}

static exit_status run(const command_call *call) {
    static const char *const formats[] = {"text", "json"};
    const char *const path = last_word(call->files);
    search_settings settings;
    launcher starter;
    size_t format = 0;
    double budget = DEFAULT_BUDGET;
    if (!path)
        return print_error("missing source, as in: forkwalk fix %s sol.cpp", call->problem->name);
    if (!flag_choice(call, FORMAT, formats, FW_COUNT(formats), &format) ||
        !flag_seconds(call, BUDGET, &budget) || !checking_begin(call, &settings, &starter))
        return STATUS_TROUBLE;
    deadline until = deadline_after(budget, NULL);
    catch_interruptions();

    source_file source = {0};
    outcome checked = {{path, NULL},
                       .verdict = VERDICT_NOT_RUN,
                       .message = source_read(&source, path, path, NULL)};
    repair made = {0};
    if (!checked.message) {
        show_progress("compiling", 0, 0);
        built_program built = program_open(&starter, &source, BUILD_KINDS, &until);
        checked = check_program(&settings, &built, checked.solution, show_progress);
        if (checked.has_failure)
            made = find_repair(&settings, &built, &checked, &until, show_progress);
        program_close(&built);
    }
    clear_progress();
    const bool is_unfinished = interruption() && !made.is_fixed;
    if (is_unfinished)
        print_warning("interrupted after %s, with no fix found",
                      counted(made.counts.tried, "edit").text);
    else if (format == 1) print_json(call, &checked, &made);
    else if (made.is_fixed) print_patch(path, &made.patch);
    if (!is_unfinished) print_words(call->problem, &checked, &made);
    print_counts(&made.counts, flag_value(call, VERBOSE));
    const exit_status status = made.is_fixed             ? STATUS_DONE
                               : made.had_trouble        ? STATUS_TROUBLE
                               : checked.was_interrupted ? STATUS_WRONG
                                                         : status_of(&checked);
    repair_release(&made);
    outcome_release(&checked);
    source_release(&source);
    checking_end(&settings, &starter, is_unfinished);
    return status;
}

const command fix_command = {
    .name = "fix",
    .summary = "show a small change with which your solution passes",
    .details =
        "Tries small edits to SOURCE, in C, C++, Python, Java or JavaScript, and prints one that\n"
        "passes all that stress does, as a diff for 'patch --binary SOURCE'. SOURCE itself is\n"
        "never written. With Linux's Landlock, a run can write only in a folder of its own. "
        "Without\n"
        "it, a source that could write a file or start a process is not edited.",
    .operands = TAKES_SOURCE,
    .flag =
        {
            CHECKING_FLAGS,
            [BUDGET] = {"--budget", "SECONDS", "give up after this long (default: 60)"},
            [FORMAT] = {"--format", "FORMAT", "text (default) or json"},
            [VERBOSE] = {"--verbose", NULL,
                         "also say how many edits were built, lost and run, and how fast"},
        },
    .more_help = list_languages,
    .run = run,
};
