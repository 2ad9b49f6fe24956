/* Looks for a small change to a failing source with which it passes:
 *
 *     outcome -> edits -> survivors -> patch */
#pragma once

#include "fix/patch.h"
#include "fix/survivors.h"
#include "stress/check/outcome.h"

#define DEFAULT_BUDGET 60.0 /* seconds */

typedef struct {
    bool is_fixed;
    bool had_trouble; /* of ours, which `words` names: nothing is known */
    edit_counts counts;
    patch patch; /* if it is fixed */
    char *words; /* lines for people: the change, or what was tried; they quote the source */
} repair;

bool is_worth_fixing(const outcome *checked);

/* `failed` is the program's outcome, with a failure. */
repair find_repair(const judge *judged, const outcome *failed, deadline *until,
                   progress_listener *progress);
void repair_release(repair *self);
