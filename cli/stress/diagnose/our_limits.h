/* Whether a failure may come from a limit of ours, and not from a mistake. */
#pragma once

#include "judge/trial.h"

bool met_file_size_limit(const trial *tried);
