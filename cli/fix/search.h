/* The search for one edit of one source. Edits are sifted in rounds, the cheapest first. A round's
 * survivors then get the whole check, one at a time. */
#pragma once

#include "fix/control.h"
#include "fix/edits/edit.h"
#include "fix/quick_tests.h"
#include "stress/check/outcome.h"

typedef struct {
    uint64_t made, tried;
    uint64_t not_built; /* of those tried */
    uint64_t lost;      /* by their batch, so that each needs a build of its own */
    double sifting_seconds;
} edit_counts;

/* What all the searches for one repair share. */
typedef struct {
    const search_settings *settings;
    const outcome *original;
    deadline *until;
    progress_listener *progress; /* or NULL */
    edit_counts counts;
} repair_task;

typedef struct {
    copy_state state;
    size_t tests_passed; /* of the sieve; one more than it has, if only the whole check failed */
    double first_credit; /* on the sieve's first test */
    bool was_checked_alone;
} edit_result;

#define NO_EDIT SIZE_MAX

typedef struct {
    repair_task *task;
    const source_file *source;
    text editable;
    edit_list edits;
    edit_result *results; /* by edit */
    size_t sifted;        /* how many edits, from the first */
    size_t round_size;

    sifter sifter;
    test_list sieve;
    reply alone; /* the source's, to the sieve's first test */
    batch_fidelity fidelity;

    size_t fix; /* or NO_EDIT */
} edit_search;

/* For a source that has been through `check`, and failed. Both must outlive the search. */
edit_search *search_diagnosed(repair_task *task, judge *judged, const outcome *failed);

/* For a source like that of `like`, which fails on that test. It must outlive the search. */
edit_search *search_like(const edit_search *like, const source_file *source,
                         const quick_test *failing, suspicion suspected);

/* Among these edits of the source of `like`, which it takes over. */
edit_search *search_among(const edit_search *like, edit_list edits);

bool has_rounds_left(const edit_search *self);
void search_round(edit_search *self);
void search_close(edit_search *self);

source_file edited_source(const edit_search *self, size_t index);

/* The same, ready to be sifted. */
edited_copy copy_to_sift(const edit_search *self, size_t index);

bool mends_failing_input(const edit_search *self, size_t index);

/* How many copies of its source one call of `sift` should be given at most. */
size_t largest_round(const edit_search *self);
