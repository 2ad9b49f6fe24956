#include "grade/roster/roster.h"

#include <errno.h>
#include <strings.h>
#include <unistd.h>

#include "grade/roster/choose.h"
#include "grade/roster/download.h"
#include "grade/roster/hand_in.h"
#include "grade/roster/unopened.h"
#include "term/phrase.h"
#include "term/quote.h"

static int compare_numbers(span one, span other) {
    if (one.length != other.length) return one.length < other.length ? -1 : 1;
    return compare_spans(one, other);
}

/* 0 for the same student. A folder or a loose file is a student by itself. */
static int compare_students(const entry *one, const entry *other) {
    int order = compare_spans(one->student, other->student);
    if (!order) order = compare_numbers(one->id, other->id);
    if (!order) order = strcmp(one->site ? one->site : "", other->site ? other->site : "");
    return order || one->site ? order : strcmp(one->file->name, other->file->name);
}

/* Within a student: files before online text, and Canvas's later file first. */
static int compare_entries(const void *first, const void *second) {
    const entry *const one = first;
    const entry *const other = second;
    int order = compare_students(one, other);
    if (!order) order = one->is_online_text - other->is_online_text;
    if (!order && may_be_renamed(one)) order = strcmp(other->file->name, one->file->name);
    return order ? order : strcmp(one->file->name, other->file->name);
}

/* By the part of the entry's name that all of a student's share, at the start of a part of the
 * path. */
static bool is_theirs(const lost_entry *lost, const entry *read) {
    const char *const name = read->file->name;
    if (!read->site && !read->is_folder) return false;
    char *const shared = read->id.length && !read->is_folder
                             ? xformat("/%.*s", (int)(end_of(read->id) - name) + 1, name)
                             : xformat("/%s/", name);
    char *const path = xformat("/%s", lost->name);
    const bool is = strstr(path, shared) != NULL;
    free(shared);
    free(path);
    return is;
}

static student student_of(const entry *entries, size_t count, const lost_list *lost,
                          const fw_problem_def *problem, unpacker *archives) {
    const char *const name = entries->file->name;
    const span called = entries->student.length ? entries->student : entries->id;
    student made = {.site = entries->site,
                    .name = xstrndup(called.start, called.length),
                    .id =
                        entries->id.length ? xstrndup(entries->id.start, entries->id.length) : NULL,
                    .is_timed = entries->is_timed,
                    .is_loose_file = !entries->site && !entries->is_folder && !is_archive(name),
                    .path = xstrdup(entries->file->path)};
    /* Moodle takes feedback in a folder of its own name, and anything after that for a path. */
    if (entries->site && entries->layout == MOODLE_NAMES)
        made.folder =
            xstrndup(name, entries->own_name.length ? (size_t)(entries->own_name.start - name)
                                                    : strlen(name));
    for (size_t i = 0; i < lost->count; i++)
        if (is_theirs(&lost->item[i], entries)) lost_add(&made.lost, "", &lost->item[i]);
    gather_files(&made, entries, count, archives);
    made.unopened = list_unopened(&made);
    choose_programs(&made, problem);
    made.label = made.id ? xformat("%s %s", made.name, made.id) : xstrdup(made.name);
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
        char *const folder = xformat("%s%.200s%s%.20s%s", strchr(".", *whose->name) ? "_" : "",
                                     whose->name, whose->id ? "_" : "", whose->id ? whose->id : "",
                                     number > 1 ? phrase_of("-%zu", number).text : "");
        if (is_taken(self, folder)) free(folder);
        else whose->folder = folder;
    }
}

static phrase origin_of(const entry *read) {
    if (!read->site && read->is_folder) return phrase_of("folder");
    if (!read->site)
        return phrase_of("%s", is_archive(read->file->name) ? "loose archive" : "loose source");
    return phrase_of("%s %s", read->site, read->is_folder ? "folder" : "file");
}

static bool starts_student(const entry *entries, size_t index) {
    return !index || compare_students(&entries[index - 1], &entries[index]);
}

/* The students who came in one way, such as from Canvas files. */
typedef struct {
    phrase origin;
    size_t students, entries;
} origin_count;

static origin_count *count_for(origin_count *counts, size_t *used, phrase origin) {
    for (size_t i = 0; i < *used; i++)
        if (!strcmp(counts[i].origin.text, origin.text)) return &counts[i];
    counts[*used].origin = origin;
    return &counts[(*used)++];
}

/* From it a coach sees a misreading at once. A new string. */
static char *describe_reading(const download *read) {
    origin_count *const counts = xcalloc(read->count, sizeof *counts);
    size_t used = 0;
    origin_count *current = counts;
    for (size_t i = 0; i < read->count; i++) {
        if (starts_student(read->entries, i)) {
            current = count_for(counts, &used, origin_of(&read->entries[i]));
            current->students++;
        }
        current->entries++;
    }
    text words;
    FILE *const out = text_open(&words);
    for (size_t i = 0; i < used; i++) {
        if (i) fputs(i + 1 < used ? ", " : ", and ", out);
        fprintf(out, "%s from ", counted(counts[i].students, i ? NULL : "student").text);
        if (counts[i].entries == 1) fprintf(out, "a %s", counts[i].origin.text);
        else fputs(counted(counts[i].entries, counts[i].origin.text).text, out);
    }
    if (read->wrapper) fprintf(out, ", inside '%s'", shown(read->wrapper).text);
    text_close(out);
    free(counts);
    return words.bytes;
}

typedef struct {
    roster *roster;
    const download *read;
    const fw_problem_def *problem;
    size_t *firsts; /* of each student's entries; and then their end */
} gathering;

static bool gather_student(void *context, uint64_t index) {
    const gathering *const self = context;
    const size_t first = self->firsts[index];
    self->roster->item[index] =
        student_of(self->read->entries + first, self->firsts[index + 1] - first, &self->read->lost,
                   self->problem, self->roster->archives);
    return true;
}

/* Returns false past the limit. */
static bool gather_students(roster *self, const download *read, const fw_problem_def *problem) {
    gathering all = {.roster = self,
                     .read = read,
                     .problem = problem,
                     .firsts = xcalloc(read->count + 1, sizeof(size_t))};
    size_t students = 0;
    qsort(read->entries, read->count, sizeof *read->entries, compare_entries);
    for (size_t i = 0; i < read->count; i++)
        if (starts_student(read->entries, i)) all.firsts[students++] = i;
    all.firsts[students] = read->count;
    if (students <= MOST_STUDENTS) {
        self->item = xcalloc(students + 1, sizeof *self->item);
        self->count = students;
        in_parallel(self->archives->launcher->pool, students, gather_student, &all);
        for (size_t i = 0; i < self->count; i++) name_feedback_folder(self, &self->item[i]);
        self->reading = describe_reading(read);
    }
    free(all.firsts);
    return students <= MOST_STUDENTS;
}

/* `path` is the download as the user gave it. */
static char *read_folder(roster *self, const char *folder, const unpacking *origin,
                         const char *path, const fw_problem_def *problem) {
    download read;
    int error = download_read(&read, folder, origin, self->archives) ? 0 : errno;
    if (read.ambiguity) {
        char *const refusal = xformat("cannot grade '%s': %s", shown(path).text, read.ambiguity);
        download_release(&read);
        return refusal;
    }
    if (!error && !gather_students(self, &read, problem)) error = E2BIG;
    self->passed_over = read.passed_over;
    read.passed_over = (file_list){.count = 0};
    self->lost = read.lost;
    read.lost = (lost_list){.count = 0};
    download_release(&read);
    if (error == E2BIG)
        return xformat("'%s' is over the limit of %s or %s", shown(path).text,
                       counted(MOST_STUDENTS, "student").text, counted(MOST_FILES, "file").text);
    if (error) return xformat("cannot read the folder '%s': %s", shown(path).text, strerror(error));
    if (!self->count)
        return xformat("'%s' holds no student's folder, source or archive", shown(path).text);
    return NULL;
}

char *roster_read(roster *self, const char *path, const fw_problem_def *problem,
                  const launcher *starter) {
    *self = (roster){.archives = unpacker_open(starter)};
    if (is_folder(path) || !is_archive(path)) return read_folder(self, path, NULL, path, problem);
    if (access(path, R_OK))
        return xformat("cannot read '%s': %s", shown(path).text, strerror(errno));
    allowance left = allowance_of_download;
    char *const real = with_links_followed(path);
    const unpacking made = unpack(self->archives, real, path, &left);
    free(real);
    if (made.result == UNPACKED) return read_folder(self, made.folder, &made, path, problem);
    char *const why = why_not_unpacked(made, allowance_of_download);
    char *const message = xformat("cannot open '%s': %s", shown(path).text, why);
    free(why);
    return message;
}

bool came_late(const roster *self, const student *whose, const named_file *file) {
    char *const path = path_through_archives(self->archives, file->path);
    bool is_late = false;
    for (size_t i = 0; i < whose->late_files.count && !is_late; i++) {
        char *const late = path_through_archives(self->archives, whose->late_files.item[i].path);
        is_late = is_within(path, late);
        free(late);
    }
    free(path);
    return is_late;
}

static void add_as_seen_from(file_list *beside, const char *source, const named_file *file) {
    size_t shared = 0;
    for (size_t i = 0; source[i] && source[i] == file->name[i]; i++)
        if (source[i] == '/') shared = i + 1;
    text name;
    FILE *const out = text_open(&name);
    for (const char *at = source + shared; *at; at++) fputs(*at == '/' ? "../" : "", out);
    fputs(file->name + shared, out);
    text_close(out);
    APPEND(beside->item, beside->count,
           (named_file){.path = xstrdup(file->path), .name = name.bytes});
}

typedef enum { IN_ITS_FOLDER, ELSEWHERE } whereabouts;

static void add_files(file_list *beside, const named_file *source, const file_list *files,
                      whereabouts wanted) {
    const size_t folder_length = (size_t)(base_name(source->name) - source->name);
    for (const named_file *next = files->item; next < files->item + files->count; next++) {
        const bool is_within = strncmp(next->name, source->name, folder_length) == 0;
        if (is_within == (wanted == IN_ITS_FOLDER)) add_as_seen_from(beside, source->name, next);
    }
}

file_list files_beside(const roster *self, const student *whose, const named_file *source) {
    const file_list *const lists[] = {&whose->files, &whose->other_names};
    file_list beside = {0};
    /* Its own folder first, since of two files with one name the first is taken. */
    for (size_t i = 0; i < FW_COUNT(lists); i++)
        add_files(&beside, source, lists[i], IN_ITS_FOLDER);
    for (size_t i = 0; i < FW_COUNT(lists); i++) add_files(&beside, source, lists[i], ELSEWHERE);
    /* Every other loose source is another student's, but a loose header is nobody's. */
    for (size_t i = 0; whose->is_loose_file && i < self->passed_over.count; i++)
        add_as_seen_from(&beside, source->name, &self->passed_over.item[i]);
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
        free(next->unopened);
        strings_release(&next->closed_archives);
        lost_release(&next->lost);
        files_release(&next->late_files);
        files_release(&next->files);
        files_release(&next->other_names);
    }
    free(self->item);
    files_release(&self->passed_over);
    lost_release(&self->lost);
    free(self->reading);
    unpacker_close(self->archives);
}
