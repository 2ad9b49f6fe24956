/* What to teach next: how many passed, and who shares each mistake, the commonest first. */
#pragma once

#include "grade/row.h"

typedef struct {
    phrase shared;
    const char **who;
    size_t count;
} student_group;

/* Starts as all zeros. */
typedef struct {
    student_group *groups;
    size_t group_count, judged, passed;
} class_summary;

void summary_add(class_summary *self, const class_row *row);
void put_summary(FILE *out, class_summary *self);
void summary_release(class_summary *self);
