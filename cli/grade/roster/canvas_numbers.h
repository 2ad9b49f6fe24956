/* Canvas's names are only a name and two numbers, and so are many that students choose, such as
 * hw_1_20261001_ana.py. These tell the two apart. Each takes all the names of a download as read by
 * one of Canvas's layouts, with no site where a name does not fit. */
#pragma once

#include "grade/roster/sites.h"

/* They are more like an exercise's number, a year or a date. */
bool has_doubtful_numbers(const entry *read);

/* Takes the site from the names whose numbers can't be Canvas's. */
void drop_impossible_numbers(entry *entries, size_t count);

/* One of the names, if they may as well be those of loose files, a student each; else NULL. */
const entry *may_be_loose_files(const entry *entries, size_t count);
