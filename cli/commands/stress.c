/* forkwalk stress: find an input that breaks the user's solution, shrink it, and name the mistake.
 */
#include <inttypes.h>
#include <sys/resource.h>

#include "check/batch.h"
#include "check/check.h"
#include "commands/options.h"
#include "languages/language.h"
#include "problems/table.h"
#include "process/interruption.h"
#include "process/parallel.h"
#include "report/format.h"
#include "report/save.h"
#include "term/message.h"
#include "term/output.h"
#include "term/quote.h"
#include "term/terminal.h"

enum {
    INPUT,
    OUTPUT,
    SEED,
    RUNS,
    JOBS,
    TIME_LIMIT,
    MEMORY_LIMIT,
    STACK_LIMIT,
    FORMAT,
    VERBOSE,
    HINTS
};

static bool read_time_limit(const char *word, double *seconds) {
    if (!word) return true;
    char *end;
    *seconds = strtod(word, &end);
    if (!*end && *seconds >= 0.001 && *seconds <= 86400) return true;
    print_error("--time-limit takes seconds from 0.001 to 86400, not '%s'", shown(word).text);
    return false;
}

/* A command keeps the shell's stack, and a source gets an ample one, as far as the system allows.
 */
static bool read_stack_limit(const command_call *call, uint64_t *kib) {
    struct rlimit system = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_STACK, &system);
    const uint64_t most_kib = system.rlim_max / 1024;
    uint64_t megabytes = 0;
    if (!flag_number(call, STACK_LIMIT, 1, UINT32_MAX, &megabytes)) return false;
    if (megabytes * 1024 > most_kib) {
        print_error("--stack-limit is over the %" PRIu64 " MB that this system allows (ulimit -Hs)",
                    most_kib / 1024);
        return false;
    }
    if (megabytes) *kib = megabytes * 1024;
    else if (call->program) *kib = system.rlim_cur == RLIM_INFINITY ? 0 : system.rlim_cur / 1024;
    else *kib = AMPLE_STACK_KIB < most_kib ? AMPLE_STACK_KIB : most_kib;
    return true;
}

static bool read_limits(const command_call *call, run_limits *limits) {
    uint64_t megabytes = 0;
    *limits = (run_limits){.seconds = 2};
    if (!flag_number(call, MEMORY_LIMIT, 1, UINT32_MAX, &megabytes)) return false;
    limits->memory_kib = megabytes * 1024;
    return read_time_limit(flag_value(call, TIME_LIMIT), &limits->seconds) &&
           read_stack_limit(call, &limits->stack_kib);
}

static char *limits_as_typed(const command_call *call) {
    text typed;
    FILE *const out = text_open(&typed);
    for (size_t index = TIME_LIMIT; index <= STACK_LIMIT; index++) {
        if (!flag_value(call, index)) continue;
        fprintf(out, " %s ", call->command->flag[index].name);
        put_shell_word(out, flag_value(call, index));
    }
    text_close(out);
    return typed.bytes;
}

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
    const launcher *launcher;
    const report_format *format;
    report report;
    exit_status status;
} stress_job;

static outcome check_one(void *context, size_t index) {
    const stress_job *const job = context;
    return check_solution(job->report.settings, job->launcher, job->report.solutions[index],
                          job->report.count == 1 ? show_progress : NULL);
}

static void print_warnings(const outcome *result) {
    const char *const file = result->solution.command ? "forkwalk" : result->solution.name;
    for (size_t i = 0; i < result->warning_count; i++) {
        fw_error said = {0};
        snprintf(said.message, sizeof said.message, "%.480s [%s]",
                 shown(result->warnings[i].text).text, result->warnings[i].kind);
        print_about_file(file, &said, false);
    }
}

/* Saves first: the terminal may be gone. */
static bool report_one(void *context, size_t index, outcome *result) {
    (void)index;
    stress_job *const job = context;
    clear_progress();
    if (status_of(result) > job->status) job->status = status_of(result);
    if (result->has_failure &&
        !save_failure(job->report.settings, job->report.solutions, job->report.count, result))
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

static exit_status check_solutions(const command_call *call, const stress_settings *settings,
                                   const launcher *starter, bool is_json, bool *is_unfinished) {
    char *const command_name = joined(call->program);
    const size_t count = call->program ? 1 : call->files.count;
    solution *const solutions = xcalloc(count, sizeof *solutions);
    for (size_t i = 0; i < count; i++)
        solutions[i] =
            (solution){call->program ? command_name : call->files.item[i], call->program};
    stress_job job = {
        starter,
        is_json     ? &json_report
        : count > 1 ? &table_report
                    : &text_report,
        .report = {stdout, settings, solutions, count, .is_verbose = flag_value(call, VERBOSE)}};
    if (prepare_output(settings, solutions, count)) *is_unfinished = !check_and_report(&job);
    else job.status = STATUS_TROUBLE;
    free(solutions);
    free(command_name);
    return job.status;
}

static exit_status run(const command_call *call) {
    static const char *const formats[] = {"text", "json"};
    stress_settings settings = {.own_name = call->own_name,
                                .hides_right_rule = flag_value(call, HINTS),
                                .output = flag_value(call, OUTPUT)};
    /* A command may be a wrapper that keeps files of its own, so it gets one job unless asked. */
    uint64_t seed = 1, runs = 0, jobs = call->program ? 1 : count_cores();
    size_t format = 0;
    launcher starter;
    if (!flag_number(call, SEED, 0, UINT64_MAX, &seed) ||
        !flag_number(call, RUNS, 1, UINT64_MAX, &runs) ||
        !flag_number(call, JOBS, 1, MOST_JOBS, &jobs) ||
        !flag_choice(call, FORMAT, formats, FW_COUNT(formats), &format) ||
        !read_limits(call, &settings.limits) || !has_something_to_check(call) ||
        !launcher_open(&starter, (uint32_t)jobs))
        return STATUS_TROUBLE;

    const word_list paths = call->values[INPUT];
    own_input_list own = {0};
    exit_status status = STATUS_DONE;
    for (size_t i = 0; i < paths.count && status == STATUS_DONE; i++)
        status = own_inputs_add(&own, call->problem, paths.item[i]);
    if (paths.count)
        settings.plan = (plan){.problem = call->problem, .runs = own.count, .own = own.item};
    else settings.plan = plan_make(call->problem, seed, runs);
    char *const replay_flags = limits_as_typed(call);
    settings.replay_flags = replay_flags;

    bool is_unfinished = false;
    if (status == STATUS_DONE)
        status = check_solutions(call, &settings, &starter, format == 1, &is_unfinished);
    launcher_close(&starter);
    if (is_unfinished) pass_on_interruption();
    own_inputs_release(&own);
    free(replay_flags);
    plan_release(&settings.plan);
    return status;
}

static void list_languages(void) {
    char *const extensions = list_extensions();
    printf("\nA SOURCE ends in one of: %s\nCC and CXX choose the C and C++ compilers.\n",
           extensions);
    free(extensions);
    printf("By default a search takes %" PRIu64 " runs for revenge, and %" PRIu64 " for stroll.\n",
           default_runs(&fw_revenge), default_runs(&fw_stroll));
}

const command stress_command = {
    .name = "stress",
    .summary = "find what is wrong with your own solution, or grade a class",
    .details =
        "Builds SOURCE as a judge does and runs it on generated inputs until it fails. Then\n"
        "shrinks the failing input and names the mistake. Several sources give a table.\n"
        "COMMAND runs any other program. Ctrl-C keeps what has been found.\n"
        "There is no sandbox: the code runs with your rights.",
    .operands = TAKES_SOLUTIONS,
    .flag =
        {
            [INPUT] = {"--input", "PATH",
                       "try this file, or a folder's *.in, instead; may be repeated"},
            [OUTPUT] = {"--output", "PATH",
                        "file or folder for failing inputs (default: a new .in file)"},
            [SEED] = {"--seed", "N", "another number gives other inputs (default: 1)"},
            [RUNS] = {"--runs", "N", "most runs to search (default: below)"},
            [JOBS] = {"--jobs", "N", "runs at once (default: every core; for COMMAND, 1)"},
            [TIME_LIMIT] = {"--time-limit", "SECONDS",
                            "a run's own time, working or asleep (default: 2)"},
            [MEMORY_LIMIT] = {"--memory-limit", "MB", "peak resident size (default: 2048)"},
            [STACK_LIMIT] = {"--stack-limit", "MB", "(default: 256; for COMMAND, the shell's)"},
            [FORMAT] = {"--format", "FORMAT", "text (default) or json"},
            [VERBOSE] = {"--verbose", NULL,
                         "also draw the failing tree, and show the build commands"},
            [HINTS] = {"--hints", NULL, "name the mistake, but say nothing of the right rule"},
        },
    .more_help = list_languages,
    .run = run,
};
