#include "grade/roster/download.h"

#include "grade/roster/roster.h"
#include "languages/language.h"

/* Moodle writes a dot for a missing first name. */
static bool is_litter(const entry *read) {
    const span name = span_of(read->file->name);
    return is_one_of(name, "__MACOSX Thumbs.db index.html") ||
           (starts_with(name, ".") && !read->site);
}

static bool list_entries(download *self, const char *folder, file_list *passed_over) {
    if (!list_whole_folder(folder, "", MOST_FILES, &self->listed)) return false;
    self->entries = xcalloc(self->listed.count, sizeof *self->entries);
    size_t count = 0;
    /* macOS may put ._NAME beside each file, which would pass for a site's name. */
    for (const named_file *next = self->listed.item; next < self->listed.item + self->listed.count;
         next++)
        if (!starts_with(span_of(next->name), "._"))
            self->entries[count++] = (entry){.file = next, .is_folder = is_folder(next->path)};
    read_site_names(self->entries, count);
    for (size_t i = 0; i < count; i++) {
        entry read = self->entries[i];
        const char *const name = read.file->name;
        if (is_litter(&read)) continue;
        if (!read.site) read.student = read.is_folder ? span_of(name) : stem_of(name);
        if (read.site || read.is_folder ||
            (has_source_extension(name) && !has_extension_among(name, ".h .hpp .sh")))
            self->entries[self->count++] = read;
        else add_file_named(passed_over, read.file->path, name);
    }
    return true;
}

static bool holds_site_names(const download *inner) {
    size_t named = 0;
    for (size_t i = 0; i < inner->count; i++) named += inner->entries[i].site != NULL;
    return 2 * named > inner->count;
}

/* Gradescope's, and GitHub Classroom's. */
static bool is_named_as_a_wrapper(const char *name) {
    const char *const last_word = strrchr(name, '-');
    if (last_word && !strcmp(last_word, "-submissions")) return true;
    if (!starts_with(span_of(name), "assignment_")) return false;
    const char *const number = name + strlen("assignment_");
    return !strcmp(number + strspn(number, "0123456789"), "_export");
}

/* Unpacking may add a folder of any name around the wrapper, so this goes down through lone
 * folders, and keeps the last that is one. */
bool download_read(download *self, const char *folder, file_list *passed_over) {
    enum { MOST_WRAPPERS = 4 };
    download levels[MOST_WRAPPERS + 1] = {0};
    size_t kept = 0;
    size_t loose[MOST_WRAPPERS + 1];
    const bool is_listed = list_entries(levels, folder, passed_over);
    loose[0] = passed_over->count;
    for (size_t i = 1; i <= MOST_WRAPPERS && levels[i - 1].count == 1; i++) {
        const entry *const lone = levels[i - 1].entries;
        if (!lone->is_folder || lone->site || is_link(lone->file->path) ||
            !list_entries(&levels[i], lone->file->path, passed_over))
            break;
        levels[i].wrapper = xstrdup(lone->file->name);
        loose[i] = passed_over->count;
        if (is_named_as_a_wrapper(lone->file->name) || holds_site_names(&levels[i])) kept = i;
    }
    /* What lies further down is a student's after all. */
    while (passed_over->count > loose[kept]) {
        free(passed_over->item[--passed_over->count].path);
        free(passed_over->item[passed_over->count].name);
    }
    for (size_t i = 0; i <= MOST_WRAPPERS; i++)
        if (i != kept) download_release(&levels[i]);
    *self = levels[kept];
    return is_listed;
}

void download_release(download *self) {
    files_release(&self->listed);
    free(self->entries);
    free(self->wrapper);
}
