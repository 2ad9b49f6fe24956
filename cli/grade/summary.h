/* What to teach next: how many passed, and who shares each mistake, the commonest first. Then
 * who has no mark, and who handed in the same bytes. */
#pragma once

#include "grade/row.h"

typedef struct {
    phrase shared;
    string_list who;
} student_group;

typedef struct {
    student_group *item;
    size_t count;
} group_list;

/* Starts as all zeros. */
typedef struct {
    group_list by_mistake, by_source;
    string_list unmarked; /* who, and why */
    size_t judged, passed;
} class_summary;

void summary_add(class_summary *self, const class_row *row);
void put_summary(FILE *out, class_summary *self);
void summary_release(class_summary *self);
