#include "grade/roster/roster.h"

#include <errno.h>
#include <strings.h>

#include "grade/roster/choose.h"
#include "grade/roster/entry.h"
#include "term/phrase.h"
#include "term/quote.h"

typedef struct {
    entry read;
    const named_file *file;
} record;

static int compare_spans(span one, span other) {
    const size_t shared = one.length < other.length ? one.length : other.length;
    const int order = shared ? memcmp(one.start, other.start, shared) : 0;
    return order ? order : (one.length > other.length) - (one.length < other.length);
}

static int compare_numbers(span one, span other) {
    return one.length == other.length  ? compare_spans(one, other)
           : one.length < other.length ? -1
                                       : 1;
}

/* 0 for the same student. A folder or a loose file is a student by itself. */
static int compare_students(const record *one, const record *other) {
    int order = compare_spans(one->read.student, other->read.student);
    if (!order) order = compare_numbers(one->read.id, other->read.id);
    if (!order) order = (int)one->read.origin - (int)other->read.origin;
    return order || one->read.origin < FROM_FOLDER ? order
                                                   : strcmp(one->file->name, other->file->name);
}

/* Within a student: files before online text, and the later file first. */
static int compare_records(const void *first, const void *second) {
    const record *const one = first, *const other = second;
    int order = compare_students(one, other);
    if (!order) order = one->read.is_online_text - other->read.is_online_text;
    if (!order) order = compare_numbers(other->read.attachment, one->read.attachment);
    return order ? order : strcmp(one->file->name, other->file->name);
}

/* Canvas turns a name that is handed in again into Main-1.java. */
static char *name_as_handed_in(const entry *read) {
    char *const name = xstrndup(read->file.start, read->file.length);
    char *const end = name + stem_of(name).length, *digits = end;
    while (digits > name && digits[-1] >= '0' && digits[-1] <= '9') digits--;
    if (read->origin == FROM_CANVAS && digits < end && digits > name + 1 && digits[-1] == '-')
        memmove(digits - 1, end, strlen(end) + 1);
    return name;
}

/* To any depth. Returns false once there are too many. */
static bool add_folder(student *whose, const char *path, size_t *files_left) {
    file_list found = {0};
    int error = list_folder(path, "", *files_left, &found) ? 0 : errno;
    for (size_t i = 0; i < found.count && error != E2BIG; i++) {
        const named_file next = found.item[i];
        char *const prefix = xformat("%s/", next.name);
        if (is_link(next.path)) whose->has_links = true;
        else if (!is_folder(next.path))
            APPEND(whose->files.item, whose->files.count,
                   (named_file){xstrdup(next.path), xstrdup(next.name)});
        else if (strcmp(base_name(next.name), "__MACOSX") != 0 &&
                 !list_folder(next.path, prefix, *files_left, &found))
            error = errno;
        free(prefix);
    }
    if (error && error != E2BIG && !whose->why_none)
        whose->why_none = xformat("a folder of theirs cannot be read: %s", strerror(error));
    if (error != E2BIG) *files_left -= found.count;
    files_release(&found);
    return error != E2BIG;
}

static bool add_record(student *whose, const record *added, size_t *files_left) {
    const entry *const read = &added->read;
    whose->is_late |= read->is_late;
    whose->has_online_text |= read->is_online_text;
    whose->has_links |= is_link(added->file->path);
    if (read->is_online_text || is_link(added->file->path)) return true;
    if (!read->file.length) return add_folder(whose, added->file->path, files_left);
    char *const name = name_as_handed_in(read);
    bool is_replaced = false;
    for (size_t i = 0; i < whose->files.count; i++)
        is_replaced |= !strcmp(whose->files.item[i].name, name);
    if (is_replaced) free(name);
    else
        APPEND(whose->files.item, whose->files.count,
               (named_file){xstrdup(added->file->path), name});
    return true;
}

static student student_of(const record *first) {
    const entry *const read = &first->read;
    const char *const name = first->file->name;
    student made = {xstrndup(read->student.start, read->student.length),
                    read->id.length ? xstrndup(read->id.start, read->id.length) : NULL,
                    .is_loose_file = read->origin == FROM_LOOSE_FILE,
                    .path = xstrdup(first->file->path)};
    /* Moodle's upload finds the student by the very name that its download gave. */
    if (read->origin == FROM_MOODLE)
        made.folder =
            xstrndup(name, read->file.length ? (size_t)(read->file.start - name) : strlen(name));
    return made;
}

/* In either letter case, since the folders may be unpacked where that makes no difference. */
static bool is_taken(const roster *self, const char *folder) {
    for (size_t i = 0; i < self->count; i++)
        if (self->item[i].folder && !strcasecmp(self->item[i].folder, folder)) return true;
    return false;
}

static void name_feedback_folder(const roster *self, student *whose) {
    for (size_t number = 1; !whose->folder; number++) {
        char *const folder =
            xformat("%.200s%s%.20s%s", whose->name, whose->id ? "_" : "",
                    whose->id ? whose->id : "", number > 1 ? phrase_of("-%zu", number).text : "");
        if (is_taken(self, folder)) free(folder);
        else whose->folder = folder;
    }
}

static record *records_of(roster *self, const file_list *entries, size_t *count) {
    entry typical = {0};
    record *records = NULL;
    for (size_t i = 0; i < entries->count && !typical.attachment.length; i++) {
        const entry read =
            read_entry(entries->item[i].name, is_folder(entries->item[i].path), &(entry){0});
        if (read.readings == 1) typical = read;
    }
    for (const named_file *next = entries->item; next < entries->item + entries->count; next++) {
        const entry read = read_entry(next->name, is_folder(next->path), &typical);
        if (read.origin) APPEND(records, *count, (record){read, next});
        if ((!read.origin || read.origin == FROM_LOOSE_FILE) && !is_link(next->path) &&
            !is_folder(next->path))
            APPEND(self->loose_files.item, self->loose_files.count,
                   (named_file){xstrdup(next->path), xstrdup(next->name)});
    }
    if (*count) qsort(records, *count, sizeof *records, compare_records);
    return records;
}

/* Returns false past a limit. */
static bool gather_students(roster *self, const file_list *entries) {
    size_t count = 0, students = 0, files_left = MOST_FILES - entries->count;
    record *const records = records_of(self, entries, &count);
    for (size_t i = 0; i < count; i++)
        students += !i || compare_students(&records[i - 1], &records[i]);
    bool is_within = students <= MOST_STUDENTS;
    for (size_t i = 0; i < count && is_within; i++) {
        if (!i || compare_students(&records[i - 1], &records[i]))
            APPEND(self->item, self->count, student_of(&records[i]));
        is_within = add_record(&self->item[self->count - 1], &records[i], &files_left);
    }
    free(records);
    return is_within;
}

char *roster_read(roster *self, const char *folder, const fw_problem_def *problem) {
    *self = (roster){0};
    file_list entries = {0};
    const int error = list_folder(folder, "", MOST_FILES, &entries) ? 0 : errno;
    const bool is_within = error != E2BIG && gather_students(self, &entries);
    files_release(&entries);
    if (!is_within)
        return xformat("'%s' is over the limit of %s or %s", shown(folder).text,
                       counted(MOST_STUDENTS, "student").text, counted(MOST_FILES, "file").text);
    if (error == ENOTDIR && is_archive(folder))
        return xformat("'%s' is an archive: unpack it, and give the folder", shown(folder).text);
    if (error)
        return xformat("cannot read the folder '%s': %s", shown(folder).text, strerror(error));
    if (!self->count)
        return xformat(
            "'%s' holds no student's folder or source; if it holds an archive, unpack that",
            shown(folder).text);
    for (student *next = self->item; next < self->item + self->count; next++) {
        name_feedback_folder(self, next);
        choose_source(next, problem);
        next->label = xformat("%s%s%s%s", next->name, next->id ? " " : "", next->id ? next->id : "",
                              next->is_late ? " (late)" : "");
    }
    return NULL;
}

file_list files_beside(const roster *self, const student *whose) {
    const file_list *const all = whose->is_loose_file ? &self->loose_files : &whose->files;
    const size_t folder_length = (size_t)(base_name(whose->source->name) - whose->source->name);
    file_list beside = {0};
    for (const named_file *next = all->item; next < all->item + all->count; next++)
        if (!strncmp(next->name, whose->source->name, folder_length))
            APPEND(beside.item, beside.count,
                   (named_file){xstrdup(next->path), xstrdup(next->name + folder_length)});
    return beside;
}

void roster_release(roster *self) {
    for (student *next = self->item; next < self->item + self->count; next++) {
        free(next->name);
        free(next->id);
        free(next->label);
        free(next->path);
        free(next->folder);
        free(next->why_none);
        files_release(&next->files);
    }
    free(self->item);
    files_release(&self->loose_files);
}
