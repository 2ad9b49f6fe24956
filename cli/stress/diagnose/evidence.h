/* What the experiments saw, as values. Every sentence of a diagnosis is made from these afterwards,
 * so a test can check each count, threshold and twin against the program itself. */
#pragma once

#include "languages/file_use.h"
#include "stress/diagnose/rule.h"
#include "stress/diagnose/words.h"
#include "stress/reduce/reduce.h"

typedef enum {
    NOT_RUN,       /* interrupted, or over the budget */
    STOPPED_EARLY, /* by a limit of ours that is shorter than the real one */
    RIGHT,
    MISPRINTED, /* the right number in a wrong form */
    WRONG_NUMBER,
    NO_NUMBER,
    CRASHED,
    TIMED_OUT,
    OVER_MEMORY,
    OVER_OUTPUT,
    SANITIZER_FIRED,
    BEHAVIOURS
} behaviour;

/* One run of an experiment. */
typedef struct {
    behaviour behaviour;
    enum {
        NO_EVIDENCE,
        PASS,
        SAME_FAILURE,
        OTHER_FAILURE
    } result;        /* beside the counterexample's */
    int64_t printed; /* the number, if there is one */
    size_t tokens;
    double seconds;
} probe;

typedef struct {
    draft tree; /* all zeros if there is no such observation */
    probe probe;
} observation;

enum { MOST_SURVEYED = 16 };

typedef struct {
    /* The survey: ordinary small trees, plainly numbered, which are the control of most claims. */
    case_list small_trees;
    probe on_small[MOST_SURVEYED + 1]; /* the counterexample may join them, plainly numbered */

    observation twin;  /* the nearest tree that it gets right */
    observation other; /* a tree on which it fails in another way */

    /* Of a size, a depth or a magnitude: */
    observation beyond;      /* the least twin that fails */
    observation right_again; /* a larger one that passes, against there being a threshold */
    observation shallow;     /* as large, to tell size from depth */
    bool is_threshold;       /* the twin and `beyond` are neighbours, and both sides agree */

    renumbering_kind renumbered;
    size_t answers_printed, spoilt_case;
    bool takes_final_zero, is_slow_by_cases, reads_past_end;
    bool may_be_refused; /* by the sandbox */
    token other_file;    /* its text points into the source */

    size_t trees_fitted; /* 0 if no rule was found */
    rule fitted;
    struct {
        bool is_known; /* it is right on each side of the root alone */
        uint64_t side[2], traps, answer;
        int64_t printed;
    } wrong_step;

    fault fault; /* what a sanitizer or a traceback says of the counterexample */
} evidence;

/* How many of the survey's trees. */
size_t count_behaving(const evidence *seen, behaviour wanted);
size_t count_with_result(const evidence *seen, uint32_t result);

behaviour behaviour_of(const trial *tried, const text *expected);
