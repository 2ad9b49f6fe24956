/* The formats of a report, each in a file of its own. */
#pragma once

#include "stress/report/words.h"

/* What the user asked of a report. */
typedef struct {
    const char *own_name;     /* forkwalk, as the user called it */
    const char *replay_flags; /* the limits that were given, as shell words after a space each */
    bool is_verbose;
    audience who;
} report_options;

typedef struct {
    FILE *out;
    const plan *inputs;
    report_options options;
    const solution *solutions;
    size_t count;
    bool is_of_students; /* the solutions' names are then theirs */
    bool has_marks;
    uint64_t tests; /* of a coach's; 0 if there are none */
    void *kept;     /* by the format, from `begin` to `end` */
} report;

typedef struct {
    void (*begin)(report *self); /* or NULL */
    void (*row)(report *self, const report_row *row);
    void (*end)(report *self); /* or NULL */
} report_format;

/* The whole story of one solution; a line for each of many; one object a line. */
extern const report_format text_report, table_report, json_report;

/* The part of the text report for a failing input. */
void put_failure(const report *self, const report_row *row);

/* Of that, the verdict, the mistake, the input and the outputs. `has_file` if they also get
 * the input as failure.in. */
void put_failure_for_student(FILE *out, const report_row *row, audience who, bool has_file);

/* The keys of an object from "solution" on, each after a comma. */
void put_json_outcome(FILE *out, const plan *inputs, const report_row *row, audience who);

/* The value of "diagnosis"; null if there is none. */
void put_json_diagnosis(FILE *out, const report_row *row, audience who);
