#include "stress/report/save.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cases/input.h"
#include "languages/language.h"
#include "process/files.h"
#include "term/message.h"
#include "term/quote.h"

/* `path` is NULL for standard input. */
static bool is_same_file(const struct stat *file, const char *path) {
    struct stat other;
    return !(path ? stat(path, &other) : fstat(STDIN_FILENO, &other)) &&
           file->st_dev == other.st_dev && file->st_ino == other.st_ino;
}

/* What the file at --output is to the user, or NULL if it may be replaced. */
static const char *name_clash(const plan *inputs, const char *output, solution checked) {
    struct stat file;
    if (stat(output, &file) || !S_ISREG(file.st_mode)) return NULL;
    for (uint64_t i = 0; inputs->own && i < inputs->runs; i++) {
        const char *const path = inputs->own[i].path;
        if (is_same_file(&file, is_standard_input(path) ? NULL : path)) return "your input";
    }
    for (char *const *word = checked.command; word && *word; word++)
        if (is_same_file(&file, *word)) return "part of your command";
    char *const target = realpath(output, NULL);
    const bool is_source = has_source_extension(output) ||
                           (target && has_source_extension(target)) ||
                           (!checked.command && is_same_file(&file, checked.name));
    free(target);
    return is_source ? "a source file" : NULL;
}

bool prepare_output(const report *about, const char *output) {
    if (!output || is_folder(output)) return true;
    if (about->count > 1 || (*output && output[strlen(output) - 1] == '/')) {
        if (!mkdir(output, S_IRWXU | S_IRWXG | S_IRWXO)) return true;
        const char *const cause = errno == EEXIST ? "it is a file" : strerror(errno);
        print_error("cannot use '%s' as the folder for --output: %s", shown(output).text, cause);
        return false;
    }
    const char *const clash = name_clash(about->inputs, output, about->solutions[0]);
    if (clash) print_error("--output would overwrite '%s', which is %s", shown(output).text, clash);
    return !clash;
}

/* "ann-sol.cpp" for class/ann/sol.cpp beside class/bo/sol.cpp: the folders that all the solutions
 * share are left out. A new string. */
static char *failure_stem(const char *name, const solution *solutions, size_t count) {
    enum { LONGEST_STEM = 200 }; /* of the 255 bytes that a file's name may have */
    size_t shared = strlen(name);
    for (size_t i = 0; i < count; i++)
        while (strncmp(name, solutions[i].name, shared) != 0) shared--;
    while (shared && name[shared - 1] != '/') shared--;
    name += shared;
    name += strspn(name, "./-"); /* neither hidden nor like a flag */
    char *const stem = xstrndup(name, LONGEST_STEM);
    for (char *slash; (slash = strchr(stem, '/')) != NULL;) *slash = '-';
    make_utf8(stem); /* or JSON could not name the file */
    return stem;
}

static bool holds_already(const char *path, const text *input) {
    text saved = {0};
    const bool does = read_ordinary_file(path, input->size, &saved) &&
                      same_span(whole_of(&saved), whole_of(input));
    free(saved.bytes);
    return does;
}

/* Returns the path of a new file, or of an earlier one with the same input; or NULL after printing
 * an error. */
static char *save_as_new(const char *folder, const char *stem, const text *input) {
    const char *const slash = *folder && folder[strlen(folder) - 1] != '/' ? "/" : "";
    for (uint64_t number = 1;; number++) {
        char *const path = xformat("%s%s%s-failure-%" PRIu64 ".in", folder, slash, stem, number);
        if (write_file(path, "wx", input)) return path;
        const int error = errno;
        if (error == EEXIST && holds_already(path, input)) return path;
        if (error != EEXIST)
            print_error("cannot save the input as '%s': %s", shown(path).text, strerror(error));
        free(path);
        if (error != EEXIST) return NULL;
    }
}

/* So that replaying a saved failure does not leave another copy of it each time. */
static char *own_file_holding(const plan *inputs, const text *input) {
    for (uint64_t i = 0; inputs->own && i < inputs->runs; i++) {
        const own_input *const own = &inputs->own[i];
        struct stat about;
        if (!is_standard_input(own->path) && !stat(own->path, &about) && S_ISREG(about.st_mode) &&
            strncmp(own->path, "/dev/", strlen("/dev/")) != 0 &&
            !strcmp(own->as_saved.bytes, input->bytes))
            return xstrdup(own->path);
    }
    return NULL;
}

/* NULL after printing an error. */
static char *save_as_asked(const char *output, const char *stem, const text *input) {
    if (is_folder(output)) return save_as_new(output, stem, input);
    if (write_file(output, "w", input)) return xstrdup(output);
    print_error("cannot write '%s': %s", shown(output).text, strerror(errno));
    return NULL;
}

saved_input save_failure(const report *about, const char *output, solution checked,
                         const counterexample *example) {
    const bool is_one_of_many = about->count > 1 || (output && is_folder(output));
    test_file file = test_file_of(&example->cases, about->inputs->problem);
    char *const stem = !checked.command && is_one_of_many
                           ? failure_stem(checked.name, about->solutions, about->count)
                           : xstrdup(about->inputs->problem->name);
    char *path = NULL;
    if (output) path = save_as_asked(output, stem, &file.input);
    else if (!checked.command && !is_one_of_many)
        path = own_file_holding(about->inputs, &file.input);
    const bool is_elsewhere = output && !path;
    if (!path) path = save_as_new("", stem, &file.input);
    free(stem);
    test_file_release(&file);
    return (saved_input){.path = path, .is_as_asked = path && !is_elsewhere};
}
