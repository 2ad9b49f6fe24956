/* Whom a report is written for. */
#pragma once

#include <stdbool.h>

typedef enum {
    THE_AUTHOR,
    A_LEARNER,       /* who has asked for --hints */
    A_STUDENT,       /* who reads a note from grade */
    A_STUDENT_TO_FIX /* whose note shows a fix too */
} audience;

static inline bool may_see_the_rule(audience who) {
    return who == THE_AUTHOR || who == A_STUDENT_TO_FIX;
}

/* And so can use its commands and flags. */
static inline bool has_forkwalk(audience who) { return who == THE_AUTHOR || who == A_LEARNER; }
