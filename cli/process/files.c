#include "process/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

const char *base_name(const char *path) {
    const char *const slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

span stem_of(const char *path) {
    const char *const name = base_name(path);
    const char *const dot = strrchr(name, '.');
    return dot ? between(name, dot) : span_of(name);
}

bool is_within(const char *path, const char *folder) {
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return !strncmp(path, folder, length) && (path[length] == '/' || path[length] == '\0');
}

bool is_folder(const char *path) {
    struct stat about;
    return !stat(path, &about) && S_ISDIR(about.st_mode);
}

bool read_all(int descriptor, size_t most, text *content) {
    struct stat about;
    *content = (text){0};
    errno = EFBIG;
    if (fstat(descriptor, &about) || (S_ISREG(about.st_mode) && (uint64_t)about.st_size > most))
        return false;
    FILE *const stream = text_open(content);
    char chunk[64 * 1024];
    int error = 0;
    for (size_t size = 0; !error;) {
        const ssize_t got = read(descriptor, chunk, sizeof chunk);
        if (got == 0) break;
        if (got < 0) error = errno;
        else if ((size += (size_t)got) > most) error = EFBIG;
        else fwrite(chunk, 1, (size_t)got, stream);
    }
    text_close(stream);
    if (!error) return true;
    free(content->bytes);
    *content = (text){0};
    errno = error;
    return false;
}

int open_ordinary_file(const char *path) {
    /* Without O_NONBLOCK, opening a FIFO would wait. */
    const int descriptor = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    struct stat about;
    if (descriptor < 0 && errno == ELOOP) errno = EINVAL;
    if (descriptor < 0) return -1;
    int error = fstat(descriptor, &about) ? errno : 0;
    if (!error && !S_ISREG(about.st_mode)) error = S_ISDIR(about.st_mode) ? EISDIR : EINVAL;
    if (!error && fcntl(descriptor, F_SETFL, 0)) error = errno;
    if (!error) return descriptor;
    close(descriptor);
    errno = error;
    return -1;
}

bool read_ordinary_file(const char *path, size_t most, text *content) {
    const int descriptor = open_ordinary_file(path);
    if (descriptor < 0) return false;
    const int error = read_all(descriptor, most, content) ? 0 : errno;
    close(descriptor);
    errno = error;
    return !error;
}

char *with_links_followed(const char *path) {
    char *const real = realpath(path, NULL);
    return real ? real : xstrdup(path);
}

bool write_file(const char *path, const char *mode, const text *content) {
    FILE *const file = fopen(path, mode);
    if (!file) return false;
    int error = fwrite(content->bytes, 1, content->size, file) == content->size ? 0 : errno;
    if (fclose(file) != 0 && !error) error = errno;
    if (error && strchr(mode, 'x')) unlink(path);
    errno = error;
    return !error;
}

bool make_folders(const char *path) {
    char *const whole = xformat("%s/", path);
    int error = *path ? 0 : ENOENT;
    for (char *slash = whole; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        if (error || !mkdir(whole, S_IRWXU | S_IRWXG | S_IRWXO)) continue;
        const int refusal = errno;
        if (!is_folder(whole)) error = refusal;
    }
    free(whole);
    errno = error == EEXIST ? ENOTDIR : error;
    return !error;
}

bool write_file_in(const char *folder, const char *name, const text *content) {
    char *const path = xformat("%s/%s", folder, name);
    char *const parent = xstrndup(path, (size_t)(base_name(path) - path));
    const bool written =
        (!strchr(name, '/') || make_folders(parent)) && write_file(path, "wx", content);
    const int error = errno;
    free(parent);
    free(path);
    errno = error;
    return written;
}

static int by_name(const void *one, const void *other) {
    return strcmp(((const named_file *)one)->name, ((const named_file *)other)->name);
}

static bool list_entries(const char *path, const char *prefix, size_t most, bool takes_hidden,
                         file_list *files) {
    DIR *const entries = opendir(path);
    if (!entries) return false;
    const size_t first = files->count;
    const char *const slash = path[strlen(path) - 1] == '/' ? "" : "/";
    for (const struct dirent *entry; files->count <= most && (entry = readdir(entries)) != NULL;)
        if (entry->d_name[0] != '.' || (takes_hidden && !is_one_of(span_of(entry->d_name), ". ..")))
            APPEND(files->item, files->count,
                   (named_file){.path = xformat("%s%s%s", path, slash, entry->d_name),
                                .name = xformat("%s%s", prefix, entry->d_name)});
    closedir(entries);
    if (files->count > first)
        qsort(files->item + first, files->count - first, sizeof *files->item, by_name);
    errno = E2BIG;
    return files->count <= most;
}

bool list_folder(const char *path, const char *prefix, size_t most, file_list *files) {
    return list_entries(path, prefix, most, false, files);
}

bool list_whole_folder(const char *path, const char *prefix, size_t most, file_list *files) {
    return list_entries(path, prefix, most, true, files);
}

void add_file_named(file_list *files, const char *path, const char *name) {
    APPEND(files->item, files->count, (named_file){.path = xstrdup(path), .name = xstrdup(name)});
}

void files_release(file_list *files) {
    for (size_t i = 0; i < files->count; i++) {
        free(files->item[i].path);
        free(files->item[i].name);
    }
    free(files->item);
    *files = (file_list){0};
}

bool is_link(const char *path) {
    struct stat about;
    return !lstat(path, &about) && S_ISLNK(about.st_mode);
}

char *find_program(const char *name) {
    if (strchr(name, '/')) return xstrdup(name);
    const char *const folders = getenv("PATH");
    for (const char *at = folders ? folders : "/usr/bin:/bin";; at++) {
        const int length = (int)strcspn(at, ":");
        char *const path = xformat("%.*s%s/%s", length, at, length ? "" : ".", name);
        if (!access(path, X_OK) && !is_folder(path)) return path;
        free(path);
        at += length;
        if (!*at) return NULL;
    }
}

bool has_room_for(const char *folder, uint64_t bytes) {
    enum { SOME_FILES = 16 };
    struct statvfs disk;
    /* Some file systems keep no counts. Root may use the blocks that are kept from others. */
    if (statvfs(folder, &disk) || !disk.f_blocks) return true;
    const uint64_t blocks = geteuid() ? disk.f_bavail : disk.f_bfree;
    return blocks * disk.f_frsize >= bytes && (!disk.f_files || disk.f_favail > SOME_FILES);
}

/* The counts alone don't tell, where they are low. */
bool has_room(const char *folder) {
    enum { PLENTY_OF_BYTES = 64 * 1024 };
    static char block[4096];
    return has_room_for(folder, PLENTY_OF_BYTES) ||
           write_file_in(folder, ".room", &(text){block, sizeof block}) ||
           (errno != ENOSPC && errno != EDQUOT);
}

char *make_private_folder(const char *parent) {
    char *const path = xformat("%s/forkwalk-XXXXXX", parent);
    char *const made = mkdtemp(path) ? realpath(path, NULL) : NULL;
    const int error = errno;
    free(path);
    errno = error;
    return made;
}

/* The depth of recursion is bounded by the descriptors that a process may hold open. */
static void remove_entry(int parent, const char *name) { // NOLINT(misc-no-recursion)
    struct stat about;
    if (!unlinkat(parent, name, 0) || fstatat(parent, name, &about, AT_SYMLINK_NOFOLLOW) ||
        !S_ISDIR(about.st_mode))
        return;
    if (fchmodat(parent, name, S_IRWXU, 0)) return; /* a program may have locked its folder */
    const int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    DIR *const entries = folder < 0 ? NULL : fdopendir(folder);
    if (!entries) return;
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_entry(folder, entry->d_name);
    closedir(entries);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void remove_folder(const char *path) { remove_entry(AT_FDCWD, path); }
