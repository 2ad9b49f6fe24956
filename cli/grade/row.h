/* One student's result, and the forms in which grade writes it. */
#pragma once

#include "fix/repair.h"
#include "grade/roster/roster.h"
#include "stress/report/format.h"

typedef struct {
    const fw_problem_def *problem;
    const student *whose;
    const named_file *source; /* the program that counts; NULL if there is none */
    const char *file;         /* its path within the download, or "" */
    const outcome *result;
    const repair *fix; /* NULL without --fix */
    uint64_t tests;    /* of the coach's; 0 without --input */
    bool is_trouble;   /* of ours kept it from being judged, so no tests were counted */
    uint64_t contents; /* a hash of the bytes that were judged, or 0 */
} class_row;

/* The sheet, by RFC 4180. */
void put_csv_titles(FILE *out, bool has_tests);
void put_csv_row(FILE *out, const class_row *row);

void put_json_row(const report *about, const class_row *row);

/* For the student, who doesn't have forkwalk. */
#define NOTE_HEADING "Feedback for "
text note_for(const report *about, const class_row *row);
