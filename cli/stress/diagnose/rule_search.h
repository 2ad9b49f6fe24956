/* Finds the wrong rule that a program's answers follow, by asking it about more trees. Another
 * mistake must not hide it: words around the numbers, or state that one case leaves to the next. */
#pragma once

#include "stress/diagnose/rule.h"
#include "stress/diagnose/state.h"

typedef struct {
    bool is_found; /* and so the rest */
    rule rule;
    size_t trees;          /* whose answers all fit it */
    bool needed_own_files; /* they fit only when each tree was a file by itself */
} rule_finding;

/* Starts from the survey. `extra` is one more tree with its answer, or NULL. */
rule_finding search_for_rule(diagnosis_state *self, const sample *extra);

/* Both formulas, and what the wrong one misses of the statement. */
void say_rule(diagnosis_state *self, const rule_finding *found);

/* For a program whose first mistake lies elsewhere. Says nothing unless a wrong rule is found. */
void look_for_wrong_rule_too(diagnosis_state *self);
