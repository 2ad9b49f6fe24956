/* Each student's files in the folder of grade --output. */
#pragma once

#include "report/format.h"
#include "report/output_folder.h"

#define NOTE_HEADING "Feedback for "

/* The note for `about->student`, and the files beside it. False after printing an error. */
bool save_feedback(output_folder *output, const report *about, const outcome *result);

/* Those of an earlier run, for students who are no longer in the download. */
bool set_aside_old_notes(output_folder *output, const roster *students);
