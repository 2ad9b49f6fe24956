/* The formats of a report, each in a file of its own. */
#pragma once

#include "stress/check/outcome.h"
#include "stress/diagnose/audience.h"

/* What the user asked of a report. */
typedef struct {
    const char *own_name; /* forkwalk, as the user called it */
    const char
        *replay_flags; /* the limits that were given, as shell words with a space before each */
    bool is_verbose;
    audience who;
    bool (*can_fix)(const language *written_in); /* whether fix may be offered; or NULL */
} report_options;

typedef struct {
    FILE *out;
    const plan *inputs;
    report_options options;
    const solution *solutions;
    size_t count;
    bool is_of_students; /* the solutions' names are theirs, and nothing else says why one was not
                            run */
    uint64_t tests;      /* of a coach's; 0 if there are none */
    void *kept;          /* by the format, from `begin` to `end` */
} report;

typedef struct {
    void (*begin)(report *self); /* or NULL */
    void (*row)(report *self, const outcome *result);
    void (*end)(report *self); /* or NULL */
} report_format;

/* The whole story of one solution; a line for each of many; one object a line. */
extern const report_format text_report, table_report, json_report;

/* Of an outcome with a failure, as diagnosis_in_words. */
char *mistake_in_words(const fw_problem_def *problem, const outcome *result, audience who);

/* The part of the text report for a failing input. */
void put_failure(const report *self, const outcome *result);

/* Of those, the verdict, the mistake, the input and the outputs. */
void put_failure_for_student(const report *self, const outcome *result);

/* The keys of an object from "solution" on, each after a comma. */
void put_json_outcome(FILE *out, const plan *inputs, const outcome *result, audience who);

/* The value of "diagnosis"; null if there is none. */
void put_json_diagnosis(FILE *out, const fw_problem_def *problem, const outcome *result,
                        audience who);
