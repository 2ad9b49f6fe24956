/* Each student's files in the folder of grade --output. */
#pragma once

#include "grade/output_folder.h"
#include "grade/row.h"

/* The row's note, and the files beside it. False after printing an error. */
bool save_feedback(output_folder *output, const class_row *row);

/* Those of an earlier run, for students who are no longer in the download. */
bool set_aside_old_notes(output_folder *output, const roster *students);
