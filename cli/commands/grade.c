/* forkwalk grade: a course site's download to a sheet, and a note for each student. */

#include "commands/checking.h"
#include "fix/repair.h"
#include "grade/feedback.h"
#include "grade/roster/choose.h"
#include "grade/summary.h"
#include "languages/shortcuts.h"
#include "process/clock.h"
#include "process/interruption.h"
#include "stress/check/batch.h"
#include "stress/check/check.h"
#include "term/message.h"
#include "term/output.h"
#include "term/quote.h"
#include "term/terminal.h"

enum { OUTPUT = OWN_FLAGS, FORMAT, FIX };
enum { AS_TEXT, AS_CSV, AS_JSON };

/* Identical sources are judged once, for the first student who has one. */
typedef struct {
    uint64_t hash;
    size_t first, last; /* the students with this source */
    outcome *kept;      /* the first one's, until the last has had it */
    repair fix;         /* likewise */
} sharing;

typedef struct {
    const command_call *call;
    search_settings settings;
    launcher launcher;
    roster students;
    output_folder output; /* its path is NULL without --output */
    sharing *shared;      /* by student */
    size_t format;
    report report;
    class_summary summary;
    FILE *sheet;
    size_t rows;
    bool precompiles;
    exit_status status;
} grading;

/* Returns NULL, or a new string that says why it could not. */
static char *read_source_of(const grading *self, const student *whose, source_file *source) {
    if (!whose->source) return xstrdup(whose->why_none);
    file_list beside = files_beside(&self->students, whose);
    char *const trouble = source_read(source, whose->source->path, whose->source->name, &beside);
    files_release(&beside);
    source->shown_as = ANY_NAME;
    return trouble;
}

/* Returns whether bits/stdc++.h is worth precompiling. */
static bool compare_sources(grading *self) {
    enum { WORTH_PRECOMPILING = 3 }; /* sources */
    size_t with_all_headers = 0;
    for (size_t i = 0; i < self->students.count && !interruption(); i++) {
        source_file source = {0};
        char *const trouble = read_source_of(self, &self->students.item[i], &source);
        self->shared[i] = (sharing){trouble ? 0 : source_hash(&source), i, i, .kept = NULL};
        for (size_t earlier = i; !trouble && earlier-- > 0;)
            if (self->shared[earlier].hash == self->shared[i].hash) self->shared[i].first = earlier;
        self->shared[self->shared[i].first].last = i;
        with_all_headers += !trouble && self->shared[i].first == i && includes_all_headers(&source);
        source_release(&source);
        free(trouble);
    }
    return with_all_headers >= WORTH_PRECOMPILING;
}

/* Each student has a whole budget. */
static repair look_for_fix(const grading *self, built_program built, outcome *result) {
    launcher for_a_while = self->launcher;
    for_a_while.deadline = seconds_now() + DEFAULT_BUDGET;
    built.launcher = &for_a_while;
    repair made = find_repair(&self->settings, &built, result, NULL);
    result->was_interrupted = interruption() && !made.is_fixed;
    return made;
}

static outcome check_student(void *context, size_t index) {
    const grading *const self = context;
    source_file source = {0};
    if (self->shared[index].first != index) return (outcome){0};
    char *const trouble = read_source_of(self, &self->students.item[index], &source);
    if (trouble) return (outcome){.verdict = VERDICT_NOT_RUN, .message = trouble};
    built_program built = program_open(&self->launcher, &source, BUILD_KINDS);
    outcome result = check_program(&self->settings, &built, (solution){0}, NULL);
    if (result.has_failure && flag_value(self->call, FIX))
        self->shared[index].fix = look_for_fix(self, built, &result);
    program_close(&built);
    source_release(&source);
    return result;
}

static bool report_student(grading *self, size_t index, const outcome *checked) {
    const student *const whose = &self->students.item[index];
    outcome result = named_copy(checked, whose->source ? whose->source->name : "");
    result.solution.name = whose->source ? whose->source->path : whose->path;
    /* Handing in nothing usable is the student's failure, and not our trouble. */
    const exit_status status = self->shared[index].hash ? status_of(&result) : STATUS_WRONG;
    if (status > self->status) self->status = status;
    clear_progress();
    const repair *const fix = &self->shared[self->shared[index].first].fix;
    const char *const download = last_word(self->call->files);
    const size_t folder_length = strlen(download) + (download[strlen(download) - 1] != '/');
    const class_row row = {whose, whose->source ? whose->source->path + folder_length : "", &result,
                           flag_value(self->call, FIX) ? fix : NULL};
    bool is_written = !self->output.path || save_feedback(&self->output, &self->report, &row);
    put_csv_row(self->sheet, &row);
    summary_add(&self->summary, &row);
    if (self->format == AS_CSV) put_csv_row(stdout, &row);
    if (self->format == AS_JSON) put_json_row(&self->report, &row);
    result.solution.name = whose->label;
    if (self->format == AS_TEXT) table_report.row(&self->report, &result);
    is_written &= output_flush();
    if (status == STATUS_TROUBLE)
        print_error("%s: %s", shown(whose->label).text, shown_lines(result.message).text);
    if (fix->had_trouble) print_error("%s: %s", shown(whose->label).text, fix->words);
    if (!is_written || fix->had_trouble) self->status = STATUS_TROUBLE;
    named_copy_release(&result);
    self->rows++;
    return !output_has_failed();
}

static void forget(sharing *shared) {
    if (shared->kept) outcome_release(shared->kept);
    free(shared->kept);
    repair_release(&shared->fix);
    shared->kept = NULL;
    shared->fix = (repair){0};
}

static bool take_student(void *context, size_t index, outcome *result) {
    grading *const self = context;
    sharing *const first = &self->shared[self->shared[index].first];
    if (first == &self->shared[index]) {
        *(first->kept = xcalloc(1, sizeof *result)) = *result;
        *result = (outcome){0};
    }
    const bool goes_on = !first->kept || report_student(self, index, first->kept);
    if (first->last == index) forget(first);
    return goes_on;
}

/* The header is made while the first students are checked. */
static bool do_part(void *context, uint64_t part) {
    grading *const self = context;
    if (part)
        check_all(self->launcher.pool,
                  &(batch){self->students.count, self, check_student, take_student, show_progress});
    else if (self->precompiles) precompile_headers(&self->launcher);
    return true;
}

static void grade_all(grading *self) {
    const size_t count = self->students.count;
    solution *const labels = xcalloc(count, sizeof *labels);
    for (size_t i = 0; i < count; i++) labels[i].name = self->students.item[i].label;
    self->report = (report){
        stdout, &self->settings.plan,  {.hides_right_rule = !flag_value(self->call, FIX)}, labels,
        count,  .is_of_students = true};
    self->shared = xcalloc(count, sizeof *self->shared);
    put_csv_titles(self->sheet);
    if (self->format == AS_CSV) put_csv_titles(stdout);
    if (self->format == AS_TEXT) table_report.begin(&self->report);
    output_flush();

    catch_interruptions();
    show_progress("preparing", 0, 0);
    self->precompiles = compare_sources(self);
    if (!interruption()) in_parallel(self->launcher.pool, 2, do_part, self);
    clear_progress();
    if (self->format == AS_TEXT) table_report.end(&self->report);
    if (self->format == AS_TEXT) put_summary(stdout, &self->summary);
    summary_release(&self->summary);
    output_flush();
    for (size_t i = 0; i < count; i++) forget(&self->shared[i]);
    free(self->shared);
    free(labels);
}

static void warn_before_grading(const roster *students, const launcher *starter) {
    for (size_t i = 0; i < students->loose_files.count; i++)
        if (is_archive(students->loose_files.item[i].name))
            print_warning("passing over the archive '%s'; unpack it if it is a student's",
                          shown(students->loose_files.item[i].name).text);
    if (starter->may_run_unconfined || landlock_version() >= LANDLOCK_STOPS_TRUNCATION) return;
    print_warning("%s", landlock_version()
                            ? "this kernel's Landlock is older than Linux 6.2, so the sandbox "
                              "can't keep the students' code from emptying your files"
                            : "this system has no Landlock, so there is no sandbox: the students' "
                              "code runs unconfined, with your rights, files and network");
}

static exit_status run(const command_call *call) {
    static const char *const names[] = {"text", "csv", "json"};
    const char *const download = last_word(call->files), *const output = flag_value(call, OUTPUT);
    grading self = {.call = call};
    if (!download)
        return print_error("missing folder, as in: forkwalk grade %s download",
                           call->problem->name);
    if (!flag_choice(call, FORMAT, names, FW_COUNT(names), &self.format) ||
        !checking_begin(call, &self.settings, &self.launcher))
        return STATUS_TROUBLE;
    self.launcher.confined.limits_reading = self.launcher.confined.limits_writing;
    self.launcher.confined.hides_environment = true;
    char *const trouble = roster_read(&self.students, download, call->problem);
    const bool can_start = !trouble && (!output || output_open(&self.output, output, download));
    text sheet;
    self.sheet = text_open(&sheet);
    fputs("\xef\xbb\xbf", self.sheet); /* or Excel takes UTF-8 for a legacy code page */
    if (trouble) print_error("%s", trouble);
    if (can_start) warn_before_grading(&self.students, &self.launcher);
    if (can_start) grade_all(&self);
    else self.status = STATUS_TROUBLE;
    text_close(self.sheet);

    const bool is_unfinished = can_start && self.rows < self.students.count;
    if (output && self.rows &&
        !(output_put(&self.output, "grades.csv", &sheet) &&
          (is_unfinished || set_aside_old_notes(&self.output, &self.students))))
        self.status = STATUS_TROUBLE;
    output_close(&self.output);
    free(sheet.bytes);
    if (is_unfinished && interruption())
        print_warning("interrupted after %zu of %s", self.rows,
                      counted(self.students.count, "student").text);
    free(trouble);
    roster_release(&self.students);
    checking_end(&self.settings, &self.launcher, is_unfinished);
    return self.status;
}

const command grade_command = {
    .name = "grade",
    .summary = "check a class's download, into a sheet and a note for each student",
    .details =
        "Finds each student's source in FOLDER, which is an unpacked download from Moodle or\n"
        "Canvas, or has a folder or a source for each student. Checks each as stress does.\n"
        "Ctrl-C keeps the finished rows and notes.\n"
        "With Linux's Landlock, a program can read and write neither your files nor a classmate's.",
    .operands = TAKES_FOLDER,
    .flag =
        {
            CHECKING_FLAGS,
            [OUTPUT] = {"--output", "FOLDER",
                        "write grades.csv, and a note for each student, there"},
            [FORMAT] = {"--format", "FORMAT", "text (default), csv or json"},
            [FIX] = {"--fix", NULL, "add a patch and the right rule to each note; up to 60 s each"},
        },
    .more_help = list_languages,
    .run = run,
};
