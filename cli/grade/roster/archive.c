#include "grade/roster/archive.h"

#include <errno.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "languages/neighbours.h"
#include "term/phrase.h"
#include "term/string_list.h"

#ifdef __APPLE__
#define BSDTAR "tar"
#define UTF8_LOCALE "en_US.UTF-8"
#else
#define BSDTAR "bsdtar"
#define UTF8_LOCALE "C.UTF-8"
#endif

bool is_archive(const char *name) {
    const size_t length = strlen(name);
    const size_t ending = strlen(".tar.gz");
    return has_extension_among(name, ".zip .tar .tgz .7z .rar") ||
           (length > ending && !strcasecmp(name + length - ending, ".tar.gz"));
}

unpacker *unpacker_open(const launcher *starter) {
    unpacker *const self = xcalloc(1, sizeof *self);
    self->launcher = starter;
    pthread_mutex_init(&self->lock, NULL);
    return self;
}

void unpacker_close(unpacker *self) {
    if (!self) return;
    pthread_mutex_destroy(&self->lock);
    files_release(&self->unpacked);
    free(self);
}

/* ---- bsdtar ---- */

typedef struct {
    const launcher *launcher;
    const char *program, *archive, *folder;
} job;

/* The password keeps it from asking for one. */
static run_record run_bsdtar(const job *self, const char *mode, run_limits limits) {
    enum { MOST_MB = 1024 }; /* for the dictionary of a 7z or a rar */
    string_list argv = {.count = 0};
    strings_add(&argv, "%s", self->program);
    span flags = span_of(mode);
    for (span flag; take_word(&flags, &flag);) strings_add(&argv, "%s", phrase_from(flag).text);
    strings_add(&argv, "--passphrase=none");
    strings_add(&argv, "--file=-");
    /* Wherever it is installed, its libraries are in ../lib. */
    string_list readable = {.count = 0};
    strings_add(&readable, "%s", self->program);
    strings_add(&readable, "%.*s../lib", (int)(base_name(self->program) - self->program),
                self->program);
    char locale[] = "LC_ALL=" UTF8_LOCALE;
    limits.memory_kib = (uint64_t)MOST_MB * 1024;
    const run_record run =
        launcher_run(self->launcher, &(run_request){.argv = argv.item,
                                                    .environment = (char *[]){locale, NULL},
                                                    .folder = self->folder,
                                                    .input_path = self->archive,
                                                    .limits = limits,
                                                    .role = TOOL_ON_ITS_FILES,
                                                    .readable = readable.item});
    strings_release(&argv);
    strings_release(&readable);
    return run;
}

static unpacking result_of(const job *self, const run_record *run) {
    const run_facts *const facts = &run->facts;
    if (facts->progress != RUN_TOOK_PLACE)
        return (unpacking){.result = UNPACKER_HAD_TROUBLE,
                           .error = facts->start_error ? facts->start_error : EINTR};
    if (!facts->exit_status && !facts->signal_number && !facts->timed_out)
        return (unpacking){.result = UNPACKED};
    if (!has_room(self->folder))
        return (unpacking){.result = UNPACKER_HAD_TROUBLE, .error = ENOSPC};
    const span said = whole_of(&run->errors);
    /* Its own status for a bad archive is 1. It may lack a library, or be too old for a flag. */
    if (facts->exit_status > 1 || find_in(said, "Usage:"))
        return (unpacking){.result = UNPACKER_HAD_TROUBLE, .error = ENOEXEC};
    const bool is_locked = find_in(said, "assphrase") || find_in(said, "ncrypt");
    return (unpacking){.result = is_locked ? ARCHIVE_IS_LOCKED : ARCHIVE_IS_DAMAGED};
}

/* ---- What it holds ---- */

/* A line is as ls -l gives it: the mode, links, owner, group and size come first. */
static allowance sum_of_listing(span listing) {
    enum { SIZE_COLUMN = 5 };
    allowance sum = {.bytes = 0};
    for (span line; take_line(&listing, &line);) {
        span word = span_of("0");
        for (size_t i = 0; i < SIZE_COLUMN && take_word(&line, &word); i++) continue;
        const uint64_t size = strtoull(phrase_from(word).text, NULL, 10);
        sum.bytes = size > UINT64_MAX - sum.bytes ? UINT64_MAX : sum.bytes + size;
        sum.files++;
    }
    return sum;
}

enum { MOST_SECONDS = 120 };

/* bsdtar never writes more of a file than its listing gives, so this decides the limits. A packed
 * tar is listed only as fast as it can be inflated, but each size comes before its data: a short
 * first look catches a bomb. */
static unpacking measure(const job *self, allowance *left) {
    enum { BYTES_A_LINE = 300 };
    static const double seconds[] = {1, MOST_SECONDS};
    unpacking found = {.result = ARCHIVE_IS_DAMAGED};
    for (size_t i = 0; i < FW_COUNT(seconds); i++) {
        const run_limits limits = {.seconds = seconds[i],
                                   .output_bytes = (left->files + 1) * BYTES_A_LINE};
        run_record run = run_bsdtar(self, "-t -v --numeric-owner", limits);
        const allowance sum = sum_of_listing(whole_of(&run.output));
        found = result_of(self, &run);
        if (sum.files > left->files || run.facts.printed_too_much)
            found.result = ARCHIVE_HAS_TOO_MANY_FILES;
        if (sum.bytes > left->bytes) found.result = ARCHIVE_HAS_TOO_MANY_BYTES;
        if (found.result == UNPACKED)
            *left = (allowance){.bytes = left->bytes - sum.bytes, .files = left->files - sum.files};
        run_record_release(&run);
        if (found.result != ARCHIVE_IS_DAMAGED || !run.facts.timed_out) break;
    }
    return found;
}

/* ---- Unpacking ---- */

/* An archive may have given a file any mode. And one that is too large to be a source keeps only
 * its size, so that a class's videos don't fill the disk. Returns the bytes that there were. */
static uint64_t tidy(const char *folder) {
    file_list found = {.count = 0};
    uint64_t bytes = 0;
    chmod(folder, S_IRWXU);
    list_whole_folder(folder, "", SIZE_MAX, &found);
    for (size_t i = 0; i < found.count; i++) {
        const char *const path = found.item[i].path;
        struct stat facts;
        if (lstat(path, &facts) || S_ISLNK(facts.st_mode)) continue;
        if ((facts.st_mode & S_IRWXU) != S_IRWXU) chmod(path, S_IRWXU);
        if (S_ISDIR(facts.st_mode)) list_whole_folder(path, "", SIZE_MAX, &found);
        if (!S_ISREG(facts.st_mode)) continue;
        bytes += (uint64_t)facts.st_size;
        const bool is_never_read = facts.st_size > LARGEST_SOURCE_MB << 20 && !is_archive(path) &&
                                   !has_extension_among(path, ".ipynb");
        if (is_never_read && !truncate(path, 0) && truncate(path, facts.st_size)) unlink(path);
    }
    files_release(&found);
    return bytes;
}

static unpacking extract(const job *self, allowance *left) {
    const allowance before = *left;
    unpacking found = measure(self, left);
    if (found.result != UNPACKED) return found;
    run_record run = run_bsdtar(
        self, "-x -m --no-same-owner --no-same-permissions --no-xattrs --no-acls --no-fflags",
        (run_limits){.seconds = MOST_SECONDS, .file_bytes = before.bytes + 1});
    found = result_of(self, &run);
    run_record_release(&run);
    /* A zip that was written as a stream may list no sizes. */
    if (tidy(self->folder) > before.bytes) found.result = ARCHIVE_HAS_TOO_MANY_BYTES;
    return found;
}

unpacking unpack(unpacker *self, const char *path, const char *name, allowance *left) {
    char *const found = find_program(BSDTAR);
    char *const program = found ? realpath(found, NULL) : NULL;
    free(found);
    if (!program) return (unpacking){.result = UNPACKER_IS_MISSING};
    struct stat facts;
    char *const folder = !access(path, R_OK) ? make_private_folder(self->launcher->folder) : NULL;
    unpacking made = {.result = UNPACKER_HAD_TROUBLE, .error = errno};
    if (folder && (stat(path, &facts) || !S_ISREG(facts.st_mode) || !facts.st_size))
        made.result = ARCHIVE_IS_DAMAGED;
    else if (folder)
        made = extract(
            &(job){
                .launcher = self->launcher, .program = program, .archive = path, .folder = folder},
            left);
    if (made.result == UNPACKED) {
        pthread_mutex_lock(&self->lock);
        add_file_named(&self->unpacked, folder, name);
        made.folder = self->unpacked.item[self->unpacked.count - 1].path;
        pthread_mutex_unlock(&self->lock);
    } else if (folder) {
        remove_folder(folder);
    }
    free(folder);
    free(program);
    return made;
}

char *why_not_unpacked(unpacking failed, allowance whole) {
    switch (failed.result) {
    case ARCHIVE_IS_LOCKED: return xstrdup("it is locked with a password");
    case ARCHIVE_HAS_TOO_MANY_BYTES:
        return xformat("what it unpacks to is over the limit of %s MB",
                       counted(whole.bytes >> 20, NULL).text);
    case ARCHIVE_HAS_TOO_MANY_FILES:
        return xformat("what it unpacks to is over the limit of %s",
                       counted(whole.files, "file").text);
    case UNPACKER_IS_MISSING:
        return xstrdup(
            BSDTAR " is not installed on the machine that grades; on Debian and Ubuntu it is in "
                   "the package libarchive-tools");
    case UNPACKER_HAD_TROUBLE:
        return xformat("it could not be unpacked in the temporary folder: %s",
                       strerror(failed.error));
    default: return xstrdup("it is damaged, or is no archive");
    }
}

char *path_through_archives(unpacker *self, const char *path) {
    char *made = xstrdup(path);
    pthread_mutex_lock(&self->lock);
    /* An archive within another was unpacked after it. */
    for (size_t i = self->unpacked.count; i-- > 0;) {
        const named_file *const next = &self->unpacked.item[i];
        if (!is_within(made, next->path)) continue;
        char *const outer = xformat("%s%s", next->name, made + strlen(next->path));
        free(made);
        made = outer;
    }
    pthread_mutex_unlock(&self->lock);
    return made;
}
