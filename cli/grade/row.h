/* One student's result, and the forms in which grade writes it. */
#pragma once

#include "grade/student.h"
#include "stress/report/format.h"

typedef struct {
    const graded_student *graded;
    const student *whose;
    report_row shown;  /* its solution is named by the program's path */
    const char *label; /* the student's, with "late" if that applies */
    const char *file;  /* the program's path within the download, or "" */
    const repair *fix; /* NULL without --fix */
    uint64_t tests;    /* of the coach's; 0 without --input */
    bool is_trouble;   /* it has no verdict through no fault of theirs, so no tests were counted */
    uint64_t hundredths; /* of --points; 0 without */
    phrase mark;         /* as a number is written; empty if it has none */
} class_row;

/* Its mistake, or why it has no verdict, or its first warning. A new string, which may be empty. */
char *cause_in_one_line(const report_row *row);

/* The sheet, by RFC 4180. */
void put_csv_titles(FILE *out, bool has_tests, bool has_marks);
void put_csv_cell(FILE *out, const char *content, const char *after);
void put_csv_row(FILE *out, const class_row *row);

void put_json_row(FILE *out, const plan *inputs, const class_row *row);

/* For the student, who doesn't have forkwalk. */
#define NOTE_HEADING "Feedback for "
typedef enum { NOTE_BESIDE_FILES, NOTE_ALONE /* as a comment on a site */ } note_form;
text note_for(const class_row *row, note_form form);
