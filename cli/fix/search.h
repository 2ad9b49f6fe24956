/* The search for one edit of one source. Edits are sifted in rounds, the cheapest first. A round's
 * survivors then get the whole check, one at a time. */
#pragma once

#include "fix/control.h"
#include "fix/start.h"

typedef struct {
    uint64_t made, tried;
    uint64_t not_built; /* of those tried */
    uint64_t lost;      /* by their batch, so that each needs a build of its own */
    double sifting_seconds;
} edit_counts;

/* All the ways in which a search builds and runs a source, so that a test can give fakes. */
typedef struct {
    void (*sift)(const sifter *about, const quick_test *tests, size_t test_count,
                 edited_copy *copies, size_t count);
    bool (*is_a_fix)(const search_settings *settings, deadline *until, const source_file *edited,
                     const outcome *original, case_list *failing_cases);
    second_diagnosis (*diagnose_again)(const search_settings *settings, const source_file *edited,
                                       deadline *until);
} source_tester;

/* What all the searches for one repair share. */
typedef struct {
    const search_settings *settings;
    const outcome *original;
    source_tester tester;
    deadline *until;             /* whose clock is the only one that they read */
    progress_listener *progress; /* or NULL */
    edit_counts counts;
} repair_task;

typedef struct {
    copy_state state;
    size_t tests_passed; /* of the sieve */
    double first_credit; /* on the sieve's first test */
    bool was_checked_alone;
    const quick_test *failed_check_on; /* the input that this added to the sieve; or NULL */
} edit_result;

#define NO_EDIT SIZE_MAX

typedef struct {
    repair_task *task;
    const source_file *source;
    text editable; /* into which its edits point */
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

/* The source must outlive the search. */
edit_search *search_from(repair_task *task, const source_file *source, const starting_point *start);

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
