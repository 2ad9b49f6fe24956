#include "grade/roster/download.h"

#include "grade/roster/roster.h"
#include "languages/language.h"

/* Moodle writes a dot for a missing first name. */
static bool is_litter(const entry *read) {
    const span name = span_of(read->file->name);
    return is_one_of(name, "__MACOSX Thumbs.db index.html") ||
           (starts_with(name, ".") && !read->site);
}

/* Less both extensions of ana.tar.gz and ana.py.txt. */
static span student_of_file(const char *name) {
    const span stem = stem_of(name);
    const bool has_two = has_extension_among(name, ".gz .txt");
    if (!has_two) return stem;
    size_t length = stem.length;
    while (length && stem.start[length - 1] != '.') length--;
    return length > 1 ? (span){.start = stem.start, .length = length - 1} : stem;
}

static bool is_loose_archive(const entry *read) {
    return !read->site && !read->is_folder && is_archive(read->file->name);
}

static bool is_a_students(const entry *read) {
    const char *const name = read->file->name;
    return read->site || read->is_folder || is_archive(name) ||
           (has_source_extension(name) && !has_extension_among(name, ".h .hpp .sh"));
}

static bool list_entries(download *self, const char *folder) {
    if (!list_whole_folder(folder, "", MOST_FILES, &self->listed)) return false;
    self->entries = xcalloc(self->listed.count + 1, sizeof *self->entries);
    size_t count = 0;
    /* macOS may put ._NAME beside each file, which would pass for a site's name. */
    for (const named_file *next = self->listed.item; next < self->listed.item + self->listed.count;
         next++)
        if (!starts_with(span_of(next->name), "._"))
            self->entries[count++] = (entry){.file = next, .is_folder = is_folder(next->path)};
    self->ambiguity = read_site_names(self->entries, count);
    for (size_t i = 0; i < count; i++) {
        entry read = self->entries[i];
        const char *const name = read.file->name;
        if (is_litter(&read)) continue;
        if (!read.site) read.student = read.is_folder ? span_of(name) : student_of_file(name);
        if (is_a_students(&read)) self->entries[self->count++] = read;
        else add_file_named(&self->passed_over, read.file->path, name);
    }
    return true;
}

/* ---- Wrappers ---- */

static bool holds_site_names(const download *inner) {
    size_t named = 0;
    for (size_t i = 0; i < inner->count; i++) named += inner->entries[i].site != NULL;
    return 2 * named > inner->count;
}

/* Gradescope's, and GitHub Classroom's. */
static bool is_named_as_a_wrapper(span name) {
    const phrase whole = phrase_from(name);
    const char *const last_word = strrchr(whole.text, '-');
    if (last_word && !strcmp(last_word, "-submissions")) return true;
    if (!starts_with(name, "assignment_")) return false;
    const char *const number = whole.text + strlen("assignment_");
    return !strcmp(number + strspn(number, "0123456789"), "_export");
}

/* The folder that an entry is, or unpacks to; or NULL. */
static const char *folder_of(const entry *read, unpacker *archives) {
    if (read->site || is_link(read->file->path)) return NULL;
    if (read->is_folder) return read->file->path;
    allowance left = allowance_of_download;
    return is_archive(read->file->name)
               ? unpack(archives, read->file->path, read->file->path, &left).folder
               : NULL;
}

/* Whether the entry is itself a download, which then replaces *self. Unpacking may add a folder of
 * any name around the wrapper, so this goes down through lone folders, and keeps the last that is
 * one. */
static bool enter_wrapper(download *self, const entry *outer, unpacker *archives) {
    enum { MOST_WRAPPERS = 4 };
    download levels[MOST_WRAPPERS] = {{.count = 0}};
    download *kept = NULL;
    for (download *level = levels; level < levels + MOST_WRAPPERS; level++) {
        const char *const folder = folder_of(outer, archives);
        if (!folder || !list_entries(level, folder)) break;
        level->wrapper = xstrdup(outer->file->name);
        if (is_named_as_a_wrapper(outer->student) || holds_site_names(level)) kept = level;
        if (level->count != 1) break;
        outer = level->entries;
    }
    for (download *level = levels; level < levels + MOST_WRAPPERS; level++)
        if (level != kept) download_release(level);
    if (!kept) return false;
    for (size_t i = 0; i < self->passed_over.count; i++)
        add_file_named(&kept->passed_over, self->passed_over.item[i].path,
                       self->passed_over.item[i].name);
    download_release(self);
    *self = *kept;
    return true;
}

/* A download that was unpacked in place has its archive still beside it, which is nobody's work. */
static void pass_over_packed_downloads(download *self, unpacker *archives) {
    bool is_unpacked = false;
    for (const entry *next = self->entries; next < self->entries + self->count; next++)
        is_unpacked |= next->site || (next->is_folder && is_named_as_a_wrapper(next->student));
    size_t kept = 0;
    for (size_t i = 0; i < self->count; i++) {
        const entry read = self->entries[i];
        download inner = {.count = 0};
        if (is_unpacked && is_loose_archive(&read) && enter_wrapper(&inner, &read, archives))
            add_file_named(&self->passed_over, read.file->path, read.file->name);
        else self->entries[kept++] = read;
        download_release(&inner);
    }
    self->count = kept;
}

/* As for an appeal. */
static bool read_as_one_student(download *self, const char *folder) {
    char *const real = is_folder(folder) ? realpath(folder, NULL) : NULL;
    if (!real) return false;
    /* With a slash at its end, a link to the folder is followed, as for any download. */
    char *const path = xformat("%s%s", folder, is_link(folder) ? "/" : "");
    add_file_named(&self->listed, path, base_name(real));
    free(path);
    free(real);
    self->entries = xcalloc(1, sizeof *self->entries);
    *self->entries = (entry){.file = self->listed.item, .is_folder = true};
    self->ambiguity = read_site_names(self->entries, 1);
    self->count = self->entries->site ? 1 : 0;
    return self->count;
}

bool download_read(download *self, const char *folder, unpacker *archives) {
    *self = (download){.count = 0};
    if (read_as_one_student(self, folder)) return true;
    download_release(self);
    if (!list_entries(self, folder)) return false;
    pass_over_packed_downloads(self, archives);
    if (self->count == 1) enter_wrapper(self, self->entries, archives);
    return true;
}

void download_release(download *self) {
    files_release(&self->listed);
    files_release(&self->passed_over);
    free(self->entries);
    free(self->wrapper);
    free(self->ambiguity);
    *self = (download){.count = 0};
}
