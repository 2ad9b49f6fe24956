/* forkwalk fix: a small change with which the user's solution passes. */
#include <inttypes.h>

#include "commands/checking.h"
#include "fix/words.h"
#include "languages/notebook.h"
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
    if (is_fixed(made)) return "fixed";
    if (made->result == REPAIR_HAD_TROUBLE) return verdict_name(VERDICT_NOT_RUN);
    return checked->failure || was_interrupted(checked) ? "no-fix" : verdict_name(checked->verdict);
}

static exit_status status_of_repair(const outcome *checked, const repair *made) {
    if (is_fixed(made)) return STATUS_DONE;
    if (made->result == REPAIR_HAD_TROUBLE) return STATUS_TROUBLE;
    return was_interrupted(checked) ? STATUS_WRONG : status_of(checked->verdict);
}

static void print_json(const report_row *row, const repair *made) {
    printf("{\"problem\":\"%s\",\"solution\":", row->problem->name);
    put_json_string(stdout, row->solution.name);
    printf(",\"result\":\"%s\",\"tried\":%" PRIu64 ",\"lines\":[", result_name(row->result, made),
           made->counts.tried);
    for (size_t i = 0; i < made->patch.line_count; i++)
        printf("%s%" PRIu32, i ? "," : "", made->patch.lines[i]);
    fputc(']', stdout);
    put_json_patch(stdout, row->solution.name, &made->patch);
    fputs(",\"diagnosis\":", stdout);
    put_json_diagnosis(stdout, row, THE_AUTHOR);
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

static void print_words(const report_row *row, const repair *made) {
    const outcome *const checked = row->result;
    const shown_word name = shown(row->solution.name);
    char *const message = message_in_words(row, THE_AUTHOR);
    output_flush();
    if (is_fixed(made)) fprintf(stderr, "A fix for %s:\n\n", name.text);
    else put_new_lines(stderr, "", mistake_in_words(row, THE_AUTHOR));
    char *const words = repair_in_words(made, row, THE_AUTHOR);
    if (made->result == REPAIR_HAD_TROUBLE) print_error("%s", words);
    else if (words) put_lines(stderr, "", words);
    free(words);
    if (was_interrupted(checked))
        fputs("No fix was looked for: the budget ran out before a failure was found.\n", stderr);
    else if (checked->verdict == VERDICT_NOT_RUN) print_error("%s", shown_lines(message).text);
    else if (checked->verdict == VERDICT_COMPILE_ERROR)
        fprintf(stderr, "It must compile first:\n%s\n", shown_lines(message).text);
    else if (checked->verdict == VERDICT_PASSED)
        fprintf(stderr, "No failure was found in %s, so there is nothing to fix.%s\n", name.text,
                checked->warnings.count ? " 'forkwalk stress' has a warning about it." : "");
    free(message);
}

enum { AS_TEXT, AS_JSON };

static exit_status run(const command_call *call) {
    static const char *const formats[] = {[AS_TEXT] = "text", [AS_JSON] = "json"};
    const char *const path = last_word(call->files);
    search_settings settings;
    size_t format = AS_TEXT;
    double budget = DEFAULT_BUDGET;
    if (!path)
        return print_error("missing source, as in: forkwalk fix %s sol.cpp", call->problem->name);
    if (!flag_choice(call, FORMAT, formats, FW_COUNT(formats), &format) ||
        !flag_seconds(call, BUDGET, &budget) || !checking_begin(call, &settings))
        return STATUS_TROUBLE;
    settings.shrinks_briefly = true;
    deadline until = deadline_after(budget, NULL);
    catch_interruptions();

    source_file source = {0};
    char *const unread = program_read(&source, path, path, NULL, &settings.launcher).why;
    judge *const judged = unread ? NULL : judge_open(&settings, &source, &until, show_progress);
    const outcome checked = unread ? outcome_of_unreadable(unread) : check(judged, NULL);
    repair made =
        checked.failure ? find_repair(judged, &checked, &until, show_progress) : (repair){0};
    if (judged) judge_close(judged);
    clear_progress();

    const report_row row = {
        .problem = call->problem, .solution = {.name = path}, .result = &checked};
    const bool is_unfinished = interruption() && !is_fixed(&made);
    if (is_unfinished)
        print_warning("interrupted after %s, with no fix found",
                      counted(made.counts.tried, "edit").text);
    else if (format == AS_JSON) print_json(&row, &made);
    else if (is_fixed(&made)) print_patch(path, &made.patch);
    if (!is_unfinished) print_words(&row, &made);
    print_counts(&made.counts, flag_value(call, VERBOSE));
    const exit_status status = status_of_repair(&checked, &made);
    repair_release(&made);
    outcome_release(&checked);
    source_release(&source);
    checking_end(&settings, is_unfinished);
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
            [BUDGET] = {.name = "--budget",
                        .value = "SECONDS",
                        .help = "give up after this long (default: 60)"},
            [FORMAT] = {.name = "--format", .value = "FORMAT", .help = "text (default) or json"},
            [VERBOSE] = {.name = "--verbose",
                         .value = NULL,
                         .help = "also say how many edits were built, lost and run, and how fast"},
        },
    .more_help = list_languages,
    .run = run,
};
