#include "grade/roster/hand_in.h"

#include <errno.h>
#include <unistd.h>

#include "languages/language.h"
#include "term/phrase.h"
#include "term/quote.h"

static bool holds(const char *folder, const char *name) {
    char *const path = xformat("%s/%s", folder, name);
    const bool does = !access(path, F_OK);
    free(path);
    return does;
}

/* A student may have put their work in a folder that only looks generated, such as build. */
static bool is_generated(const named_file *folder, bool only_if_sure) {
    const span name = span_of(base_name(folder->name));
    if (is_one_of(name, "__MACOSX __pycache__ node_modules site-packages CMakeFiles") ||
        starts_with(name, "cmake-build-"))
        return true;
    return !only_if_sure &&
           (is_one_of(name, "build out obj dist target venv nbproject Debug Release x64") ||
            holds(folder->path, "pyvenv.cfg") || holds(folder->path, "conda-meta") ||
            holds(folder->path, "CMakeCache.txt"));
}

/* To any depth. Returns 0 or an errno. */
static int add_folder(student *whose, const char *path, const char *prefix, bool only_if_sure) {
    file_list found = {0};
    const size_t most = MOST_FILES - whose->files.count;
    int error = list_folder(path, prefix, most, &found) ? 0 : errno;
    for (size_t i = 0; i < found.count && !error; i++) {
        const named_file next = found.item[i];
        char *const inner = xformat("%s/", next.name);
        if (is_link(next.path)) whose->has_links = true;
        else if (!is_folder(next.path)) add_file_named(&whose->files, next.path, next.name);
        else if (!is_generated(&next, only_if_sure) && !list_folder(next.path, inner, most, &found))
            error = errno;
        free(inner);
    }
    files_release(&found);
    return error;
}

/* task-1.c may be task.c handed in again, or go with task-2.c. So it is known by both names, and
 * goes by the shorter only if no other file of the student's could. */
static void undo_renaming(student *whose) {
    file_list *const files = &whose->files;
    file_list *const others = &whose->other_names;
    for (size_t i = 0; i < files->count; i++)
        APPEND(others->item, others->count,
               (named_file){.path = xstrdup(files->item[i].path),
                            .name = name_before_renaming(files->item[i].name)});
    bool *const is_shared = xcalloc(files->count, sizeof *is_shared);
    for (size_t i = 0; i < files->count; i++)
        for (size_t j = 0; j < files->count; j++)
            is_shared[i] |= i != j && !strcmp(others->item[i].name, others->item[j].name);
    for (size_t i = 0; i < files->count; i++) {
        const named_file as_downloaded = files->item[i];
        if (is_shared[i]) continue;
        files->item[i] = others->item[i];
        others->item[i] = as_downloaded;
    }
    free(is_shared);
}

/* What the student called the file; or for a folder, what comes before the names in it. Attempts
 * are kept apart as folders. A new string. */
static char *name_of(const entry *handed_in, bool has_several_attempts) {
    const char *own =
        handed_in->own_name.length ? handed_in->own_name.start : handed_in->file->name;
    if (handed_in->is_folder) own = "";
    if (!has_several_attempts) return xstrdup(own);
    return xformat("%s/%s", phrase_from(handed_in->attempt).text, own);
}

static int add_entries(student *whose, const entry *entries, size_t count, bool only_if_sure) {
    bool has_several_attempts = false;
    int error = 0;
    for (size_t i = 0; i < count; i++)
        has_several_attempts |= !same_span(entries[i].attempt, entries->attempt);
    for (const entry *next = entries; next < entries + count && !error; next++) {
        const char *const path = next->file->path;
        whose->has_any_on_time |= !next->is_late;
        if (next->is_late) add_file_named(&whose->late_files, path, next->file->name);
        whose->has_online_text |= next->is_online_text;
        whose->has_links |= is_link(path);
        if (next->is_online_text || is_link(path)) continue;
        char *const name = name_of(next, has_several_attempts);
        if (next->is_folder) error = add_folder(whose, path, name, only_if_sure);
        else add_file_named(&whose->files, path, name);
        free(name);
    }
    return error;
}

static bool has_a_program_from(const student *whose, size_t first) {
    for (size_t i = first; i < whose->files.count; i++)
        if (language_of(whose->files.item[i].name) || is_archive(whose->files.item[i].name))
            return true;
    return false;
}

/* ---- Archives ---- */

static void drop_files_from(file_list *files, size_t first) {
    while (files->count > first) {
        files->count--;
        free(files->item[files->count].path);
        free(files->item[files->count].name);
    }
}

static int add_unpacked(student *whose, const char *folder, const char *archive_name) {
    char *const prefix = xformat("%s/", archive_name);
    const size_t before = whose->files.count;
    int error = add_folder(whose, folder, prefix, false);
    if (!error && !has_a_program_from(whose, before)) {
        drop_files_from(&whose->files, before);
        error = add_folder(whose, folder, prefix, true);
    }
    free(prefix);
    return error;
}

static void note_closed_archive(student *whose, const char *name, unpacking failed) {
    char *const why = why_not_unpacked(failed, allowance_of_student);
    if (is_over_limit(failed))
        whose->why_none =
            xformat("'%s' was not opened: %s for one student; hand in the sources alone",
                    shown(name).text, why);
    else strings_add(&whose->closed_archives, "'%s' (%s)", shown(name).text, why);
    whose->met_our_trouble |=
        failed.result == UNPACKER_IS_MISSING || failed.result == UNPACKER_HAD_TROUBLE;
    free(why);
}

/* The files of each are added after the student's others, and so one level follows another. */
static int add_archives(student *whose, unpacker *archives) {
    allowance left = allowance_of_student;
    uint32_t depth = 1;
    size_t end_of_level = whose->files.count;
    int error = 0;
    for (size_t i = 0; i < whose->files.count && !error && !whose->why_none; i++) {
        if (i == end_of_level) {
            depth++;
            end_of_level = whose->files.count;
        }
        const named_file next = whose->files.item[i];
        if (!is_archive(next.name)) continue;
        if (depth > DEEPEST_ARCHIVE) {
            whose->why_none = xformat("'%s' was not opened: archives may lie no more than %d deep",
                                      shown(next.name).text, DEEPEST_ARCHIVE);
            break;
        }
        const unpacking made = unpack(archives, next.path, next.path, &left);
        char *const prefix = xformat("%s/", next.name);
        for (size_t k = 0; k < made.lost.count; k++)
            lost_add(&whose->lost, prefix, &made.lost.item[k]);
        free(prefix);
        if (made.result == UNPACKED) error = add_unpacked(whose, made.folder, next.name);
        else note_closed_archive(whose, next.name, made);
    }
    return error;
}

void gather_files(student *whose, const entry *entries, size_t count, unpacker *archives) {
    int error = add_entries(whose, entries, count, false);
    if (!error && !has_a_program_from(whose, 0)) {
        files_release(&whose->files);
        error = add_entries(whose, entries, count, true);
    }
    if (!error && may_be_renamed(entries)) undo_renaming(whose);
    if (!error) error = add_archives(whose, archives);
    if (error == E2BIG)
        whose->why_none =
            xformat("what was handed in is over the limit of %s; hand in the sources alone",
                    counted(MOST_FILES, "file").text);
    else if (error)
        whose->why_none =
            xformat("a folder that was handed in cannot be read: %s", strerror(error));
    if (whose->why_none) drop_files_from(&whose->files, 0);
}
