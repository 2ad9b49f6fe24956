/* Whose a name in a course site's download is. */
#pragma once

#include "term/span.h"

typedef enum { FROM_NOBODY, FROM_MOODLE, FROM_CANVAS, FROM_FOLDER, FROM_LOOSE_FILE } origin;

/* Its spans point into the name. */
typedef struct {
    origin origin;
    span student, id;
    span file;       /* the name that the student gave a file; empty for a folder or online text */
    span attachment; /* Canvas's number for the file, which is higher for a later one */
    bool is_late, is_online_text;
    size_t readings; /* of a Canvas name: how many pairs of numbers could be Canvas's own */
} entry;

/* `typical` is an entry of the same download that has just one reading; or all zeros. */
entry read_entry(const char *name, bool is_folder, const entry *typical);
