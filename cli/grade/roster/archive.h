/* Unpacks archives into our private folder, with libarchive's bsdtar. It is confined as a compiler
 * is, gets the archive as its standard input, and writes nothing through a link. */
#pragma once

#include <pthread.h>

#include "grade/roster/lost_entries.h"
#include "process/files.h"
#include "process/launcher.h"

/* By its name. The second is for those with two extensions, such as .tar.xz. */
bool is_archive(const char *name);
bool is_packed_tar(const char *name);

/* What may still be unpacked. */
typedef struct {
    uint64_t bytes, files;
} allowance;

typedef enum {
    UNPACKED,
    ARCHIVE_IS_DAMAGED,
    ARCHIVE_IS_LOCKED,
    ARCHIVE_HAS_TOO_MANY_BYTES,
    ARCHIVE_HAS_TOO_MANY_FILES,
    /* Trouble of ours: */
    UNPACKER_IS_MISSING,
    UNPACKER_HAD_TROUBLE
} unpacking_result;

typedef struct {
    unpacking_result result;
    int error; /* an errno, for trouble */
    /* If it is unpacked. These last as long as the unpacker. */
    char *folder;
    char *name; /* as unpack was given it */
    lost_list lost;
    allowance used;
} unpacking;

static inline bool is_over_limit(unpacking made) {
    return made.result == ARCHIVE_HAS_TOO_MANY_BYTES || made.result == ARCHIVE_HAS_TOO_MANY_FILES;
}

/* Any number of threads may share one. */
typedef struct {
    const launcher *launcher;
    pthread_mutex_t lock;
    unpacking *done;
    size_t count;
} unpacker;

unpacker *unpacker_open(const launcher *starter);
void unpacker_close(unpacker *self);

/* Takes what it unpacks from *left. Past that, nothing is written. `name` is the path as the
 * user would write it. An archive is unpacked once, however often it is asked for. */
unpacking unpack(unpacker *self, const char *path, const char *name, allowance *left);

/* The paths of its entries, a line each, as far as they can be listed in a few seconds. */
text list_archive(unpacker *self, const char *path);

/* "it is locked with a password", as a new string. `whole` is the allowance that it began with. */
char *why_not_unpacked(unpacking failed, allowance whole);

/* A path in an unpacked folder as the user would write it: hw.zip/src/sol.c. A new string. */
char *path_through_archives(unpacker *self, const char *path);
