/* How the budget is spent: on single edits, then on pairs of leads, and then on a second search
 * from each of the best leads. */
#pragma once

#include "fix/search.h"

typedef struct {
    enum { FOUND_NOTHING, FOUND_FIX, FOUND_HALF_A_FIX } result;
    source_file edited;
    const char *does, *second_does; /* the second is NULL where one edit is made */
    const mistake *mended, *left;   /* by half a fix */
    bool is_cut_short;              /* edits were left untried */
} found_edits;

found_edits find_edits(repair_task *task, judge *judged);
