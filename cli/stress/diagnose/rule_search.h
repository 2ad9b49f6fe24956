/* Finds the wrong rule that a program's answers follow, by asking it about more trees. Another
 * mistake must not hide it: words around the numbers, or state that one case leaves to the next. */
#pragma once

#include "stress/diagnose/state.h"

/* Starts from the survey. `extra` is one more tree with its answer, or NULL. */
rule_finding search_for_rule(diagnosis_state *self, const sample *extra);

/* For a program whose first mistake lies elsewhere. */
void look_for_wrong_rule_too(diagnosis_state *self);
