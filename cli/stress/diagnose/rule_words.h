#pragma once

#include "stress/diagnose/sentences.h"

/* Both formulas, if the reader may see them, and what the wrong one misses of the statement. */
void say_rule(const telling *self);
