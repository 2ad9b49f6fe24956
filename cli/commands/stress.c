/* forkwalk stress: find an input that breaks the user's solution, shrink it, and name the mistake.
 */

#include "commands/checking.h"
#include "fix/repair.h"
#include "process/interruption.h"
#include "stress/check/batch.h"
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
    const launcher *launcher;
    const char *output;
    const report_format *format;
    report report;
    exit_status status;
} stress_job;

static outcome check_one(void *context, size_t index) {
    const stress_job *const job = context;
    return check_solution(job->settings, job->launcher, job->report.solutions[index],
                          job->report.count == 1 ? show_progress : NULL);
}

static void print_warnings(const outcome *result) {
    const char *const file = result->solution.command ? "forkwalk" : result->solution.name;
    for (size_t i = 0; i < result->warning_count; i++) {
        fw_error said = {0};
        snprintf(said.message, sizeof said.message, "%.480s [%s]",
                 shown(result->warnings[i].text).text, warning_name(result->warnings[i].kind));
        print_about_file(file, &said, false);
    }
}

/* Saves first: the terminal may be gone. */
static bool report_one(void *context, size_t index, outcome *result) {
    (void)index;
    stress_job *const job = context;
    clear_progress();
    if (status_of(result) > job->status) job->status = status_of(result);
    if (result->has_failure && !save_failure(&job->report, job->output, result))
        job->status = STATUS_TROUBLE;
    job->format->row(&job->report, result);
    const bool is_written = output_flush();
    if (job->format == &text_report) print_warnings(result);
    if (result->verdict == VERDICT_NOT_RUN) print_error("%s", shown_lines(result->message).text);
    return is_written;
}

/* Returns false if an interruption left a solution without a verdict. */
static bool check_and_report(stress_job *job) {
    const size_t count = job->report.count;
    catch_interruptions();
    if (job->format->begin) job->format->begin(&job->report);
    output_flush();
    const size_t judged =
        check_all(job->launcher->pool,
                  &(batch){count, job, check_one, report_one, count > 1 ? show_progress : NULL});
    clear_progress();
    if (job->format->end) job->format->end(&job->report);
    output_flush();
    if (judged == count || !interruption()) return true;
    if (count == 1) print_warning("interrupted before there was a verdict");
    else print_warning("interrupted after %zu of %zu solutions", judged, count);
    return false;
}

static exit_status check_solutions(const command_call *call, const search_settings *settings,
                                   const launcher *starter, bool is_json, bool *is_unfinished) {
    char *const command_name = joined(call->program);
    const size_t count = call->program ? 1 : call->files.count;
    solution *const solutions = xcalloc(count, sizeof *solutions);
    for (size_t i = 0; i < count; i++)
        solutions[i] =
            (solution){call->program ? command_name : call->files.item[i], call->program};
    char *const replay_flags = limits_as_typed(call);
    const report_options options = {call->own_name, replay_flags, flag_value(call, VERBOSE),
                                    flag_value(call, HINTS) ? A_LEARNER : THE_AUTHOR, can_edit};
    stress_job job = {settings, starter, flag_value(call, OUTPUT),
                      is_json     ? &json_report
                      : count > 1 ? &table_report
                                  : &text_report,
                      .report = {stdout, &settings->plan, options, solutions, .count = count}};
    if (prepare_output(&job.report, job.output)) *is_unfinished = !check_and_report(&job);
    else job.status = STATUS_TROUBLE;
    free(replay_flags);
    free(solutions);
    free(command_name);
    return job.status;
}

static exit_status run(const command_call *call) {
    static const char *const formats[] = {"text", "json"};
    search_settings settings;
    launcher starter;
    size_t format = 0;
    if (!flag_choice(call, FORMAT, formats, FW_COUNT(formats), &format) ||
        !has_something_to_check(call) || !checking_begin(call, &settings, &starter))
        return STATUS_TROUBLE;

    own_input_list own = {0};
    exit_status status = read_own_inputs(call, INPUT, &own, &settings.plan);
    bool is_unfinished = false;
    if (status == STATUS_DONE)
        status = check_solutions(call, &settings, &starter, format == 1, &is_unfinished);
    own_inputs_release(&own);
    checking_end(&settings, &starter, is_unfinished);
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
            [INPUT] = {"--input", "PATH",
                       "try this file, or a folder's *.in, instead; may be repeated"},
            [OUTPUT] = {"--output", "PATH",
                        "file or folder for failing inputs (default: a new .in file)"},
            [FORMAT] = {"--format", "FORMAT", "text (default) or json"},
            [VERBOSE] = {"--verbose", NULL,
                         "also show the search, the failing tree and the build commands"},
            [HINTS] = {"--hints", NULL,
                       "name the mistake, but leave the recurrence for you to find"},
        },
    .more_help = list_languages,
    .run = run,
};
