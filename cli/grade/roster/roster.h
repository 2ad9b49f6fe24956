/* A download to students and their sources. It is only read, and links are not followed.
 */
#pragma once

#include "grade/roster/archive.h"
#include "term/string_list.h"
#include "tree/problem_def.h"

enum { MOST_STUDENTS = 5000, MOST_PROGRAMS = 10 };
enum { MOST_FILES = 100000 }; /* in the download's own folder, and of each student */

enum { DEEPEST_ARCHIVE = 3 }; /* within others of one student's */
static const allowance allowance_of_student = {.bytes = (uint64_t)200 << 20, .files = MOST_FILES};
static const allowance allowance_of_download = {.bytes = (uint64_t)4000 << 20, .files = 1000000};

typedef struct {
    const char *site; /* "Canvas"; or NULL */
    char *name, *id;  /* the second is NULL if there is none */
    char *label;      /* for people: the name, with the id if there is one */
    bool is_loose_file;
    bool is_timed; /* their site says which files came late */
    bool has_any_on_time;
    file_list late_files;  /* those of the download that the site marks so */
    char *path;            /* of their folder, or of a file of theirs */
    char *folder;          /* for their feedback: no other student has the same */
    file_list files;       /* named as the student most likely named them */
    file_list other_names; /* of those that a site may have renamed */
    bool has_online_text, has_links;
    string_list closed_archives; /* each one's name, and why it was not unpacked */
    bool met_our_trouble;        /* with one of those, which is then no fault of theirs */
    lost_list lost;              /* the entries of theirs that could not be unpacked */
    char *unopened;              /* see list_unopened */
    /* The sources that start a program, in the order to judge them; or none, and then why. */
    const named_file *programs[MOST_PROGRAMS];
    size_t program_count, programs_left_out;
    char *why_none;
} student;

typedef struct {
    student *item; /* in the order of their names, as bytes */
    size_t count;
    unpacker *archives;
    file_list passed_over; /* what is neither a student's nor litter */
    lost_list lost;        /* from the download's own archive */
    char *reading;         /* "28 students from 61 Canvas files, and 1 from a folder" */
} roster;

/* Returns NULL, or a new string that says what is wrong with the folder or archive. Release it
 * either way. */
char *roster_read(roster *self, const char *path, const fw_problem_def *problem,
                  const launcher *starter);
void roster_release(roster *self);

bool came_late(const roster *self, const student *whose, const named_file *file);

/* A new list of the files that the source may use, named as seen from its folder. */
file_list files_beside(const roster *self, const student *whose, const named_file *source);
