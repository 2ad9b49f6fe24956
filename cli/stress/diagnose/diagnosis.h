/* A program's mistake, named by experiment: change one thing about the failing input, and see
 * whether the failure goes. A wrong diagnosis is worse than none, so each claim needs a control. */
#pragma once

#include "languages/source.h"
#include "stress/diagnose/evidence.h"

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

typedef struct {
    const char *kind;     /* as JSON spells it */
    const char *in_brief; /* for the summary of a class: "follows a wrong rule" */
    suspected_part suspected;
    /* The experiment. It says nothing unless it finds the mistake. */
    bool (*finds)(diagnosis_state *self);
    bool precedes_survey; /* it needs no runs on ordinary small trees */
} mistake;

typedef struct {
    const mistake *mistake;
    evidence seen;
    /* Lines for people; they may quote the program, so escape them. */
    char *text, *hint_text; /* the second says nothing of the right rule */
    char *formula;          /* the wrong rule that its answers follow, or NULL */
    text passing_input;     /* a near twin that it got right; its bytes are NULL if there is none */
    fault fault;            /* what a sanitizer or a traceback says of the counterexample */
} diagnosis;

typedef struct {
    const tester *program;
    /* The same program with sanitizers, or NULL. The second is quicker, and names no lines. */
    const tester *sanitized, *sanitized_quickly;
    const source_file *source; /* NULL for a command */
    bool is_confined;
} program_under_test;

/* The first of the mistakes that is found. The last one must always be. */
diagnosis first_mistake_among(const mistake *const *mistakes, const program_under_test *tested,
                              const counterexample *example);

/* Leaves only the words that say nothing of the right rule. The wrong one is too near it. */
void hide_right_rule(diagnosis *found);

void diagnosis_release(diagnosis *found);
