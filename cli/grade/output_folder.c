#include "grade/output_folder.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "process/files.h"
#include "term/message.h"
#include "term/phrase.h"
#include "term/quote.h"

/* Where one more part of a path leads from a real folder, which need not exist yet. Takes the
 * folder over, and returns a new string. */
static char *step_from(char *folder, span part) {
    if (span_is(part, "..")) {
        char *const slash = strrchr(folder, '/');
        slash[slash == folder ? 1 : 0] = '\0';
        return folder;
    }
    if (!part.length || span_is(part, ".")) return folder;
    char *const joined = xformat("%s/%.*s", folder, (int)part.length, part.start);
    char *const real = realpath(joined, NULL);
    free(folder);
    if (!real) return joined;
    free(joined);
    return real;
}

/* Whether the path ends in the download, or making it would make a folder there on the way. */
static bool reaches_download(const output_folder *self, const char *path) {
    char *reached = realpath(*path == '/' ? "/" : ".", NULL);
    bool does = false;
    while (reached && *path && !does) {
        const span part = {path, strcspn(path, "/")};
        path = end_of(part) + strspn(end_of(part), "/");
        reached = step_from(reached, part);
        does = is_within(reached, self->download) && (!*path || access(reached, F_OK) != 0);
    }
    free(reached);
    return does;
}

static bool refuse_overlap(const char *path) {
    print_error("--output '%s' would change the download; choose a folder outside it",
                shown(path).text);
    return false;
}

/* A folder of the output may be a link that leads into the download. */
static bool may_change(const output_folder *self, const char *path) {
    char *const folder = xstrndup(path, (size_t)(base_name(path) - path));
    const bool may = !reaches_download(self, folder) || refuse_overlap(path);
    free(folder);
    return may;
}

static bool fail(const char *doing, const char *path) {
    print_error("cannot %s '%s': %s", doing, shown(path).text, strerror(errno));
    return false;
}

static bool make_folder_of(const char *path) {
    char *const folder = xstrndup(path, (size_t)(base_name(path) - path));
    const bool is_made = make_folders(folder);
    free(folder);
    return is_made;
}

/* A new file beside `path`, under a name that nothing has. Returns that name, or NULL. */
static char *write_beside(const char *path, const text *content) {
    const int folder = (int)(base_name(path) - path);
    for (uint32_t number = 1; make_folder_of(path); number++) {
        char *const unfinished = xformat("%.*s.unfinished-%" PRIu32, folder, path, number);
        if (write_file(unfinished, "wx", content)) return unfinished;
        free(unfinished);
        if (errno != EEXIST) break;
    }
    return NULL;
}

static bool can_write(const output_folder *self, const char *name) {
    char *const path = xformat("%s/%s", self->path, name);
    char *const trial = write_beside(path, &(text){"\n", 1});
    const bool can = trial ? !unlink(trial) : fail("write in", self->path);
    free(trial);
    free(path);
    return can;
}

static bool holds_download(const output_folder *self, const char *folder) {
    char *const real = realpath(folder, NULL);
    const bool does = real && is_within(self->download, real);
    free(real);
    return does;
}

bool output_open(output_folder *self, const char *path, const char *download) {
    *self = (output_folder){.path = path, .download = realpath(download, NULL)};
    if (!self->download) return fail("find", download);
    char *const notes = xformat("%s/feedback", path);
    char *const earlier = xformat("%s/earlier", path);
    bool can_open = (*path && !reaches_download(self, path) && !reaches_download(self, notes) &&
                     !reaches_download(self, earlier)) ||
                    refuse_overlap(path);
    /* Only once the folder has been made does a path through "new/.." lead anywhere. */
    can_open = can_open && can_write(self, "") &&
               (!holds_download(self, notes) || refuse_overlap(path)) &&
               can_write(self, "feedback/") &&
               (lstat(earlier, &(struct stat){0}) != 0 || can_write(self, "earlier/"));
    free(notes);
    free(earlier);
    return can_open;
}

/* Numbered after the highest, so that the order stays true when the coach clears old ones away. */
static bool make_earlier_folder(output_folder *self) {
    char *const parent = xformat("%s/earlier", self->path);
    file_list runs = {0};
    uint64_t number = 0;
    int error = make_folders(parent) && list_folder(parent, "", SIZE_MAX, &runs) ? EEXIST : errno;
    for (size_t i = 0; i < runs.count; i++)
        if (strtoull(runs.item[i].name, NULL, 10) > number)
            number = strtoull(runs.item[i].name, NULL, 10);
    while (error == EEXIST) {
        char *const folder = xformat("%s/%" PRIu64, parent, ++number);
        error = mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO) ? errno : 0;
        if (error) free(folder);
        else self->earlier = folder;
    }
    files_release(&runs);
    free(parent);
    errno = error;
    return !error;
}

bool output_set_aside(output_folder *self, const char *name) {
    char *const path = xformat("%s/%s", self->path, name);
    bool is_clear = lstat(path, &(struct stat){0}) && (errno == ENOENT || errno == ENOTDIR);
    if (!is_clear && !may_change(self, path)) {
        free(path);
        return false;
    }
    if (!is_clear && (self->earlier || make_earlier_folder(self))) {
        char *const kept = xformat("%s/%s", self->earlier, name);
        /* Where letter case makes no difference, two students' folders can be one. */
        errno = EEXIST;
        is_clear = access(kept, F_OK) && make_folder_of(kept) && !rename(path, kept);
        self->moved += is_clear;
        free(kept);
    }
    if (!is_clear) fail("set aside", path);
    free(path);
    return is_clear;
}

bool output_put(output_folder *self, const char *name, const text *content) {
    char *const path = xformat("%s/%s", self->path, name);
    if (!may_change(self, path)) {
        free(path);
        return false;
    }
    char *const unfinished = write_beside(path, content);
    const bool is_put = unfinished ? output_set_aside(self, name) &&
                                         (!rename(unfinished, path) || fail("write", path))
                                   : fail("write", path);
    if (unfinished && !is_put) unlink(unfinished);
    free(unfinished);
    free(path);
    return is_put;
}

void output_close(output_folder *self) {
    if (self->moved)
        fprintf(stderr, "Moved %s that this run would have replaced or removed to %s\n",
                counted(self->moved, "file").text, shown(self->earlier).text);
    free(self->earlier);
    free(self->download);
}
