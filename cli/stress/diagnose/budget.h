/* How long the experiments may take: each run, and all of them together. */
#pragma once

#include "stress/diagnose/state.h"

/* For an input with that many nodes. Shorter than the real limits, where a hang would be costly. */
run_limits brief_limits(const diagnosis_state *self, uint64_t nodes);
run_limits sanitized_limits(const diagnosis_state *self, uint64_t nodes);

bool is_over_budget(const diagnosis_state *self);

/* Whether there is time for runs that only sharpen a finding. */
bool may_refine(const diagnosis_state *self);
