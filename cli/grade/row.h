/* One student's result, and the forms in which grade writes it. */
#pragma once

#include "fix/repair.h"
#include "grade/roster/roster.h"
#include "stress/report/format.h"

typedef struct {
    const student *whose;
    const char *file; /* the judged source's path within the download; "" if there is none */
    const outcome *result;
    const repair *fix; /* NULL without --fix */
} class_row;

/* The sheet, by RFC 4180. */
void put_csv_titles(FILE *out);
void put_csv_row(FILE *out, const class_row *row);

void put_json_row(const report *about, const class_row *row);

/* For the student, who doesn't have forkwalk. */
#define NOTE_HEADING "Feedback for "
text note_for(const report *about, const class_row *row);
