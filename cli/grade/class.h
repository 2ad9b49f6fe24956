/* Grades a whole class side by side, and writes each student's row and note in turn. */
#pragma once

#include "grade/output_folder.h"
#include "grade/student.h"

typedef enum { CLASS_AS_TEXT, CLASS_AS_CSV, CLASS_AS_JSON } class_format;

typedef struct {
    grading_rules rules;
    const char *download;  /* as the user gave it */
    output_folder *output; /* or NULL */
    uint64_t hundredths;   /* of the points for a pass; 0 without --points */
    class_format format;   /* of standard output */
} class_request;

typedef struct {
    exit_status status;
    size_t rows; /* fewer than the students, if it was interrupted or could not write */
    bool wrote_for_moodle;
} class_result;

class_result grade_class(const class_request *asked);
