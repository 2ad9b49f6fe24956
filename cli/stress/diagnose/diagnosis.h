/* A program's mistake, named by experiment: change one thing about the failing input, and see
 * whether the failure goes. A wrong diagnosis is worse than none, so each claim needs a control. */
#pragma once

#include "languages/file_use.h"
#include "languages/source.h"
#include "stress/diagnose/evidence.h"
#include "stress/diagnose/rule.h"

/* Where in a source such a mistake usually is. */
typedef enum {
    SUSPECT_ANYTHING,
    SUSPECT_FORMULA,
    SUSPECT_CHECKS,
    SUSPECT_READING,
    SUSPECT_PRINTING,
    SUSPECT_CASE_LOOP,
    SUSPECT_RESETS,
    SUSPECT_LIMITS,
    SUSPECT_THE_IDEA /* no small edit will help */
} suspected_part;

typedef struct diagnosis_state diagnosis_state;
typedef struct telling telling;

typedef struct {
    const char *kind;     /* as JSON spells it */
    const char *in_brief; /* for the summary of a class: "follows a wrong rule" */
    suspected_part suspected;
    bool (*finds)(diagnosis_state *self); /* the experiment */
    void (*tell)(const telling *self);    /* its words, which only a report asks for */
    bool precedes_survey;                 /* it needs no runs on ordinary small trees */
    /* What it means for a mark: */
    bool answers_nothing; /* so there is none */
    bool is_only_in_form; /* the numbers may be right */
} mistake;

typedef struct {
    bool is_found; /* and so the rest */
    rule rule;
    size_t trees;          /* whose answers all fit it */
    bool needed_own_files; /* they fit only when each tree was a file by itself */
} rule_finding;

/* One that is shown beside the first. */
typedef enum {
    NO_SECOND_MISTAKE,
    ALSO_WRONG_RULE,
    ALSO_WRONG_FORMAT,
    ALSO_TOO_FEW_ANSWERS,
    ALSO_LEFTOVER_STATE
} second_mistake;

/* What the experiment of one mistake has seen. Those of the others are all zeros. */
typedef struct {
    bool reads_past_the_end;
    size_t answers_before_hang; /* the right ones that it printed for a very long file */
    file_use opened;            /* its name points into the source */
    size_t renumbering;         /* which mends the tree, as a row of numbering.c's table */
    double seconds_with_no_traps;
    bool is_slow_by_cases; /* a time-out of many cases, of which each one tried is quick */
} particulars;

typedef struct {
    const mistake *mistake;
    second_mistake second;
    evidence seen;
    particulars noted;
    rule_finding wrong_rule;
    draft failing_tree; /* a case that fails alone; or all zeros, if none is known to */
    fault fault;        /* what a sanitizer or a traceback says of the counterexample */
} diagnosis;

typedef struct {
    const tester *program;
    /* The same program with sanitizers, or NULL. The second is quicker, and names no lines. */
    const tester *sanitized, *sanitized_quickly;
    const source_file *source; /* NULL for a command */
} program_under_test;

/* The first of the mistakes that is found. The last one must always be. */
diagnosis first_mistake_among(const mistake *const *mistakes, const program_under_test *tested,
                              const counterexample *example);

/* The text of a near twin that it got right. Its bytes are NULL if there is none. */
text passing_input_of(const diagnosis *found, const fw_problem_def *problem);

void diagnosis_release(diagnosis *found);
