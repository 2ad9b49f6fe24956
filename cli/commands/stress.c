/* forkwalk stress: find an input that breaks the user's solution, shrink it, and name the mistake.
 */

#include "commands/checking.h"
#include "fix/repair.h"
#include "languages/notebook.h"
#include "languages/shortcuts.h"
#include "process/in_order.h"
#include "process/interruption.h"
#include "stress/check/check.h"
#include "stress/report/format.h"
#include "stress/report/save.h"
#include "term/message.h"
#include "term/output.h"
#include "term/quote.h"
#include "term/terminal.h"

enum { INPUT = OWN_FLAGS, OUTPUT, FORMAT, VERBOSE, HINTS };

static char *joined(char *const *words) {
    text name;
    FILE *const out = text_open(&name);
    for (char *const *word = words; word && *word; word++)
        fprintf(out, "%s%s", word == words ? "" : " ", *word);
    text_close(out);
    return name.bytes;
}

static bool has_something_to_check(const command_call *call) {
    for (size_t i = 0; i < call->files.count && flag_value(call, INPUT); i++) {
        if (!has_extension_among(call->files.item[i], ".in .ans")) continue;
        print_error("'%s' is test data, not a solution; give each input an --input of its own, or "
                    "give their folder to --input",
                    shown(call->files.item[i]).text);
        return false;
    }
    if (call->program && call->files.count)
        print_error("unexpected '%s'; give sources, or -- and a command, but not both",
                    shown(call->files.item[0]).text);
    else if (!call->files.count && (!call->program || !*call->program))
        print_error("missing solution, as in: forkwalk stress %s sol.cpp, or: forkwalk stress %s "
                    "-- ./a.out",
                    call->problem->name, call->problem->name);
    else return true;
    return false;
}

typedef struct {
    const search_settings *settings;
    const char *output;
    const report_format *format;
    report report;
    size_t reported;
    exit_status status;
} stress_job;

typedef struct {
    source_file source; /* all zeros for a command */
    outcome result;
} checked_solution;

static void show_verdict(verdict given) {
    show_news(given == VERDICT_PASSED ? "no failure found" : verdict_name(given));
}

static void *check_one(void *context, size_t index) {
    const stress_job *const job = context;
    const solution given = job->report.solutions[index];
    progress_listener *const progress = job->report.count == 1 ? show_progress : NULL;
    checked_solution *const made = xcalloc(1, sizeof *made);
    char *const unread = given.command ? NULL
                                       : program_read(&made->source, given.name, given.name, NULL,
                                                      &job->settings->launcher)
                                             .why;
    if (unread) {
        made->result = outcome_of_unreadable(unread);
        return made;
    }
    judge *const judged = given.command ? judge_open_command(job->settings, given.command, progress)
                                        : judge_open(job->settings, &made->source, NULL, progress);
    made->result = check(judged, progress ? show_verdict : NULL);
    judge_close(judged);
    return made;
}

static void print_warnings(const report_row *row) {
    const warning_list *const warnings = &row->result->warnings;
    for (const warning *next = warnings->item; next < warnings->item + warnings->count; next++) {
        char *const words = warning_in_words(row, next);
        fw_error said = {0};
        snprintf(said.message, sizeof said.message, "%.480s [%s]", shown(words).text,
                 kind_of_warning(next->cause));
        print_about_file(row->solution.command ? "forkwalk" : row->solution.name, &said, false);
        free(words);
    }
}

/* Saves first: the terminal may be gone. Returns whether the row was written. */
static bool report_outcome(stress_job *job, solution checked, const outcome *result) {
    saved_input saved = {.is_as_asked = true};
    clear_progress();
    if (result->failure)
        saved = save_failure(&job->report, job->output, checked, &result->failure->example);
    job->status =
        worse_status(job->status, saved.is_as_asked ? status_of(result->verdict) : STATUS_TROUBLE);
    const report_row row = {.problem = job->settings->plan.problem,
                            .solution = checked,
                            .result = result,
                            .saved_as = saved.path,
                            .offers_fix = is_worth_fixing(&job->settings->launcher, result)};
    job->format->row(&job->report, &row);
    const bool is_written = output_flush();
    if (job->format == &text_report) print_warnings(&row);
    if (result->verdict == VERDICT_NOT_RUN) {
        char *const message = message_in_words(&row, job->report.options.who);
        print_error("%s", shown_lines(message).text);
        free(message);
    }
    free(saved.path);
    job->reported++;
    return is_written;
}

static bool take_one(void *context, size_t index, void *result) {
    stress_job *const job = context;
    checked_solution *const made = result;
    const bool goes_on = was_interrupted(&made->result) ||
                         report_outcome(job, job->report.solutions[index], &made->result);
    outcome_release(&made->result);
    source_release(&made->source);
    free(made);
    return goes_on;
}

static bool gains_from_precompiling(const void *context, size_t index) {
    const stress_job *const job = context;
    const char *const path = job->report.solutions[index].name;
    if (language_of(path) != language_of(".cpp")) return false;
    source_file source = {0};
    char *const unread = program_read(&source, path, path, NULL, &job->settings->launcher).why;
    const bool gains = !unread && includes_all_headers(&source);
    source_release(&source);
    free(unread);
    return gains;
}

static void prepare(void *context) {
    const stress_job *const job = context;
    precompile_if_worth_it(&job->settings->launcher, job->report.count, gains_from_precompiling,
                           job);
}

/* Returns false if an interruption left a solution without a verdict. */
static bool check_and_report(stress_job *job) {
    const size_t count = job->report.count;
    catch_interruptions();
    if (job->format->begin) job->format->begin(&job->report);
    output_flush();
    do_in_order(job->settings->launcher.pool,
                &(ordered_jobs){.count = count,
                                .context = job,
                                .make = check_one,
                                .take = take_one,
                                .progress = count > 1 ? show_progress_of_checking : NULL,
                                .prepare = count > 1 ? prepare : NULL});
    clear_progress();
    if (job->format->end) job->format->end(&job->report);
    output_flush();
    if (job->reported == count || !interruption()) return true;
    if (count == 1) print_warning("interrupted before there was a verdict");
    else print_warning("interrupted after %zu of %zu solutions", job->reported, count);
    return false;
}

enum { AS_TEXT, AS_JSON };

static const report_format *format_for(size_t asked, size_t solutions) {
    if (asked == AS_JSON) return &json_report;
    return solutions > 1 ? &table_report : &text_report;
}

static exit_status check_solutions(const command_call *call, const search_settings *settings,
                                   size_t format, bool *is_unfinished) {
    char *const command_name = joined(call->program);
    const size_t count = call->program ? 1 : call->files.count;
    solution *const solutions = xcalloc(count, sizeof *solutions);
    for (size_t i = 0; i < count; i++)
        solutions[i] = (solution){.name = call->program ? command_name : call->files.item[i],
                                  .command = call->program};
    char *const replay_flags = limits_as_typed(call);
    const report_options options = {.own_name = call->own_name,
                                    .replay_flags = replay_flags,
                                    .is_verbose = flag_value(call, VERBOSE),
                                    .who = flag_value(call, HINTS) ? A_LEARNER : THE_AUTHOR};
    stress_job job = {.settings = settings,
                      .output = flag_value(call, OUTPUT),
                      .format = format_for(format, count),
                      .report = {.out = stdout,
                                 .inputs = &settings->plan,
                                 .options = options,
                                 .solutions = solutions,
                                 .count = count}};
    if (prepare_output(&job.report, job.output)) *is_unfinished = !check_and_report(&job);
    else job.status = STATUS_TROUBLE;
    free(replay_flags);
    free(solutions);
    free(command_name);
    return job.status;
}

static exit_status run(const command_call *call) {
    static const char *const formats[] = {[AS_TEXT] = "text", [AS_JSON] = "json"};
    search_settings settings;
    size_t format = AS_TEXT;
    if (!flag_choice(call, FORMAT, formats, FW_COUNT(formats), &format) ||
        !has_something_to_check(call) || !checking_begin(call, &settings))
        return STATUS_TROUBLE;

    own_input_list own = {0};
    exit_status status = read_own_inputs(call, INPUT, &own, &settings.plan);
    bool is_unfinished = false;
    if (status == STATUS_DONE) status = check_solutions(call, &settings, format, &is_unfinished);
    own_inputs_release(&own);
    checking_end(&settings, is_unfinished);
    return status;
}

const command stress_command = {
    .name = "stress",
    .summary = "find what is wrong with your own solution",
    .details =
        "Builds SOURCE as a judge does and runs it on generated inputs until it fails. Then\n"
        "shrinks the failing input and names the mistake. Several sources give a table.\n"
        "COMMAND runs any other program: by default one run at a time, with the shell's stack.\n"
        "Ctrl-C keeps what has been found.\n"
        "With Linux's Landlock, a SOURCE can write only in a folder of its own.",
    .operands = TAKES_SOLUTIONS,
    .flag =
        {
            CHECKING_FLAGS,
            [INPUT] = {.name = "--input",
                       .value = "PATH",
                       .help = "try this file, or a folder's *.in, instead; may be repeated"},
            [OUTPUT] = {.name = "--output",
                        .value = "PATH",
                        .help = "file or folder for failing inputs (default: a new .in file)"},
            [FORMAT] = {.name = "--format", .value = "FORMAT", .help = "text (default) or json"},
            [VERBOSE] = {.name = "--verbose",
                         .value = NULL,
                         .help = "also show the search, the failing tree and the build commands"},
            [HINTS] = {.name = "--hints",
                       .value = NULL,
                       .help = "name the mistake, but leave the recurrence for you to find"},
        },
    .more_help = list_languages,
    .run = run,
};
