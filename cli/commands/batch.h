/* Checks one solution or a class, saves the failures, and prints the reports in the order given. */
#pragma once

#include "check/outcome.h"
#include "process/launcher.h"
#include "term/status.h"

typedef struct {
    const solution *solutions;
    size_t count;

    bool is_json;
} grading;

/* Returns the highest status. If an interruption leaves a solution without a verdict, sets
 * *is_unfinished. */
exit_status check_all(const stress_settings *settings, const launcher *starter,
                      const grading *asked, bool *is_unfinished);
