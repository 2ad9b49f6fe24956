/* Grades one student: each of their programs, of which the best counts. */
#pragma once

#include "fix/repair.h"
#include "grade/part_runs.h"
#include "grade/roster/roster.h"

typedef struct {
    const search_settings *settings;
    const roster *students;
    const plan *tests;            /* the coach's, which then decide the verdict; or NULL */
    const part_inputs *own_parts; /* which count where there are no tests; NULL without marks */
    bool looks_for_fix;
} grading_rules;

typedef struct attempt attempt;

typedef struct {
    const student *whose;
    const named_file *program; /* the one that counts; NULL if there is none */
    bool is_late;
    bool is_unusable;     /* nothing of theirs can be read: their failure, and not our trouble */
    bool was_interrupted; /* and so the rest says nothing */
    outcome result;       /* what counts; all but its warnings and its obstacle are `best`'s */
    uint64_t tests_passed;
    part_results parts;
    uint64_t contents; /* a hash of the bytes that were judged, or 0 */
    repair fix;
    attempt *best;
} graded_student;

graded_student *grade_student(const grading_rules *rules, const student *whose);
void graded_student_free(graded_student *self);

/* If enough of it would gain. */
void precompile_for_class(const grading_rules *rules);
