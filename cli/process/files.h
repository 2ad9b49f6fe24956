/* Whole files and temporary folders. Each function fails with errno set. */
#pragma once

#include <stdbool.h>

#include "term/span.h"

/* "a.c" and "a" of "class/a.c". */
const char *base_name(const char *path);
span stem_of(const char *path);

/* Whether the path is that folder or lies below it, by their spelling alone. */
bool is_within(const char *path, const char *folder);

/* Links are followed. */
bool is_folder(const char *path);

/* Reads to the end. Fails with EFBIG, and at once if it can tell, past `most` bytes. */
bool read_all(int descriptor, size_t most, text *content);

/* The one way to open what a run, a build or a download has left: we have the user's rights, so a
 * link there could lead us to any file of theirs. Anything but an ordinary file fails with EISDIR
 * or EINVAL. Returns a descriptor to read, or -1. */
int open_ordinary_file(const char *path);

/* Opens it so, and reads it as read_all does. */
bool read_ordinary_file(const char *path, size_t most, text *content);

/* Where a path that the user has chosen leads, with their links followed; or the same path, if it
 * leads nowhere. A new string. */
char *with_links_followed(const char *path);

/* `mode` is "w", or "wx" to refuse a file that exists. A new file is not left half written. */
bool write_file(const char *path, const char *mode, const text *content);

/* The folder, and those on the way to it, as far as they are not there. */
bool make_folders(const char *path);

/* Writes a new file at a relative path in the folder, and makes the folders on the way. */
bool write_file_in(const char *folder, const char *name, const text *content);

typedef struct {
    char *path; /* where it is */
    char *name; /* what it goes by */
} named_file;

/* Starts as all zeros. */
typedef struct {
    named_file *item;
    size_t count;
} file_list;

/* Adds the folder's entries in the order of their names, each named with `prefix` before it. Those
 * that start with a dot are left out. Fails with E2BIG if the list would grow past `most`. */
bool list_folder(const char *path, const char *prefix, size_t most, file_list *files);

/* The same, with those that start with a dot. */
bool list_whole_folder(const char *path, const char *prefix, size_t most, file_list *files);

/* Adds copies of both strings. */
void add_file_named(file_list *files, const char *path, const char *name);
void files_release(file_list *files);

bool is_link(const char *path);

/* Where a shell would find that command, as a new string; NULL if the PATH has none. */
char *find_program(const char *name);

/* By the file system's own counts. */
bool has_room_for(const char *folder, uint64_t bytes);

/* Whether one more block could be written in the folder. */
bool has_room(const char *folder);

/* Makes a folder that only the user can enter, and returns its absolute path or NULL. */
char *make_private_folder(const char *parent);

/* With all that it holds. Links are removed, never followed. */
void remove_folder(const char *path);
