/* The formats of a report, each in a file of its own. */
#pragma once

#include "check/outcome.h"
#include "repair/repair.h"
#include "roster/roster.h"

typedef struct {
    FILE *out;
    const stress_settings *settings;
    const solution *solutions;
    size_t count;
    bool is_verbose;
    const student *student; /* in grade: whose row it is, while `solutions` have their labels */
    const repair *fix;      /* with grade --fix: that student's; else NULL */
    size_t folder_length;   /* in grade: of the download's path, with its slash */
    void *kept;             /* by the format, from `begin` to `end` */
} report;

typedef struct {
    void (*begin)(report *self); /* or NULL */
    void (*row)(report *self, const outcome *result);
    void (*end)(report *self); /* or NULL */
} report_format;

/* The whole story of one solution; a line for each of many; one object a line. */
extern const report_format text_report, table_report, json_report;

/* For grade: a sheet; who shares each mistake; a note for one student. */
extern const report_format csv_report, summary_report, note_report;

/* The part of the text report for a failing input. */
void put_failure(const report *self, const outcome *result);

/* Of those, the verdict, the mistake, the input and the outputs. */
void put_failure_for_student(const report *self, const outcome *result);

/* A value of JSON that fix shares; null if there is none. */
void put_json_diagnosis(FILE *out, const outcome *result);
