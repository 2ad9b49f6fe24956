/* Looks for the numbers in an output that a judge has rejected. */
#pragma once

#include "term/memory.h"

#include <stdbool.h>

/* Whether there is any number, however it is dressed: "Case 1: 5.0" ends with 5. */
bool last_number(const text *output, double *number);

/* Whether the expected numbers are all there, in order, in some wrong form. */
bool has_right_numbers(const text *expected, const text *output);

bool has_only_whole_numbers(const text *output);

/* Whether the tokens of `part` are among those of `whole`, in order. */
bool is_among(const text *part, const text *whole);
