/* The last word on an edited source: never a false fix. */
#pragma once

#include "stress/check/outcome.h"

/* Whether its real build passes all that stress does, on the given seed and the next, with no
 * warning that the original did not earn. If an input fails, that becomes *failing_cases. */
bool is_a_fix(const search_settings *settings, deadline *until, const source_file *edited,
              const outcome *original, case_list *failing_cases);
