/* Saves a failing input, and never over anything of the user's that they could miss. */
#pragma once

#include "stress/report/format.h"

/* Checks --output before any work is done, and makes the folder if several solutions need one.
 * False after printing an error. */
bool prepare_output(const report *about, const char *output);

/* Sets result->saved_as, if need be to another place than was asked for. False after printing an
 * error. */
bool save_failure(const report *about, const char *output, outcome *result);
