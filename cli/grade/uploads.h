/* The marks, as the files that Moodle and Canvas import. To both, an empty cell can erase what is
 * there, so a student with no mark gets no row. */
#pragma once

#include "grade/output_folder.h"
#include "grade/row.h"

enum { MOODLE, CANVAS, SITES_WITH_UPLOADS };

typedef struct {
    bool is_wanted; /* the download has a student from its site */
    string_list rows;
} upload;

/* Starts as all zeros. */
typedef struct {
    upload for_site[SITES_WITH_UPLOADS];
    string_list left_out; /* who, and why */
} upload_set;

void uploads_add(upload_set *self, const class_row *row);

/* Says what it wrote, and whom it left out. The files of an earlier run are set aside, even where
 * no new one is wanted: their marks would not be those of the new sheet. */
bool uploads_save(const upload_set *self, output_folder *output, const fw_problem_def *problem);

void uploads_release(upload_set *self);

/* With no date in a row, Moodle takes any record that it has for a newer one, even an empty one. */
void say_how_to_upload_to_moodle(void);
