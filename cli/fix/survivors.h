/* The search for one edit. Edits are built a batch a job, and sifted in the order of their cost;
 * sifting pauses at each survivor, so that its whole check has every job. */
#pragma once

#include "fix/edits/edit.h"
#include "fix/sieve.h"

enum { MOST_PARTIAL_FIXES = 3 };

/* An edit that mends the counterexample, and fails later where the source failed too. */
typedef struct {
    size_t edit, tests_passed;
} partial_fix;

typedef struct {
    /* Set by the caller: */
    const search_settings *settings;
    const built_program *built;       /* from the source to edit */
    const outcome *failed, *original; /* of that source, and of the user's own */
    double time_to_extend;            /* from then on, having a partial fix ends the search */
    progress_listener *progress;      /* or NULL */

    text editable;
    edit_list edits;
    size_t tried, fix;                             /* the second is SIZE_MAX if no edit is one */
    partial_fix partial_fixes[MOST_PARTIAL_FIXES]; /* the best first */
    size_t partial_fix_count;
} edit_search;

void search_edits(edit_search *self);
void edit_search_release(edit_search *self);

source_file edited_source(const edit_search *self, size_t index);
