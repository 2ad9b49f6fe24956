/* What the experiments share: the failing tree, a way to try its twins, and the evidence. */
#pragma once

#include "cases/random.h"
#include "stress/diagnose/diagnosis.h"
#include "stress/diagnose/words.h"

/* A tree is small, and an answer modest, if no natural limit of an array or a type lies below. */
enum { SMALL_FORKS = 20, MODEST_ANSWER = 100 };

/* The two wordings of a diagnosis. */
typedef enum { IN_FULL, AS_HINTS, WORDINGS } wording;

struct diagnosis_state {
    const program_under_test *tested;
    const fw_problem_def *problem;
    const problem_words *words;
    const counterexample *example;
    test_file file;        /* of the example */
    const draft *tree;     /* a case that fails alone, or NULL while none is known to */
    double quick_seconds;  /* ample for a small tree, as far as we know */
    double seconds_spent;  /* the runs' own, so that a busy machine changes no finding */
    const fault *fault;    /* what a sanitizer or a traceback says of the example */
    bool trusts_sanitizer; /* it fires on the example, and not on an ordinary tree */
    random_source random;
    evidence *seen;
    FILE *said[WORDINGS];
    char *formula;         /* a new string, for the diagnosis; or NULL */
    bool is_slow_by_cases; /* a time-out of many cases, of which each one tried is quick */
    bool has_two_mistakes; /* and both have been named */
    bool reaches_outside;  /* it names a file outside its own folder */
};
