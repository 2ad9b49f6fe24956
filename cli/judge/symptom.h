/* What makes two failures the same: for shrinking, for the diagnosis, and for fix's control. */
#pragma once

#include "judge/trial.h"

typedef struct {
    verdict verdict;
    /* Only of a run-time error: */
    int signal_number, exit_status;
    phrase crash; /* Python and Java end every crash with the same status */
} symptom;

symptom symptom_of(const trial *tried);

bool is_same_symptom(const symptom *one, const symptom *other);

/* By the kind of exception and the first word of its message. A word with a digit in it, and all
 * the rest, may tell of one input or of one copy. */
bool is_same_crash(const char *one, const char *other);
