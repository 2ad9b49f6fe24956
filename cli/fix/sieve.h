/* The quick tests that an edit must pass before it is worth a whole check. */
#pragma once

#include "fix/batch.h"
#include "stress/check/outcome.h"

enum { MOST_QUICK_TESTS = 64 };

typedef struct {
    test_file file;
    uint64_t nodes;
    double unedited_seconds; /* of the first test; 0 if that gave no measure */
    bool fails_unedited;
} quick_test;

typedef struct {
    const search_settings *settings;
    const launcher *launcher;
    const built_program *unedited;
    bool is_too_slow; /* its failure, which most edits will share */
    double start_up;  /* seconds that the program takes on the first test */
    bool is_warm;     /* the copies share a runtime that has already started */
    /* An overrun may do no harm in a batch, and then only the sanitizers tell a fix from luck. */
    bool is_sanitized;
    bool writes_a_file; /* instead of printing, so each copy needs a run of its own */

    quick_test tests[MOST_QUICK_TESTS];
    size_t count;
    deadline *until;
    size_t counterexample; /* its place among them */
} sieve;

/* The counterexample, and some inputs of the plan, the cheapest first. */
void sieve_open(sieve *self, const search_settings *settings, const built_program *built,
                const outcome *failed);
void sieve_close(sieve *self);

/* An input on which a survivor has failed. */
void sieve_add(sieve *self, const case_list *cases);

/* Settles the state of each copy that waits, unless the launcher stops first. Each goes on from the
 * tests that it has passed. It may put the pointers in another order. */
void sift(const sieve *self, edited_copy **copies, size_t count);

typedef enum {
    BATCH_IS_FAITHFUL,
    BATCH_MAY_DIFFER, /* as undefined behaviour does, so a fix may yet be found in one */
    BATCH_CANNOT_RUN_IT
} batch_fidelity;

/* Whether the unedited source behaves in a batch as it does alone. If not, no edit would. */
batch_fidelity try_unedited_in_a_batch(const sieve *self);
