/* Saves a failing input, and never over anything of the user's that they could miss. */
#pragma once

#include "stress/report/format.h"

/* Checks --output before any work is done, and makes the folder if several solutions need one.
 * False after printing an error. */
bool prepare_output(const report *about, const char *output);

typedef struct {
    char *path;       /* a new string; NULL if it could be saved nowhere */
    bool is_as_asked; /* if not, an error has been printed */
} saved_input;

/* Where `output` can't be written, it saves the input in the current folder. */
saved_input save_failure(const report *about, const char *output, solution checked,
                         const counterexample *example);
