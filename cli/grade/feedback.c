#include "grade/feedback.h"

#include <strings.h>
#include <unistd.h>

enum { NOTE, FAILING_INPUT, PATCH, OUR_FILES };

/* A file with no content is one that the student no longer gets. */
static bool renew_files(output_folder *output, const char *student_folder, const text *contents) {
    static const char *const names[OUR_FILES] = {"feedback.txt", "failure.in", "fix.patch"};
    bool is_done = true;
    for (size_t i = 0; i < OUR_FILES && is_done; i++) {
        char *const name = xformat("feedback/%s/%s", student_folder, names[i]);
        is_done = contents[i].size ? output_put(output, name, &contents[i])
                                   : output_set_aside(output, name);
        free(name);
    }
    return is_done;
}

bool save_feedback(output_folder *output, const class_row *row) {
    const explained_failure *const failed = row->shown.result->failure;
    text contents[OUR_FILES] = {[NOTE] = note_for(row, NOTE_BESIDE_FILES)};
    if (failed) contents[FAILING_INPUT] = input_text_of(&failed->example.cases, row->shown.problem);
    if (row->fix && is_fixed(row->fix))
        contents[PATCH] = whole_patch(row->graded->program->name, &row->fix->patch.hunks);
    const bool is_saved = renew_files(output, row->whose->folder, contents);
    for (size_t i = 0; i < OUR_FILES; i++) free(contents[i].bytes);
    return is_saved;
}

static bool holds_our_note(const char *folder) {
    enum { LONGEST_NOTE = 1 << 20 };
    char *const path = xformat("%s/feedback.txt", folder);
    text note = {0};
    const bool holds = !is_link(folder) && read_ordinary_file(path, LONGEST_NOTE, &note) &&
                       strstr(note.bytes, NOTE_HEADING) && strstr(note.bytes, "\nVerdict: ");
    free(note.bytes);
    free(path);
    return holds;
}

bool set_aside_old_notes(output_folder *output, const roster *students) {
    char *const notes = xformat("%s/feedback", output->path);
    file_list folders = {0};
    bool is_done = true;
    list_whole_folder(notes, "", SIZE_MAX, &folders);
    for (const named_file *next = folders.item; next < folders.item + folders.count; next++) {
        bool is_current = false;
        for (size_t i = 0; i < students->count && !is_current; i++)
            is_current = !strcasecmp(students->item[i].folder, next->name);
        if (is_current || !holds_our_note(next->path)) continue;
        is_done &= renew_files(output, next->name, (text[OUR_FILES]){{0}});
        rmdir(next->path); /* unless the coach has files of their own in it */
    }
    files_release(&folders);
    free(notes);
    return is_done;
}
