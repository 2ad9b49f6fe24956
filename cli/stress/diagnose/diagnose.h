/* Names a program's mistake by experiment: change one thing about the failing input, and see
 * whether the failure goes. A wrong diagnosis is worse than none, so each claim needs a control. */
#pragma once

#include "stress/diagnose/evidence.h"

typedef enum {
    DIAGNOSIS_UNKNOWN,
    DIAGNOSIS_ALWAYS,
    DIAGNOSIS_FORMAT,
    DIAGNOSIS_CASES,
    DIAGNOSIS_RULE,
    DIAGNOSIS_LEFTOVER,
    DIAGNOSIS_NUMBERING,
    DIAGNOSIS_SMALLEST,
    DIAGNOSIS_SIZE,
    DIAGNOSIS_DEPTH,
    DIAGNOSIS_MAGNITUDE
} diagnosis_kind;

typedef struct {
    diagnosis_kind kind;
    evidence seen;
    /* Lines for people; they may quote the program, so escape them. */
    char *text, *hint_text; /* the second says nothing of the right rule */
    char *formula;          /* the wrong rule that its answers follow, or NULL */
    text passing_input;     /* a near twin that it got right; its bytes are NULL if there is none */
    uint32_t line;          /* of the source, or 0 */
} diagnosis;

typedef struct {
    const tester *program;
    /* The same program with sanitizers, or NULL. The second is quicker, and names no lines. */
    const tester *sanitized, *sanitized_quickly;
    const source_file *source; /* NULL for a command */
    bool is_confined;
} program_under_test;

diagnosis diagnose(const program_under_test *examined, const counterexample *example);

/* Leaves only the words that say nothing of the right rule. The wrong one is too near it. */
void hide_right_rule(diagnosis *found);

/* As JSON spells it. */
const char *diagnosis_kind_name(diagnosis_kind kind);

void diagnosis_release(diagnosis *found);
