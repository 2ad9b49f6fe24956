/* All that stress found out about one solution. It is made once, and only read from then on. */
#pragma once

#include "judge/judge.h"
#include "judge/warning.h"
#include "stress/diagnose/diagnosis.h"

typedef struct {
    const char *name;     /* the source as given, or the command's words joined by spaces */
    char *const *command; /* NULL for a source */
} solution;

typedef struct {
    counterexample example;
    diagnosis diagnosis;
} explained_failure;

typedef struct {
    const source_file *source; /* NULL for a command, or if it could not be read */
    verdict verdict;
    obstacle obstacle;
    explained_failure *failure; /* NULL if no input failed */
    char *commands;             /* lines on how a source was built and run; else NULL */
    run_shortcuts shortcuts;    /* that its runs could take */
    run_totals totals;
    pass_record passes;
    warning_list warnings;
} outcome;

/* For a source that can't be read. Takes over the reason. */
outcome outcome_of_unreadable(char *reason);

static inline bool was_interrupted(const outcome *self) {
    return self->obstacle.kind == WAS_INTERRUPTED;
}

/* The exit status that a verdict asks for. */
exit_status status_of(verdict given);

/* The source stays the caller's. */
void outcome_release(const outcome *self);
