#include "grade/output_folder.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "process/files.h"
#include "term/message.h"
#include "term/phrase.h"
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

bool output_open(output_folder *self, const char *path, const char *download) {
    *self = (output_folder){.path = path};
    char *const notes = xformat("%s/feedback", path);
    char *const earlier = xformat("%s/earlier", path);
    const bool overlaps = !*path || is_inside(path, download) || is_inside(notes, download) ||
                          is_inside(earlier, download) || is_inside(download, notes);
    const bool has_earlier = !lstat(earlier, &(struct stat){0});
    free(notes);
    free(earlier);
    if (overlaps)
        print_error("--output '%s' would change the download; choose a folder outside it",
                    shown(path).text);
    return !overlaps && can_write(self, "") && can_write(self, "feedback/") &&
           (!has_earlier || can_write(self, "earlier/"));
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
}
