/* The files of grade --output. A second run replaces what the first wrote, and nothing else. Each
 * function that can fail prints the error. */
#pragma once

#include "report/format.h"

#define NOTE_HEADING "Feedback for "

/* Makes the folder, unless that would change the download. Returns the sheet, open, or NULL. */
FILE *open_feedback(const char *output, const char *download);

/* The note for `about->student`, and the files beside it. */
bool save_feedback(const char *output, const report *about, const outcome *result);

/* Those of an earlier run, for students who are no longer in the download. */
void remove_old_notes(const char *output, const roster *students);
