/* The search for one edit. Edits are sifted in rounds, the cheapest first and a batch a job. A
 * round's survivors then get the whole check, one at a time, with every job. */
#pragma once

#include "fix/edits/edit.h"
#include "fix/sieve.h"

enum { MOST_PARTIAL_FIXES = 3 };

/* An edit that mends the counterexample, and fails later where the source failed too. */
typedef struct {
    size_t edit, tests_passed;
} partial_fix;

typedef struct {
    uint64_t made, tried;
    uint64_t not_built; /* of those tried */
    uint64_t lost;      /* by their batch, so that each needs a build of its own */
    double sifting_seconds;
} edit_counts;

typedef struct {
    /* Set by the caller: */
    const search_settings *settings;
    const built_program *built;       /* from the source to edit */
    const outcome *failed, *original; /* of that source, and of the user's own */
    deadline *until;
    double time_to_extend;       /* from then on, having a partial fix ends the search */
    progress_listener *progress; /* or NULL */
    edit_counts *counts;         /* which it adds to */

    text editable;
    edit_list edits;
    size_t fix;                                    /* SIZE_MAX if no edit is one */
    partial_fix partial_fixes[MOST_PARTIAL_FIXES]; /* the best first */
    size_t partial_fix_count;
} edit_search;

void search_edits(edit_search *self);
void edit_search_release(edit_search *self);

source_file edited_source(const edit_search *self, size_t index);
