/* A repair in words. */
#pragma once

#include "fix/repair.h"
#include "stress/report/words.h"

/* Lines with no line end after the last, as a new string; or NULL if there is nothing to tell that
 * reader. They quote the source, so escape them. A student is told nothing about the teacher's
 * machine or flags. */
char *repair_in_words(const repair *made, const report_row *row, audience who);
