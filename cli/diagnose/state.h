/* What the experiments share: the failing tree, a way to try its twins, and the findings. */
#pragma once

#include "cases/random.h"
#include "diagnose/diagnose.h"
#include "diagnose/words.h"
#include "languages/fault.h"

/* A tree is small, and an answer modest, if no natural limit of an array or a type lies below. */
enum { SMALL_FORKS = 20, MODEST_ANSWER = 100 };

/* One tree, run alone. */
typedef struct {
    enum {
        PROBE_NOT_RUN, /* interrupted, or over the budget: it says nothing */
        PROBE_RIGHT,
        PROBE_MISPRINTED, /* the right number in a wrong form */
        PROBE_WRONG,      /* another number */
        PROBE_BROKEN,     /* a crash, a limit, or no number */
        PROBE_RESULTS
    } result;
    int64_t printed; /* the number, if there is one */
    size_t tokens;
    double seconds;
} probe;

enum { MOST_SURVEYED = 16 };

/* Ordinary small trees, plainly numbered: the control of most claims. */
typedef struct {
    case_list trees;
    probe probes[MOST_SURVEYED];
    size_t count[PROBE_RESULTS];
} survey;

typedef struct {
    const program_under_test *tested;
    const fw_problem_def *problem;
    const counterexample *example;
    test_file file;      /* of the example */
    const draft *tree;   /* a case that fails alone, or NULL while none is known to */
    double slow_seconds; /* of a time-out: how long that tree runs, at least */
    fault fault;         /* what a sanitizer or a traceback says of the example */
    survey survey;
    double seconds_spent; /* the runs' own, so that a busy machine changes no finding */
    random_source random;
    const problem_words *words;
    FILE *said;
    diagnosis *found;
} diagnosis_state;

/* Returns whether it has a finding, which it has then written to `said`. */
typedef bool experiment(diagnosis_state *self);

experiment finds_wrong_count, finds_wrong_format, finds_leftover, finds_other_numbering,
    finds_constant_failure, finds_smallest, finds_plain_numbering, finds_size, finds_depth,
    finds_magnitude, finds_rule;

static inline bool is_timeout(const diagnosis_state *self) {
    return self->example->trial.verdict == VERDICT_TIME_LIMIT;
}

static inline bool has_failed(probe tried) { return tried.result > PROBE_RIGHT; }

/* Whether every ordinary small tree passes. */
static inline bool survey_passes(const diagnosis_state *self) {
    return self->survey.count[PROBE_RIGHT] == self->survey.trees.count;
}

/* "129 rooms". */
phrase size_of_tree(const diagnosis_state *self, const draft *tree);

trial probe_cases(diagnosis_state *self, const case_list *cases);
probe probe_tree(diagnosis_state *self, const draft *tree);

/* Each tree alone, as many at once as there are jobs. */
void probe_each(diagnosis_state *self, const case_list *trees, probe *results);

/* Whether there is time for runs that only sharpen a finding. */
bool may_refine(const diagnosis_state *self);

/* Whether the sanitizers find the example's fault in this tree too, though it may pass. */
bool shows_same_fault(diagnosis_state *self, const draft *tree);
fault run_sanitized(diagnosis_state *self, const case_list *cases);

/* A plainly numbered tree, with few levels and modest traps. */
draft ordinary_tree(diagnosis_state *self, uint32_t forks, uint32_t most_levels);

void take_survey(diagnosis_state *self);

/* Makes the tree, which the program has got right, the diagnosis's passing input. */
void keep_twin(diagnosis_state *self, const draft *tree);

/* Adds a line to the finding. */
void say(diagnosis_state *self, const char *format, ...) FW_PRINTF(2, 3);
