/* The runs of an experiment. They count against the budget, and past it they don't take place. */
#pragma once

#include "stress/diagnose/state.h"

/* These run under brief_limits. */
trial run_briefly(diagnosis_state *self, const test_file *file, uint64_t nodes);
trial run_cases_briefly(diagnosis_state *self, const case_list *cases);
probe probe_tree(diagnosis_state *self, const draft *tree);

/* Each tree alone, as many at once as there are jobs. */
void probe_each(diagnosis_state *self, const case_list *trees, probe *results);

/* Under the real limits. */
probe probe_in_full(diagnosis_state *self, const draft *tree);

/* With the sanitized build, if that is trusted: an overrun fires there, though it may do no harm.
 * Otherwise as probe_tree. */
probe probe_strictly(diagnosis_state *self, const draft *tree);

/* What a sanitizer or a traceback says of the counterexample. */
fault locate_fault(diagnosis_state *self);
