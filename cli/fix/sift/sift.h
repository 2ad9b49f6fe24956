/* Runs many edited copies of a source on a few quick tests, as batches: starting a compiler or a
 * runtime costs more than any one copy does. It only sorts the copies out. One that is left is
 * built again as a judge would. */
#pragma once

#include "judge/judge.h"

typedef struct {
    test_file file;
    uint64_t nodes;
    double least_credit; /* with which a copy goes on to the next test */
} quick_test;

#define FULL_CREDIT 1.0

/* What one copy did on one test. */
typedef struct {
    bool has_ended_well;
    double credit;        /* FULL_CREDIT if it is right, and otherwise more the nearer it came */
    uint64_t fingerprint; /* of the tokens that it printed */
    phrase crash;         /* the cause that its language named, if any */
} reply;

reply reply_of(const test_file *file, span output, bool has_ended_well);

/* Of all the replies so far, and then this one. */
uint64_t fingerprint_with(uint64_t so_far, const reply *next);

typedef enum {
    COPY_WAITS,
    COPY_DOES_NOT_BUILD,
    COPY_LOST, /* no batch could hold it, so nothing is known */
    COPY_FAILS,
    COPY_SURVIVES
} copy_state;

typedef struct {
    source_file source;
    bool is_global; /* its edit is outside every function */
    copy_state state;
    size_t tests_passed;
    reply first_reply;
    uint64_t right_tests; /* a bit for each */
    double credit;        /* the sum of its replies' */
    uint64_t fingerprint; /* of them all */
} edited_copy;

/* What is known of the source that the copies are made from. */
typedef struct {
    const search_settings *settings;
    deadline *until;
    run_shortcuts shortcuts;
    const standard *standard; /* as its build has it */
    double start_up;          /* seconds that it takes on a tiny input; 0 if that is not known */
    bool is_too_slow;         /* its failure, which most copies will share */
    /* An overrun may do no harm in a batch, and then only the sanitizers tell a fix from luck. */
    bool is_sanitized;
    bool writes_a_file; /* instead of printing, so each copy needs a run of its own */
} sifter;

/* Settles the state of each copy that waits, with every job, unless the deadline comes first. Each
 * goes on from the tests that it has passed. */
void sift(const sifter *self, const quick_test *tests, size_t test_count, edited_copy *copies,
          size_t count);
