/* What the experiments share: the failing tree, the time spent, and what has been found so far. */
#pragma once

#include "cases/random.h"
#include "stress/diagnose/diagnosis.h"

/* A tree is small, and an answer modest, if no natural limit of an array or a type lies below. */
enum { SMALL_FORKS = 20, MODEST_ANSWER = 100 };

struct diagnosis_state {
    const program_under_test *tested;
    const fw_problem_def *problem;
    const counterexample *example;
    test_file file;          /* of the example */
    const draft *tree;       /* a case that fails alone, or NULL while none is known to */
    double quick_seconds;    /* ample for a small tree, as far as we know */
    double seconds_spent;    /* the runs' own, so that a busy machine changes no finding */
    bool trusts_sanitizer;   /* it fires on the example, and not on an ordinary tree */
    bool asks_only_if_quick; /* of a tree beyond one that is known to be slow */
    random_source random;
    diagnosis *found;
    evidence *seen; /* within `found` */
};
