/* What a threshold suggests, when it lies at a well-known number. Each is a guess, and says so. */
#pragma once

#include "diagnose/state.h"

/* Each takes the least tree that was seen to fail, and may add a line to the finding. */
typedef void guesser(diagnosis_state *self, const draft *least_failing);

guesser guess_from_size, guess_from_depth, guess_from_magnitude;
