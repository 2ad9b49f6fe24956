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
    const bool has_two = is_packed_tar(name) || has_extension_among(name, ".txt");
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

/* By the names in its listing: whether most lie under a wrapper's, or are a site's. */
static bool lists_a_download(unpacker *archives, const char *path) {
    enum { MOST_LOOKED_AT = 200 };
    const text listing = list_archive(archives, path);
    size_t lines = 0;
    size_t named = 0;
    for (span rest = whole_of(&listing), line; lines < MOST_LOOKED_AT && take_line(&rest, &line);
         lines++) {
        bool is_named = false;
        for (const char *at = line.start; at < end_of(line) && !is_named;
             at += strcspn(at, "/\r\n") + 1) {
            const named_file part = {.name = xstrndup(at, strcspn(at, "/\r\n"))};
            entry read = {.file = &part, .is_folder = at[strlen(part.name)] == '/'};
            free(read_site_names(&read, 1));
            is_named = read.site || is_named_as_a_wrapper(span_of(part.name));
            free(part.name);
        }
        named += is_named;
    }
    free(listing.bytes);
    return 2 * named > lines;
}

/* It is most likely a student's, so only its names can earn it the larger limit of a download. */
static unpacking unpack_loose_archive(const entry *read, unpacker *archives) {
    const char *const path = read->file->path;
    allowance left = allowance_of_student;
    const unpacking made = unpack(archives, path, path, &left);
    if (!is_over_limit(made) ||
        !(is_named_as_a_wrapper(read->student) || lists_a_download(archives, path)))
        return made;
    left = allowance_of_download;
    return unpack(archives, path, path, &left);
}

/* Lists the folder that the entry is, or unpacks to. */
static bool list_inside(download *self, const entry *outer, unpacker *archives) {
    if (outer->site || is_link(outer->file->path)) return false;
    if (outer->is_folder) return list_entries(self, outer->file->path);
    if (!is_archive(outer->file->name)) return false;
    const unpacking made = unpack_loose_archive(outer, archives);
    for (size_t i = 0; i < made.lost.count; i++) lost_add(&self->lost, "", &made.lost.item[i]);
    return made.folder && list_entries(self, made.folder);
}

/* What the outer one has passed over or lost is the inner one's too. */
static void take_leavings(download *inner, const download *outer) {
    for (size_t i = 0; i < outer->passed_over.count; i++)
        add_file_named(&inner->passed_over, outer->passed_over.item[i].path,
                       outer->passed_over.item[i].name);
    for (size_t i = 0; i < outer->lost.count; i++) lost_add(&inner->lost, "", &outer->lost.item[i]);
}

/* Whether the entry is itself a download, which then replaces *self. Unpacking may add a folder of
 * any name around the wrapper, so this goes down through lone folders, and keeps the last that is
 * one. */
static bool enter_wrapper(download *self, const entry *outer, bool is_known_to_be_one,
                          unpacker *archives) {
    enum { MOST_WRAPPERS = 4 };
    download levels[MOST_WRAPPERS] = {{.count = 0}};
    download *kept = NULL;
    for (download *level = levels; level < levels + MOST_WRAPPERS; level++) {
        if (!list_inside(level, outer, archives)) break;
        take_leavings(level, level == levels ? self : level - 1);
        level->wrapper = xstrdup(outer->file->name);
        if ((is_known_to_be_one && level == levels) || is_named_as_a_wrapper(outer->student) ||
            holds_site_names(level))
            kept = level;
        if (level->count != 1) break;
        outer = level->entries;
    }
    for (download *level = levels; level < levels + MOST_WRAPPERS; level++)
        if (level != kept) download_release(level);
    if (!kept) return false;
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
        if (is_unpacked && is_loose_archive(&read) && enter_wrapper(&inner, &read, false, archives))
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

bool download_read(download *self, const char *folder, const unpacking *origin,
                   unpacker *archives) {
    *self = (download){.count = 0};
    if (read_as_one_student(self, folder)) return true;
    download_release(self);
    for (size_t i = 0; origin && i < origin->lost.count; i++)
        lost_add(&self->lost, "", &origin->lost.item[i]);
    if (!list_entries(self, folder)) return false;
    pass_over_packed_downloads(self, archives);
    /* Zipping a folder puts the folder itself in the archive. */
    if (self->count == 1)
        enter_wrapper(self, self->entries, origin && self->entries->is_folder, archives);
    return true;
}

void download_release(download *self) {
    files_release(&self->listed);
    files_release(&self->passed_over);
    free(self->entries);
    free(self->wrapper);
    free(self->ambiguity);
    lost_release(&self->lost);
    *self = (download){.count = 0};
}
