/* Looks for a small change to a failing source with which it passes:
 *
 *     outcome -> edits -> survivors -> patch */
#pragma once

#include "fix/patch.h"
#include "fix/search.h"

#define DEFAULT_BUDGET 60.0 /* seconds */

enum { MOST_EDITED_LINES = 2000, MOST_EDITED_KB = 64 };

typedef enum {
    REPAIR_NOT_ASKED,
    REPAIR_FOUND,
    REPAIR_NOT_FOUND,
    REPAIR_HAD_TROUBLE, /* of ours, so nothing is known */
    /* Why none was looked for: */
    NEEDS_ANOTHER_IDEA,
    LANGUAGE_NOT_EDITED,
    NOTEBOOK_NOT_EDITED,
    TOO_LARGE_TO_EDIT,
    LACKS_SANITIZERS,
    LACKS_SANDBOX
} repair_result;

typedef struct {
    repair_result result;
    edit_counts counts;
    bool is_cut_short;              /* by the budget */
    patch patch;                    /* of a fix */
    const char *does, *second_does; /* as an edit's; the second is NULL where there is one edit */
    int trouble;                    /* an errno */
    phrase outward_name;            /* for LACKS_SANDBOX */
} repair;

static inline bool is_fixed(const repair *self) { return self->result == REPAIR_FOUND; }

/* Whether find_repair would look for one. */
bool is_worth_fixing(const launcher *starter, const outcome *checked);

/* `failed` is the program's outcome, with a failure. */
repair find_repair(judge *judged, const outcome *failed, deadline *until,
                   progress_listener *progress);
void repair_release(repair *self);
