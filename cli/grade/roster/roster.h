/* A downloaded folder to students and their sources. It is only read, and links are not followed.
 */
#pragma once

#include "process/files.h"
#include "tree/problem_def.h"

typedef struct {
    char *name, *id; /* the second is NULL if there is none */
    char *label;     /* for people: the name, with the id and "late" if they apply */
    bool is_late, is_loose_file;
    char *path;      /* of their folder, or of a file of theirs */
    char *folder;    /* for their feedback: no other student has the same */
    file_list files; /* named as the student named them */
    bool has_online_text, has_links;
    const named_file *source; /* the one to judge; or NULL, and then... */
    char *why_none;
} student;

typedef struct {
    student *item; /* in the order of their names, as bytes */
    size_t count;
    file_list loose_files; /* beside those that are students of their own */
} roster;

enum { MOST_STUDENTS = 5000, MOST_FILES = 100000 };

/* Returns NULL, or a new string that says what is wrong with the folder. Release it either way. */
char *roster_read(roster *self, const char *folder, const fw_problem_def *problem);
void roster_release(roster *self);

/* A new list of what lies beside the student's source, named as seen from there. */
file_list files_beside(const roster *self, const student *whose);
