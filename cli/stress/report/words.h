/* The parts of an outcome in words, which every format shares. Each result is a new string that may
 * quote the program, so escape it. */
#pragma once

#include "stress/check/outcome.h"
#include "stress/diagnose/audience.h"

/* One solution, as a report sees it. */
typedef struct {
    const fw_problem_def *problem;
    solution solution;
    const outcome *result;
    const char *saved_as; /* where its failing input is; NULL if it has not been saved */
    bool offers_fix;
    uint64_t tests_passed; /* of a coach's */
    const char *mark;      /* empty if it has none; NULL where there are no marks */
} report_row;

/* NULL if there is no failure. */
char *mistake_in_words(const report_row *row, audience who);

/* Why it did not compile or was not run; or why it fails with no failure to show. Else NULL. */
char *message_in_words(const report_row *row, audience who);

char *warning_in_words(const report_row *row, const warning *given);

/* For --verbose: how a source was built and run, and where the time went. */
void put_workings(FILE *out, const outcome *result);

/* "layout, time": each kind once. */
phrase warning_kinds(const warning_list *warnings);
