/* Saves a failing input, and never over anything of the user's that they could miss. */
#pragma once

#include "check/outcome.h"

/* Checks --output before any work is done, and makes the folder if several solutions need one.
 * False after printing an error. */
bool prepare_output(const stress_settings *settings, const solution *solutions, size_t count);

/* Sets result->saved_as, if need be to another place than was asked for. False after printing an
 * error. */
bool save_failure(const stress_settings *settings, const solution *solutions, size_t count,
                  outcome *result);
