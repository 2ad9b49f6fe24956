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

static inline bool is_timeout(const diagnosis_state *self) {
    return self->example->trial.verdict == VERDICT_TIME_LIMIT;
}

static inline bool has_failed(probe tried) { return tried.result > PASS; }

/* Whether the example's fault spares ordinary small trees, though another fault may not. */
static inline bool spares_small_trees(const diagnosis_state *self) {
    return count_with_result(self->seen, PASS) && !count_with_result(self->seen, SAME_FAILURE) &&
           !count_behaving(self->seen, NOT_RUN);
}

/* These run under limits that are shorter than the real ones, where a hang would be costly. */
trial run_briefly(diagnosis_state *self, const test_file *file, uint64_t nodes);
trial run_cases_briefly(diagnosis_state *self, const case_list *cases);
probe probe_tree(diagnosis_state *self, const draft *tree);

/* Whether it fails on most ordinary small trees, yet passes a few in the form that `written` gives
 * them. They are trees of `problem`, which may be the other one. */
bool passes_only_when(diagnosis_state *self, const fw_problem_def *problem,
                      test_file (*written)(const case_list *, const fw_problem_def *));

/* Each tree alone, as many at once as there are jobs. */
void probe_each(diagnosis_state *self, const case_list *trees, probe *results);

/* Under the real limits. */
probe probe_in_full(diagnosis_state *self, const draft *tree);

/* With the sanitized build, if that is trusted: an overrun fires there, though it may do no harm.
 * Otherwise as probe_tree. */
probe probe_strictly(diagnosis_state *self, const draft *tree);

fault locate_fault(diagnosis_state *self);

/* Whether there is time for runs that only sharpen a finding. */
bool may_refine(const diagnosis_state *self);

/* A plainly numbered tree, with few levels and modest traps. */
draft ordinary_tree(diagnosis_state *self, uint32_t forks, uint32_t most_levels);

void take_survey(diagnosis_state *self);

/* Replaces the observation, with a copy of the tree. */
void observe(observation *kept, const draft *tree, probe tried);
