#include "grade/class.h"

#include "fix/words.h"
#include "grade/feedback.h"
#include "grade/summary.h"
#include "grade/uploads.h"
#include "process/in_order.h"
#include "process/interruption.h"
#include "term/message.h"
#include "term/output.h"
#include "term/quote.h"
#include "term/terminal.h"

typedef struct {
    const class_request *asked;
    uint64_t tests; /* of the coach's */
    report table;
    class_summary summary;
    FILE *sheet;
    upload_set uploads;
    class_result result;
} class_writer;

static char *label_of(const student *whose, bool is_late) {
    return xformat("%s%s", whose->label, is_late ? " (late)" : "");
}

static const char *within_download(const char *path, const char *download) {
    const char *const rest = path + strlen(download);
    return rest + strspn(rest, "/");
}

static phrase mark_of(const class_writer *self, const graded_student *graded) {
    if (!self->asked->hundredths || !can_be_marked(&graded->result)) return phrase_of("%s", "");
    const share earned =
        has_any_part(&graded->parts)
            ? share_earned(&graded->parts, self->asked->rules.settings->plan.problem)
            : (share){.earned = graded->tests_passed, .possible = self->tests};
    return points_for(earned, self->asked->hundredths);
}

static void print_row(class_writer *self, const class_row *row) {
    report_row by_label = row->shown;
    by_label.solution.name = row->label;
    by_label.mark = row->mark.text;
    switch (self->asked->format) {
    case CLASS_AS_TEXT: table_report.row(&self->table, &by_label); break;
    case CLASS_AS_CSV: put_csv_row(stdout, row); break;
    case CLASS_AS_JSON: put_json_row(stdout, &self->asked->rules.settings->plan, row); break;
    }
}

/* Returns whether there was any. */
static bool print_trouble(const class_row *row) {
    const repair *const fix = &row->graded->fix;
    if (row->is_trouble) {
        char *const message = message_in_words(&row->shown, THE_AUTHOR);
        print_error("%s: %s", shown(row->label).text, shown_lines(message).text);
        free(message);
    }
    /* What the student's note leaves out, since it is about this machine. */
    if (fix->result == REPAIR_HAD_TROUBLE || fix->result == LACKS_SANITIZERS ||
        fix->result == LACKS_SANDBOX) {
        char *const words = repair_in_words(fix, &row->shown, THE_AUTHOR);
        if (fix->result == REPAIR_HAD_TROUBLE) print_error("%s: %s", shown(row->label).text, words);
        else print_warning("%s: %s", shown(row->label).text, shown_lines(words).text);
        free(words);
    }
    return row->is_trouble || fix->result == REPAIR_HAD_TROUBLE;
}

static void write_student(class_writer *self, const graded_student *graded) {
    const class_request *const asked = self->asked;
    const named_file *const program = graded->program;
    const exit_status status =
        graded->is_unusable ? STATUS_WRONG : status_of(graded->result.verdict);
    char *const label = label_of(graded->whose, graded->is_late);
    char *const path = path_through_archives(asked->rules.students->archives,
                                             program ? program->path : graded->whose->path);
    const class_row row = {.graded = graded,
                           .whose = graded->whose,
                           .shown = {.problem = asked->rules.settings->plan.problem,
                                     .solution = {.name = path},
                                     .result = &graded->result,
                                     .tests_passed = graded->tests_passed},
                           .label = label,
                           .file = program ? within_download(path, asked->download) : "",
                           .fix = asked->rules.looks_for_fix ? &graded->fix : NULL,
                           .tests = self->tests,
                           .is_trouble = status == STATUS_TROUBLE,
                           .hundredths = asked->hundredths,
                           .mark = mark_of(self, graded)};

    flockfile(stderr); /* or another student's progress could land within the row */
    clear_progress();
    const bool is_saved = !asked->output || save_feedback(asked->output, &row);
    put_csv_row(self->sheet, &row);
    summary_add(&self->summary, &row);
    if (row.hundredths && asked->output) uploads_add(&self->uploads, &row);
    print_row(self, &row);
    const bool is_printed = output_flush();
    const bool had_trouble = print_trouble(&row);
    funlockfile(stderr);

    const bool went_well = is_saved && is_printed && !had_trouble;
    self->result.status = worse_status(self->result.status, went_well ? status : STATUS_TROUBLE);
    self->result.rows++;
    free(label);
    free(path);
}

static void *grade_one(void *context, size_t index) {
    const grading_rules *const rules = &((const class_writer *)context)->asked->rules;
    return grade_student(rules, &rules->students->item[index]);
}

static bool take_one(void *context, size_t index, void *result) {
    (void)index;
    graded_student *const graded = result;
    if (!graded->was_interrupted) write_student(context, graded);
    graded_student_free(graded);
    return !output_has_failed();
}

static void prepare(void *context) {
    precompile_for_class(&((const class_writer *)context)->asked->rules);
}

/* The table makes room for the longest label that a student could get. */
static void begin_table(class_writer *self) {
    const roster *const students = self->asked->rules.students;
    solution *const labels = xcalloc(students->count, sizeof *labels);
    for (size_t i = 0; i < students->count; i++)
        labels[i].name = label_of(&students->item[i], students->item[i].late_files.count > 0);
    self->table = (report){.out = stdout,
                           .options = {.who = THE_AUTHOR},
                           .solutions = labels,
                           .count = students->count,
                           .is_of_students = true,
                           .has_marks = self->asked->hundredths > 0,
                           .tests = self->tests};
    table_report.begin(&self->table);
    for (size_t i = 0; i < students->count; i++) free((char *)labels[i].name);
    free(labels);
    self->table.solutions = NULL;
}

static bool save_sheet(const class_writer *self, const text *sheet) {
    const class_request *const asked = self->asked;
    if (!asked->output || !self->result.rows) return true;
    const bool is_whole = self->result.rows == asked->rules.students->count;
    return output_put(asked->output, "grades.csv", sheet) &&
           uploads_save(&self->uploads, asked->output, asked->rules.settings->plan.problem) &&
           (!is_whole || set_aside_old_notes(asked->output, asked->rules.students));
}

class_result grade_class(const class_request *asked) {
    text sheet;
    class_writer self = {.asked = asked,
                         .tests = asked->rules.tests ? asked->rules.tests->runs : 0,
                         .sheet = text_open(&sheet)};
    fputs("\xef\xbb\xbf", self.sheet); /* or Excel takes UTF-8 for a legacy code page */
    put_csv_titles(self.sheet, self.tests, asked->hundredths > 0);
    if (asked->format == CLASS_AS_CSV) put_csv_titles(stdout, self.tests, asked->hundredths > 0);
    if (asked->format == CLASS_AS_TEXT) begin_table(&self);
    output_flush();

    do_in_order(asked->rules.settings->launcher.pool,
                &(ordered_jobs){.count = asked->rules.students->count,
                                .context = &self,
                                .make = grade_one,
                                .take = take_one,
                                .progress = show_progress_of_checking,
                                .prepare = prepare});

    clear_progress();
    if (asked->format == CLASS_AS_TEXT) {
        table_report.end(&self.table);
        put_summary(stdout, &self.summary);
    }
    output_flush();
    summary_release(&self.summary);
    text_close(self.sheet);
    if (save_sheet(&self, &sheet))
        self.result.wrote_for_moodle = self.uploads.for_site[MOODLE].is_wanted;
    else self.result.status = STATUS_TROUBLE;
    uploads_release(&self.uploads);
    free(sheet.bytes);
    return self.result;
}
