/* What the whole check has shown of a source that fails: all that a search needs to start. */
#pragma once

#include "fix/edits/edit.h"
#include "fix/quick_tests.h"
#include "stress/check/outcome.h"

typedef struct {
    sifter sifter;
    test_list sieve; /* which the search takes over */
    reply alone;     /* the source's, to the sieve's first test */
    suspicion suspected;
    bool names_two_mistakes;
    rule_finding wrong_rule;
} starting_point;

starting_point start_from(judge *judged, const outcome *failed);

typedef struct {
    enum { STILL_FAILS, PASSES_ONE_SEED, GIVES_NO_START } kind;
    starting_point start; /* if it still fails */
} second_diagnosis;

/* Puts an edited source through the whole check. */
second_diagnosis diagnose_again(const search_settings *settings, const source_file *edited,
                                deadline *until);
