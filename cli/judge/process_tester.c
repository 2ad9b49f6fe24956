#include "judge/process_tester.h"

#include <errno.h>
#include <pthread.h>
#include <unistd.h>

#include "judge/refusal.h"
#include "process/clock.h"
#include "process/files.h"

/* USACO's programs wrote PROBLEM.out instead of standard output, and other judges' output.txt. */
static void take_named_output(const process_tester *self, const char *folder,
                              const run_limits *limits, trial *tried) {
    const phrase names[] = {phrase_of("%s.out", self->problem->name), {"output.txt"}, {"out.txt"}};
    for (size_t i = 0; i < FW_COUNT(names) && took_place(tried) &&
                       !next_token(&tried->run.output, &(size_t){0}).length;
         i++) {
        char *const path = xformat("%s/%s", folder, names[i].text);
        text written;
        if (read_ordinary_file(path, (size_t)limits->output_bytes, &written)) {
            free(tried->run.output.bytes);
            tried->run.output = written;
            tried->output_file = names[i];
        } else if (errno == EFBIG) {
            tried->run.facts.printed_too_much = true;
        }
        free(path);
    }
}

/* As copies where the file system has no links. False with errno set. */
static bool offer_named_inputs(const process_tester *self, const char *folder, const char *path,
                               const text *input) {
    const phrase names[] = {phrase_of("%s.in", self->problem->name), {"input.txt"}, {"in.txt"}};
    bool is_offered = true;
    for (size_t i = 0;
         i < FW_COUNT(names) && is_offered && self->program->source && !self->hides_named_input;
         i++) {
        char *const named = xformat("%s/%s", folder, names[i].text);
        is_offered = !link(path, named) || write_file(named, "wx", input);
        free(named);
    }
    return is_offered;
}

/* A leak is no fault in a contest, and an abort has a line worth knowing. */
#define ASAN_OPTIONS                                                                               \
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:allow_addr2line=1:color=never"

static string_list variables_of(const process_tester *self) {
    /* Colours would spoil a traceback, and in Node the answers too. Extra certificates can triple
     * Node's start-up. */
    static const char *const settings[] = {"ONLINE_JUDGE=true", "PYTHON_COLORS=0", "FORCE_COLOR=0",
                                           "NODE_EXTRA_CA_CERTS="};
    string_list variables = {0};
    for (size_t i = 0; i < FW_COUNT(settings); i++) strings_add(&variables, "%s", settings[i]);
    strings_add(&variables, ASAN_OPTIONS "%s", self->skips_lines ? ":symbolize=0" : "");
    strings_add(&variables, "UBSAN_OPTIONS=color=never:%s",
                self->skips_lines ? "symbolize=0" : "print_stacktrace=1");
    strings_add_all(&variables, &self->program->installed->for_runs.variables);
    if (self->variable) strings_add(&variables, "%s", self->variable);
    return variables;
}

static trial run_source(const process_tester *self, const char *folder, run_request request) {
    char **const argv = run_command_of(self->program, self->kind, request.limits.stack_kib,
                                       self->shortcuts.skips_site);
    string_list variables = variables_of(self);
    string_list readable = {0};
    strings_add(&readable, "%s", self->program->folder);
    strings_add_all(&readable, &self->program->installed->for_runs.readable);
    request.argv = argv;
    request.environment = variables.item;
    request.readable = readable.item;
    request.folder = folder;
    request.watch = self->shortcuts.watch;
    /* Just past the limit, so that a file cut off there shows as too much output. */
    request.limits.file_bytes = request.limits.output_bytes + 1;
    trial tried = {.run = launcher_run(self->program->launcher, &request)};
    tried.shows_refusal = took_place(&tried) && self->program->launcher->confined.landlock &&
                          shows_a_refusal(&tried.run);
    /* Its file may be gone by now, and the room that it took free again. */
    tried.may_lack_room =
        (tried.run.facts.wrote_a_file && !has_room_for(folder, request.limits.file_bytes)) ||
        find_in(whole_of(&tried.run.errors), "No space left on device") ||
        find_in(whole_of(&tried.run.errors), "Disk quota exceeded");
    const source_file *const source = self->program->source;
    if (tried.run.errors.size)
        tried.crash = source->language->read_crash(source->copy_name, whole_of(&tried.run.errors));
    take_named_output(self, folder, &request.limits, &tried);
    free_command(argv);
    strings_release(&readable);
    strings_release(&variables);
    return tried;
}

void add_totals(run_totals *totals, const run_totals *more) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    totals->runs += more->runs;
    for (check_step step = 0; step < STEPS; step++)
        totals->seconds_in[step] += more->seconds_in[step];
    totals->slowest_seconds = longer_of(totals->slowest_seconds, more->slowest_seconds);
    if (more->peak_kib > totals->peak_kib) totals->peak_kib = more->peak_kib;
    pthread_mutex_unlock(&lock);
}

static void count_run(const process_tester *self, const run_facts *facts) {
    run_totals one = {.runs = 1};
    one.seconds_in[self->step ? *self->step : SEARCHING] = facts->seconds;
    if (self->kind == AS_A_JUDGE && !self->is_second_look) {
        one.slowest_seconds = facts->seconds;
        one.peak_kib = facts->peak_kib;
    }
    add_totals(self->totals, &one);
}

/* Standard input is a file, as on a judge and in the replay: programs may seek in it or map it. */
static trial run(void *context, const text *input, const run_limits *limits) {
    const process_tester *const self = context;
    char *const folder = make_private_folder(self->program->launcher->folder);
    char *const path = folder ? xformat("%s/.input", folder) : NULL;
    const run_request request = {.argv = self->program->command,
                                 .input_path = path,
                                 .limits = *limits,
                                 .until = self->program->until,
                                 .role = self->program->source ? USERS_PROGRAM : TRUSTED_PROGRAM};
    trial tried = {0};
    if (!path || !write_file(path, "wx", input) || !offer_named_inputs(self, folder, path, input))
        tried.run.facts = (run_facts){.progress = RUN_NOT_PREPARED, .start_error = errno};
    else if (self->program->source) tried = run_source(self, folder, request);
    else tried.run = launcher_run(self->program->launcher, &request);
    /* A program that could not write its file has failed through no fault of its own. */
    if (folder && took_place(&tried) && !has_room(folder)) {
        tried.run.facts = (run_facts){.progress = RUN_NOT_PREPARED, .start_error = errno};
        trial_release(&tried);
    }
    if (tried.run.facts.progress == RUN_NOT_PREPARED ||
        tried.run.facts.progress == RUN_NOT_CONFINED)
        note_trouble(self->program->until, tried.run.facts.start_error);
    if (took_place(&tried) && self->totals) count_run(self, &tried.run.facts);
    if (folder) remove_folder(folder);
    free(folder);
    free(path);
    return tried;
}

static double now(void *context) {
    (void)context;
    return seconds_now();
}

tester tester_of(process_tester *self) {
    return (tester){.problem = self->problem,
                    .pool = self->program->launcher->pool,
                    .context = self,
                    .run = run,
                    .now = now,
                    .progress = self->progress};
}
