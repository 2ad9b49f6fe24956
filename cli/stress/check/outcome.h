/* All that stress found out about one solution. */
#pragma once

#include "judge/process_tester.h"
#include "stress/diagnose/diagnosis.h"
#include "stress/reduce/reduce.h"
#include "term/phrase.h"

/* What a solution is tried on; the same for every solution of a call. */
typedef struct {
    plan plan;
    run_limits limits;
} search_settings;

typedef struct {
    const char *name;     /* the source as given, or the command's words joined by spaces */
    char *const *command; /* NULL for a source */
} solution;

typedef enum {
    WARNING_FILE_IO,
    WARNING_LAYOUT,
    WARNING_TIME,
    WARNING_MEMORY,
    WARNING_COMPILER,
    WARNING_SANITIZER,
    WARNING_UNTIDY_INPUT,
    WARNING_BEYOND_TESTS, /* it passes the coach's tests, and fails on another input */
    WARNING_UNCHECKED     /* a check of ours could not be made */
} warning_kind;

/* As JSON spells it. */
const char *warning_name(warning_kind kind);

/* Something that a judge might still reject. */
typedef struct {
    warning_kind kind;
    char *text;
} warning;

typedef struct {
    solution solution;
    const source_file *source; /* NULL for a command, or if it could not be read */
    source_file *owned_source; /* the same, if it is released with the outcome */
    bool was_interrupted;      /* before there was a verdict */
    verdict verdict;
    char *message;  /* why it did not compile or was not run; else NULL */
    char *commands; /* lines on how a source was built and run; else NULL */

    run_totals totals;
    pass_record passes;
    uint64_t tests_passed; /* of a coach's */
    warning *warnings;
    size_t warning_count;

    bool has_failure; /* and so the rest */
    counterexample example;
    diagnosis diagnosis;
    char *saved_as; /* NULL if it could not be saved */
} outcome;

size_t count_warnings(const outcome *self, warning_kind kind);

/* "layout, time": each kind once. */
phrase warning_kinds(const outcome *self);

/* The exit status that it asks for. */
exit_status status_of(const outcome *self);

void outcome_release(outcome *self);
