/* Whether the sandbox has refused something. The supervisor sees some refusals, in a run that
 * it watches. The rest only the program sees, so those go by what it said. */
#pragma once

#include "process/run.h"
#include "term/span.h"

/* The first line that speaks of a refusal, in any language's words; or an empty one. */
span line_of_refusal(span said);

bool shows_a_refusal(const run_record *run);
