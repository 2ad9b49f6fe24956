#include "languages/notebook.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "languages/installation.h"
#include "term/quote.h"

extern const unsigned char notebook_reader[]; /* which the build makes from notebook.py */

/* Most of a large one is pictures that its cells have drawn. */
enum { LARGEST_NOTEBOOK_MB = 100 };

enum { NO_NOTEBOOK_STATUS = 3 }; /* of notebook.py */

bool is_notebook(const char *name) { return has_extension_among(name, ".ipynb"); }

static run_record run_reader(const launcher *starter, const char *folder, const char *notebook) {
    enum { MOST_SECONDS = 30, MOST_MB = 2048 };
    const installation *const python = installation_of(starter, language_of(".py"));
    string_list argv = {.count = 0};
    strings_add(&argv, "python3");
    strings_add(&argv, "-IS");
    strings_add(&argv, "-c");
    strings_add(&argv, "%s", (const char *)notebook_reader);
    use_real_tool(python, argv.item);
    const run_record run =
        launcher_run(starter, &(run_request){.argv = argv.item,
                                             .environment = python->for_builds.variables.item,
                                             .folder = folder,
                                             .input_path = notebook,
                                             .limits = {.seconds = MOST_SECONDS,
                                                        .memory_kib = (uint64_t)MOST_MB * 1024,
                                                        .output_bytes = LARGEST_SOURCE_MB << 20},
                                             .role = TOOL_ON_ITS_FILES,
                                             .readable = python->for_builds.readable.item});
    strings_release(&argv);
    return run;
}

/* notebook.py describes what it prints. */
static void take_cells(source_file *self, const char *path, const char *name,
                       const file_list *beside, const char *folder, span printed) {
    span heading = span_of("");
    span lengths = span_of("");
    span doubt = span_of("");
    file_list modules = {0};
    take_line(&printed, &heading);
    take_line(&printed, &lengths);
    take_line(&printed, &doubt);
    list_folder(folder, "", SIZE_MAX, &modules);
    *self = source_of_file(path, name, text_copy(printed.start, printed.length), beside, &modules);
    files_release(&modules);
    self->is_notebook = true;
    self->lines_before_cells = (uint32_t)strtoul(heading.start, NULL, 10);
    self->doubt = phrase_from(doubt);
    for (span length; take_word(&lengths, &length);)
        APPEND(self->cell_lengths, self->cell_count, (uint32_t)strtoul(length.start, NULL, 10));
}

static reading_failure failure_of(const run_record *run, const char *name) {
    const run_facts *const facts = &run->facts;
    if (facts->progress != RUN_TOOK_PLACE)
        return (reading_failure){
            .why = xformat("cannot start python3, which reads the notebook '%s': %s",
                           shown(name).text, strerror(facts->start_error)),
            .is_ours = true};
    if (facts->printed_too_much)
        return (reading_failure){
            .why = xformat("the code of '%s' is over the limit of %d MB for a source",
                           shown(name).text, LARGEST_SOURCE_MB)};
    if (facts->exit_status == NO_NOTEBOOK_STATUS)
        return (reading_failure){
            .why = xformat("'%s' is damaged, or is not a notebook as Jupyter and Colab save one",
                           shown(name).text)};
    if (facts->exit_status || facts->signal_number || facts->timed_out)
        return (reading_failure){
            .why = xformat("python3 failed while it read the notebook '%s'", shown(name).text),
            .is_ours = true};
    return (reading_failure){.why = NULL};
}

static reading_failure notebook_read(source_file *self, const char *path, const char *real_path,
                                     const char *name, const file_list *beside,
                                     const launcher *starter) {
    char *const folder = make_private_folder(starter->folder);
    if (!folder)
        return (reading_failure){
            .why = xformat("cannot prepare a run in the temporary folder: %s", strerror(errno)),
            .is_ours = true};
    run_record run = run_reader(starter, folder, real_path);
    const reading_failure failed = failure_of(&run, name);
    if (!failed.why) take_cells(self, path, name, beside, folder, whole_of(&run.output));
    run_record_release(&run);
    remove_folder(folder);
    free(folder);
    return failed;
}

reading_failure program_read(source_file *self, const char *path, const char *name,
                             const file_list *beside, const launcher *starter) {
    if (!is_notebook(name)) return (reading_failure){.why = source_read(self, path, name, beside)};
    struct stat facts;
    char *const real_path = beside ? xstrdup(path) : with_links_followed(path);
    const bool can_read =
        !lstat(real_path, &facts) && S_ISREG(facts.st_mode) && !access(real_path, R_OK);
    reading_failure failed = {.why = NULL};
    if (!can_read)
        failed.why = source_read(self, path, name,
                                 beside); /* which says what is wrong with a notebook too */
    else if (facts.st_size > LARGEST_NOTEBOOK_MB << 20)
        failed.why = xformat("'%s' is over the limit of %d MB for a notebook", shown(name).text,
                             LARGEST_NOTEBOOK_MB);
    else failed = notebook_read(self, path, real_path, name, beside, starter);
    free(real_path);
    return failed;
}
