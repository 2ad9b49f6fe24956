#include "report/feedback.h"

#include <errno.h>
#include <strings.h>
#include <unistd.h>

#include "repair/patch.h"
#include "term/message.h"
#include "term/quote.h"

/* Where the path leads or would lead, as far as it exists; with a slash at its end. */
static char *existing_part(const char *path) {
    char *const part = xformat("%s%s", *path == '/' ? "" : "./", path), *real;
    while (!(real = realpath(*part ? part : "/", NULL)) && strchr(part, '/'))
        *strrchr(part, '/') = '\0';
    char *const made = xformat("%s/", real && strcmp(real, "/") != 0 ? real : "");
    free(real);
    free(part);
    return made;
}

static bool is_inside(const char *path, const char *folder) {
    char *const inner = existing_part(path), *const outer = existing_part(folder);
    const bool is = is_folder(folder) && starts_with(span_of(inner), outer);
    free(inner);
    free(outer);
    return is;
}

FILE *open_feedback(const char *output, const char *download) {
    char *const notes = xformat("%s/feedback", output), *const path =
                                                            xformat("%s/grades.csv", output);
    FILE *sheet = NULL;
    if (!*output || is_inside(output, download) || is_inside(notes, download) ||
        is_inside(download, notes)) {
        print_error("--output '%s' would change the download; choose a folder outside it",
                    shown(output).text);
    } else if (!make_folders(notes) || (unlink(path) && errno != ENOENT) ||
               !(sheet = fopen(path, "wx"))) {
        print_error("cannot write in '%s': %s", shown(output).text, strerror(errno));
    } else {
        fputs("\xef\xbb\xbf", sheet); /* or Excel takes UTF-8 for a legacy code page */
    }
    free(notes);
    free(path);
    return sheet;
}

static void remove_our_files(const char *folder) {
    static const char *const names[] = {"feedback.txt", "failure.in", "fix.patch"};
    for (size_t i = 0; i < FW_COUNT(names); i++) {
        char *const path = xformat("%s/%s", folder, names[i]);
        unlink(path);
        free(path);
    }
}

bool save_feedback(const char *output, const report *about, const outcome *result) {
    char *const folder = xformat("%s/feedback/%s", output, about->student->folder);
    test_file file = result->has_failure
                         ? test_file_of(&result->example.cases, about->settings->plan.problem)
                         : (test_file){{0}, {0}};
    text note;
    report written = *about;
    written.out = text_open(&note);
    note_report.row(&written, result);
    text_close(written.out);
    const text diff = about->fix && about->fix->is_fixed
                          ? whole_patch(about->student->source->name, &about->fix->patch.hunks)
                          : (text){0};
    remove_our_files(folder);
    const bool is_saved =
        make_folders(folder) && write_file_in(folder, "feedback.txt", &note) &&
        (!result->has_failure || write_file_in(folder, "failure.in", &file.input)) &&
        (!diff.size || write_file_in(folder, "fix.patch", &diff));
    if (!is_saved) print_error("cannot write in '%s': %s", shown(folder).text, strerror(errno));
    free(note.bytes);
    free(diff.bytes);
    test_file_release(&file);
    free(folder);
    return is_saved;
}

static bool holds_our_note(const char *folder) {
    enum { LONGEST_NOTE = 1 << 20 };
    char *const path = xformat("%s/feedback.txt", folder);
    text note = {0};
    const bool holds = !is_link(folder) && read_regular_file(path, LONGEST_NOTE, &note) &&
                       starts_with(whole_of(&note), NOTE_HEADING) &&
                       strstr(note.bytes, "\nVerdict: ");
    free(note.bytes);
    free(path);
    return holds;
}

void remove_old_notes(const char *output, const roster *students) {
    char *const notes = xformat("%s/feedback", output);
    file_list folders = {0};
    list_folder(notes, "", SIZE_MAX, &folders);
    for (const named_file *next = folders.item; next < folders.item + folders.count; next++) {
        bool is_current = false;
        for (size_t i = 0; i < students->count && !is_current; i++)
            is_current = !strcasecmp(students->item[i].folder, next->name);
        if (is_current || !holds_our_note(next->path)) continue;
        remove_our_files(next->path);
        rmdir(next->path);
    }
    files_release(&folders);
    free(notes);
}
