#include "grade/roster/archive.h"

#include <errno.h>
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

bool is_packed_tar(const char *name) {
    const span stem = stem_of(name);
    return has_extension_among(name, ".gz .bz2 .xz .zst .lz .lzma .z") &&
           (ends_with(stem, ".tar") || ends_with(stem, ".TAR"));
}

bool is_archive(const char *name) {
    return has_extension_among(name, ".zip .7z .rar .tar .tgz .tbz .tbz2 .txz .tzst") ||
           is_packed_tar(name);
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
    for (unpacking *next = self->done; next < self->done + self->count; next++) {
        free(next->folder);
        free(next->name);
        lost_release(&next->lost);
    }
    free(self->done);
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
static unpacking measure(const job *self, const allowance *left) {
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
        found.used = sum;
        run_record_release(&run);
        if (found.result != ARCHIVE_IS_DAMAGED || !run.facts.timed_out) break;
    }
    return found;
}

/* ---- Unpacking ---- */

/* An archive may have given a file any mode. And one that is too large to be a source keeps only
 * its size, so that a class's videos don't fill the disk. What was not unpacked whole is
 * removed. Returns what there was of the rest. */
static allowance tidy(const char *folder, const lost_list *lost) {
    file_list found = {.count = 0};
    allowance kept = {.bytes = 0};
    chmod(folder, S_IRWXU);
    list_whole_folder(folder, "", SIZE_MAX, &found);
    for (size_t i = 0; i < found.count; i++) {
        const char *const path = found.item[i].path;
        struct stat facts;
        if (lstat(path, &facts) || S_ISLNK(facts.st_mode)) continue;
        if ((facts.st_mode & S_IRWXU) != S_IRWXU) chmod(path, S_IRWXU);
        if (S_ISDIR(facts.st_mode)) list_whole_folder(path, "", SIZE_MAX, &found);
        if (!S_ISREG(facts.st_mode)) continue;
        if (is_lost(lost, path + strlen(folder) + 1) && !unlink(path)) continue;
        kept.files++;
        kept.bytes += (uint64_t)facts.st_size;
        const bool is_never_read = facts.st_size > LARGEST_SOURCE_MB << 20 && !is_archive(path) &&
                                   !has_extension_among(path, ".ipynb");
        if (is_never_read && !truncate(path, 0) && truncate(path, facts.st_size)) unlink(path);
    }
    files_release(&found);
    return kept;
}

static unpacking extract(const job *self, const allowance *left) {
    const unpacking listed = measure(self, left);
    if (listed.result != UNPACKED) return listed;
    run_record run = run_bsdtar(
        self, "-x -m --no-same-owner --no-same-permissions --no-xattrs --no-acls --no-fflags",
        (run_limits){.seconds = MOST_SECONDS, .file_bytes = left->bytes + 1});
    unpacking found = result_of(self, &run);
    found.used = listed.used;
    found.lost = lost_entries_in(whole_of(&run.errors));
    const allowance kept = tidy(self->folder, &found.lost);
    /* bsdtar goes on past an entry that it can't unpack, and says so only at its end. */
    const bool has_gone_on =
        found.result == ARCHIVE_IS_DAMAGED || (found.result == ARCHIVE_IS_LOCKED && kept.files);
    if (has_gone_on && run.facts.exit_status &&
        find_in(whole_of(&run.errors), "Error exit delayed"))
        found.result = UNPACKED;
    run_record_release(&run);
    /* A zip that was written as a stream may list no sizes. */
    if (kept.bytes > left->bytes) found.result = ARCHIVE_HAS_TOO_MANY_BYTES;
    if (found.result != UNPACKED) lost_release(&found.lost);
    return found;
}

/* A new string, or NULL. */
static char *find_bsdtar(void) {
    char *const found = find_program(BSDTAR);
    char *const program = found ? realpath(found, NULL) : NULL;
    free(found);
    return program;
}

static unpacking unpack_afresh(unpacker *self, const char *path, const char *name,
                               const allowance *left) {
    char *const program = find_bsdtar();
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
        made.folder = xstrdup(folder);
        made.name = xstrdup(name);
        pthread_mutex_lock(&self->lock);
        APPEND(self->done, self->count, made);
        pthread_mutex_unlock(&self->lock);
    } else if (folder) {
        remove_folder(folder);
    }
    free(folder);
    free(program);
    return made;
}

unpacking unpack(unpacker *self, const char *path, const char *name, allowance *left) {
    unpacking made = {.folder = NULL};
    pthread_mutex_lock(&self->lock);
    for (size_t i = 0; i < self->count; i++)
        if (!strcmp(self->done[i].name, name)) made = self->done[i];
    pthread_mutex_unlock(&self->lock);
    if (!made.folder) made = unpack_afresh(self, path, name, left);
    if (made.result != UNPACKED) return made;
    if (made.used.bytes > left->bytes) return (unpacking){.result = ARCHIVE_HAS_TOO_MANY_BYTES};
    if (made.used.files > left->files) return (unpacking){.result = ARCHIVE_HAS_TOO_MANY_FILES};
    left->bytes -= made.used.bytes;
    left->files -= made.used.files;
    return made;
}

text list_archive(unpacker *self, const char *path) {
    enum { FEW_SECONDS = 3, MOST_BYTES = 1 << 20 };
    char *const program = find_bsdtar();
    char *const folder = make_private_folder(self->launcher->folder);
    const job listing = {
        .launcher = self->launcher, .program = program, .archive = path, .folder = folder};
    run_record run = {.output.bytes = NULL};
    if (program && folder)
        run = run_bsdtar(&listing, "-t",
                         (run_limits){.seconds = FEW_SECONDS, .output_bytes = MOST_BYTES});
    free(folder);
    free(run.errors.bytes);
    free(program);
    return run.output;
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
    for (size_t i = self->count; i-- > 0;) {
        const unpacking *const next = &self->done[i];
        if (!is_within(made, next->folder)) continue;
        char *const outer = xformat("%s%s", next->name, made + strlen(next->folder));
        free(made);
        made = outer;
    }
    pthread_mutex_unlock(&self->lock);
    return made;
}
