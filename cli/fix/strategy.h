/* How the budget is spent. Three kinds of work take turns, each with its share of the time: trying
 * single edits; scoring those as leads, which are then tried in pairs; and searching on from the
 * best leads. */
#pragma once

#include "fix/search.h"

typedef struct {
    bool is_found; /* and so the next three */
    source_file edited;
    const char *does, *second_does; /* the second is NULL where one edit is made */
    bool is_cut_short;              /* edits were left untried */
} found_edits;

found_edits find_edits(repair_task *task, const source_file *source, const starting_point *start);
