/* forkwalk grade: a course site's download to a sheet, and a note for each student. */
#include "commands/checking.h"
#include "grade/answer_files.h"
#include "grade/class.h"
#include "grade/uploads.h"
#include "process/interruption.h"
#include "term/message.h"
#include "term/quote.h"

enum { INPUT = OWN_FLAGS, OUTPUT, POINTS, FORMAT, FIX };

static void speak_before_grading(const roster *students, const launcher *starter) {
    fprintf(stderr, "Read %s.\n", students->reading);
    for (size_t i = 0; i < students->passed_over.count; i++) {
        const char *const name = students->passed_over.item[i].name;
        print_warning(is_archive(name) ? "passing over '%s', which holds a download of its own"
                                       : "passing over '%s', which is no student's source",
                      shown(name).text);
    }
    for (const lost_entry *next = students->lost.item;
         next < students->lost.item + students->lost.count; next++)
        print_warning("could not unpack '%s': %s", shown(next->name).text, shown(next->why).text);
    if (students->count == 1 && !students->item->site && students->item->program_count > 1)
        print_warning("'%s' is taken for one student with several programs; if it is a class, "
                      "grade it by itself",
                      shown(students->item->name).text);
    if (starter->may_run_unconfined || landlock_version() >= LANDLOCK_STOPS_TRUNCATION) return;
    print_warning("%s", landlock_version()
                            ? "this kernel's Landlock is older than Linux 6.2, so the sandbox "
                              "can't keep the students' code from emptying your files"
                            : "this system has no Landlock, so there is no sandbox: the students' "
                              "code runs unconfined, with your rights, files and network");
}

/* Sets *is_unfinished if some student got no row. */
static exit_status grade_students(class_request asked, const char *output, bool *is_unfinished) {
    const roster *const students = asked.rules.students;
    output_folder folder = {0};
    class_result result = {.status = STATUS_TROUBLE};
    if (!output || output_open(&folder, output, asked.download)) {
        asked.output = output ? &folder : NULL;
        speak_before_grading(students, &asked.rules.settings->launcher);
        catch_interruptions();
        result = grade_class(&asked);
        *is_unfinished = result.rows < students->count;
    }
    output_close(&folder);
    if (*is_unfinished && interruption())
        print_warning("interrupted after %zu of %s", result.rows,
                      counted(students->count, "student").text);
    if (result.wrote_for_moodle) say_how_to_upload_to_moodle();
    return result.status;
}

static exit_status grade_download(class_request asked, const char *output, bool *is_unfinished) {
    roster students;
    char *const trouble = roster_read(&students, asked.download, asked.rules.settings->plan.problem,
                                      &asked.rules.settings->launcher);
    asked.rules.students = &students;
    const exit_status status =
        trouble ? print_error("%s", trouble) : grade_students(asked, output, is_unfinished);
    free(trouble);
    roster_release(&students);
    return status;
}

/* gen --suite writes the search's own inputs, which a note must then not show. */
static void take_another_seed(plan *search) {
    const plan usual = *search;
    plan_release(search);
    *search = plan_make(usual.problem, ~usual.seed, usual.runs);
}

static bool flag_points(const command_call *call, uint64_t *hundredths) {
    const double most = 1000000;
    const char *const word = flag_value(call, POINTS);
    if (!word) return true;
    char *end;
    const double points = strtod(word, &end);
    const char *const dot = strchr(word, '.');
    const bool is_plain =
        !*end && !word[strspn(word, "0123456789.")] && (!dot || strlen(dot) <= strlen(".00"));
    if (is_plain && points > 0 && points <= most) {
        *hundredths =
            (uint64_t)(100 * points + 0.5); // NOLINT(bugprone-incorrect-roundings): it is positive
        return true;
    }
    print_error("--points takes a number from 0.01 to 1000000, with up to two decimals, not '%s'",
                shown(word).text);
    return false;
}

static exit_status run(const command_call *call) {
    static const char *const formats[] = {
        [CLASS_AS_TEXT] = "text", [CLASS_AS_CSV] = "csv", [CLASS_AS_JSON] = "json"};
    const char *const download = last_word(call->files);
    search_settings settings;
    size_t format = CLASS_AS_TEXT;
    uint64_t hundredths = 0;
    if (!download)
        return print_error("missing folder, as in: forkwalk grade %s download",
                           call->problem->name);
    if (!flag_choice(call, FORMAT, formats, FW_COUNT(formats), &format) ||
        !flag_points(call, &hundredths) || !checking_begin(call, &settings))
        return STATUS_TROUBLE;
    settings.launcher.confined.limits_reading = settings.launcher.confined.landlock != 0;
    settings.launcher.confined.hides_environment = true;

    own_input_list inputs = {0};
    plan tests = {0};
    exit_status status = read_own_inputs(call, INPUT, &inputs, &tests);
    if (status == STATUS_DONE) status = check_answer_files(&inputs, call->problem);
    part_inputs own_parts = {.of = {{.count = 0}}};
    if (hundredths) own_parts = part_inputs_make(call->problem, settings.plan.seed);
    if (inputs.count) take_another_seed(&settings.plan);
    const class_request asked = {.rules = {.settings = &settings,
                                           .tests = inputs.count ? &tests : NULL,
                                           .own_parts = hundredths ? &own_parts : NULL,
                                           .looks_for_fix = flag_value(call, FIX)},
                                 .download = download,
                                 .hundredths = hundredths,
                                 .format = (class_format)format};
    bool is_unfinished = false;
    if (status == STATUS_DONE)
        status = grade_download(asked, flag_value(call, OUTPUT), &is_unfinished);
    part_inputs_release(&own_parts);
    own_inputs_release(&inputs);
    checking_end(&settings, is_unfinished);
    return status;
}

const command grade_command = {
    .name = "grade",
    .summary = "check a class's download, into a sheet and a note for each student",
    .details =
        "Finds the students in FOLDER: a download from Moodle, Canvas, Blackboard, Brightspace,\n"
        "Gradescope or GitHub Classroom, or a folder, archive or source for each student.\n"
        "FOLDER may be an archive itself, or one student's folder. Archives need bsdtar.\n"
        "Checks each of their programs as stress does, and the best counts.\n"
        "Ctrl-C keeps the finished rows and notes.\n"
        "With Linux's Landlock, neither a program nor its compiler reaches your files, a "
        "classmate's\n"
        "or the network. A program that fails for that reason is not-run.",
    .operands = TAKES_FOLDER,
    .flag =
        {
            CHECKING_FLAGS,
            [INPUT] = {.name = "--input",
                       .value = "PATH",
                       .help = "judge by this test, or a folder's *.in; may be repeated"},
            [OUTPUT] = {.name = "--output",
                        .value = "FOLDER",
                        .help = "write grades.csv, and a note for each student, there"},
            [POINTS] = {.name = "--points",
                        .value = "N",
                        .help = "mark out of N, by parts, and write a file for Moodle or Canvas"},
            [FORMAT] = {.name = "--format",
                        .value = "FORMAT",
                        .help = "text (default), csv or json"},
            [FIX] = {.name = "--fix",
                     .value = NULL,
                     .help = "add a patch and the right rule to each note; up to 60 s each"},
        },
    .more_help = list_languages,
    .run = run,
};
