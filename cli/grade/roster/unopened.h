/* What a student handed in that could hold a program, and was not opened. */
#pragma once

#include "grade/roster/roster.h"

/* "'report.pdf', 'hw.zip' (it is locked with a password) and online text", as a new string; or
 * NULL. */
char *list_unopened(const student *whose);

/* Whether a source or an archive is among the entries that could not be unpacked. */
bool has_lost_a_program(const student *whose);
