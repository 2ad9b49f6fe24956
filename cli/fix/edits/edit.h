/* The edits that may mend a source, the likeliest first. Of the problem they know only its bounds.
 */
#pragma once

#include "fix/syntax/dialect.h"
#include "fix/syntax/tree.h"
#include "stress/diagnose/diagnosis.h"

typedef struct {
    span replaced; /* in the source's text */
    char *replacement;
    const char *does; /* "changes an operator" */
    uint32_t cost;    /* lower for what the diagnosis suggests, and for what people more often do */
    uint32_t spread;  /* higher the more of the program sees the change */
    bool simplifies;  /* it drops a condition, and so wins a tie with an edit that changes one */
    bool is_global;   /* outside every function */
    size_t order;     /* settles other ties, so that the result is always the same */
} edit;

typedef struct {
    edit *item;
    size_t count;
} edit_list;

/* Where to look first. */
typedef struct {
    uint32_t parts; /* a bit for each suspected_part */
    uint32_t line;  /* that a crash names; or 0 */
} suspicion;

/* Of both mistakes, if it names two. */
suspicion suspicion_of(const diagnosis *found);

enum { MOST_EDITS = 50000 }; /* the cheapest are kept */

/* Stops at the deadline, which may be NULL. */
edit_list edits_for(span source, const dialect *words, const fw_problem_def *problem,
                    suspicion suspected, const deadline *until);
void edits_release(edit_list *edits);
