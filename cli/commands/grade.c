/* forkwalk grade: a course site's download to a sheet, and a note for each student. */

#include "commands/checking.h"
#include "grade/answer_files.h"
#include "grade/feedback.h"
#include "grade/judge.h"
#include "grade/roster/choose.h"
#include "grade/summary.h"
#include "process/interruption.h"
#include "stress/check/batch.h"
#include "term/message.h"
#include "term/output.h"
#include "term/quote.h"
#include "term/terminal.h"

enum { INPUT = OWN_FLAGS, OUTPUT, FORMAT, FIX };
enum { AS_TEXT, AS_CSV, AS_JSON };

typedef struct {
    const command_call *call;
    search_settings settings;
    launcher launcher;
    roster students;
    plan tests; /* the coach's; all zeros without --input */
    judging how;
    output_folder output; /* its path is NULL without --output */
    judgement *judged;    /* by student */
    size_t format;
    report report;
    class_summary summary;
    FILE *sheet;
    size_t rows;
    bool precompiles;
    exit_status status;
} grading;

static outcome check_student(void *context, size_t index) {
    const grading *const self = context;
    return judge_student(&self->how, &self->students.item[index], &self->judged[index]);
}

static void show_progress_of_tests(const char *doing, uint64_t done, uint64_t total) {
    (void)doing;
    show_progress("running a student's tests", done, total);
}

static bool report_student(grading *self, size_t index, const outcome *checked) {
    const student *const whose = &self->students.item[index];
    const judgement *const judged = &self->judged[index];
    const named_file *const source = whose->programs[judged->best];
    const repair *const fix = &judged->fix;
    outcome result = *checked;
    result.solution.name = source ? source->path : whose->path;
    const exit_status status = judged->is_unusable ? STATUS_WRONG : status_of(&result);
    if (status > self->status) self->status = status;
    flockfile(stderr); /* or another student's progress could land within the row */
    clear_progress();
    const char *const download = last_word(self->call->files);
    const size_t folder_length = strlen(download) + (download[strlen(download) - 1] != '/');
    const class_row row = {self->call->problem,
                           whose,
                           source,
                           source ? source->path + folder_length : "",
                           &result,
                           self->how.looks_for_fix ? fix : NULL,
                           self->tests.runs,
                           status == STATUS_TROUBLE,
                           judged->contents};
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
    funlockfile(stderr);
    if (!is_written || fix->had_trouble) self->status = STATUS_TROUBLE;
    self->rows++;
    return !output_has_failed();
}

static bool take_student(void *context, size_t index, outcome *result) {
    grading *const self = context;
    const bool goes_on = report_student(self, index, result);
    repair_release(&self->judged[index].fix);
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
    self->report = (report){stdout, &self->settings.plan,   {.who = THE_AUTHOR},      labels,
                            count,  .is_of_students = true, .tests = self->tests.runs};
    self->how = (judging){&self->settings,
                          &self->launcher,
                          &self->students,
                          self->tests.runs ? &self->tests : NULL,
                          flag_value(self->call, FIX),
                          show_progress_of_tests};
    self->judged = xcalloc(count, sizeof *self->judged);
    put_csv_titles(self->sheet, self->tests.runs);
    if (self->format == AS_CSV) put_csv_titles(stdout, self->tests.runs);
    if (self->format == AS_TEXT) table_report.begin(&self->report);
    output_flush();

    catch_interruptions();
    show_progress("preparing", 0, 0);
    self->precompiles = is_worth_precompiling(&self->how);
    if (!interruption()) in_parallel(self->launcher.pool, 2, do_part, self);
    clear_progress();
    if (self->format == AS_TEXT) table_report.end(&self->report);
    if (self->format == AS_TEXT) put_summary(stdout, &self->summary);
    summary_release(&self->summary);
    output_flush();
    free(self->judged);
    free(labels);
}

static void speak_before_grading(const roster *students, const launcher *starter) {
    fprintf(stderr, "Read %s.\n", students->reading);
    for (size_t i = 0; i < students->passed_over.count; i++) {
        const char *const name = students->passed_over.item[i].name;
        print_warning(is_archive(name)
                          ? "passing over the archive '%s'; unpack it if it is a student's"
                          : "passing over '%s', which is no student's source",
                      shown(name).text);
    }
    if (starter->may_run_unconfined || landlock_version() >= LANDLOCK_STOPS_TRUNCATION) return;
    print_warning("%s", landlock_version()
                            ? "this kernel's Landlock is older than Linux 6.2, so the sandbox "
                              "can't keep the students' code from emptying your files"
                            : "this system has no Landlock, so there is no sandbox: the students' "
                              "code runs unconfined, with your rights, files and network");
}

static exit_status read_tests(grading *self, own_input_list *tests) {
    exit_status status = read_own_inputs(self->call, INPUT, tests, &self->tests);
    if (status == STATUS_DONE) status = check_answer_files(tests, self->call->problem);
    const plan usual = self->settings.plan;
    /* gen --suite writes the search's own inputs, which a note must then not show. */
    if (tests->count) {
        plan_release(&self->settings.plan);
        self->settings.plan = plan_make(usual.problem, ~usual.seed, usual.runs);
    }
    return status;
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
    self.launcher.confined.limits_reading = self.launcher.confined.landlock;
    self.launcher.confined.hides_environment = true;
    own_input_list tests = {0};
    const exit_status of_tests = read_tests(&self, &tests);
    char *const trouble = of_tests ? NULL : roster_read(&self.students, download, call->problem);
    const bool can_start =
        !of_tests && !trouble && (!output || output_open(&self.output, output, download));
    text sheet;
    self.sheet = text_open(&sheet);
    fputs("\xef\xbb\xbf", self.sheet); /* or Excel takes UTF-8 for a legacy code page */
    if (trouble) print_error("%s", trouble);
    if (can_start) speak_before_grading(&self.students, &self.launcher);
    if (can_start) grade_all(&self);
    else self.status = of_tests ? of_tests : STATUS_TROUBLE;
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
    own_inputs_release(&tests);
    checking_end(&self.settings, &self.launcher, is_unfinished);
    return self.status;
}

const command grade_command = {
    .name = "grade",
    .summary = "check a class's download, into a sheet and a note for each student",
    .details =
        "Finds the students in FOLDER: an unpacked download from Moodle, Canvas, Blackboard,\n"
        "Brightspace, Gradescope or GitHub Classroom, or a folder or a source for each student.\n"
        "Checks each of their programs as stress does, and the best counts.\n"
        "Ctrl-C keeps the finished rows and notes.\n"
        "With Linux's Landlock, a program can read and write neither your files nor a classmate's.",
    .operands = TAKES_FOLDER,
    .flag =
        {
            CHECKING_FLAGS,
            [INPUT] = {"--input", "PATH",
                       "judge by this test, or a folder's *.in; may be repeated"},
            [OUTPUT] = {"--output", "FOLDER",
                        "write grades.csv, and a note for each student, there"},
            [FORMAT] = {"--format", "FORMAT", "text (default), csv or json"},
            [FIX] = {"--fix", NULL, "add a patch and the right rule to each note; up to 60 s each"},
        },
    .more_help = list_languages,
    .run = run,
};
