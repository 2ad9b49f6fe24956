/* Whose a name in a course site's download is. */
#pragma once

#include "grade/roster/layouts.h"
#include "process/files.h"

/* Its spans point into the file's name, and are empty where the name has no such part. */
typedef struct {
    const named_file *file;
    bool is_folder;
    const char *site; /* "Canvas"; NULL if no site gave the name, and then the rest is empty */
    layout layout;
    span student, id;
    span attachment; /* Canvas's number for the file */
    span own_name;   /* the name that the student gave the file */
    span attempt;    /* tells one hand-in from another, where the site keeps them all */
    bool is_timed;   /* its layout has a mark for what came late */
    bool is_late, is_online_text;
} entry;

/* See name_before_renaming. */
static inline bool may_be_renamed(const entry *read) {
    return read->site && is_of_canvas(read->layout);
}

/* Fills in the entries of one download, whose `file` and `is_folder` are set. The layout is chosen
 * from all the names. Returns NULL; or if they can be read in two ways, a new string that says so.
 */
char *read_site_names(entry *entries, size_t count);

/* Canvas turns a name that it has seen into deep-1.inc.h, or puts a UUID there. A new string. */
char *name_before_renaming(const char *name);
