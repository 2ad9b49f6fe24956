/* Whether a failure may come from a limit of ours, and not from a mistake. Only the program sees a
 * refusal, so this goes by what it said and how it ended. */
#pragma once

#include "judge/trial.h"
#include "languages/source.h"

bool met_file_size_limit(const trial *tried);

/* `source` is NULL for a command. */
bool shows_a_refusal(const trial *tried, const source_file *source);

#define SANDBOX_MAY_BE_THE_CAUSE                                                                   \
    "The sandbox may be the cause: it keeps a program to its own folder, and off the network.\n"   \
    "--no-sandbox turns it off."
