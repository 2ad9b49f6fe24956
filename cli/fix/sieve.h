/* The quick tests that an edit must pass before it is worth a whole check. */
#pragma once

#include "fix/batch.h"
#include "stress/check/outcome.h"

enum { MOST_QUICK_TESTS = 64 };

typedef struct {
    test_file file;
    run_limits limits;
    bool fails_unedited;
} quick_test;

typedef struct {
    const search_settings *settings;
    double start_up; /* seconds that the program takes on a tiny input */

    quick_test tests[MOST_QUICK_TESTS];
    size_t count;
    size_t counterexample; /* its place among them */
} sieve;

/* The counterexample, and some inputs of the plan, the cheapest first.
 */
void sieve_open(sieve *self, const search_settings *settings, const built_program *built,
                const counterexample *example);
void sieve_close(sieve *self);

/* An input on which a survivor has failed. */
void sieve_add(sieve *self, const case_list *cases);

/* How many tests it passes before one fails; SIZE_MAX if all. */
size_t sift(const sieve *self, const edit_batch *batch, size_t copy);
