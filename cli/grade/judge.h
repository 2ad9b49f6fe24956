/* Judges one student: each of their programs, of which the best counts. */
#pragma once

#include "fix/repair.h"
#include "grade/roster/roster.h"

typedef struct {
    const search_settings *settings;
    const launcher *launcher;
    const roster *students;
    const plan *tests; /* the coach's, which then decide the verdict; or NULL */
    bool looks_for_fix;
    progress_listener *progress; /* of the tests */
} judging;

/* What is known of a student besides the outcome. */
typedef struct {
    size_t best;       /* among their programs */
    bool is_unusable;  /* nothing of theirs can be read: their failure, and not our trouble */
    uint64_t contents; /* a hash of the bytes that were judged */
    repair fix;
} judgement;

outcome judge_student(const judging *how, const student *whose, judgement *made);

/* Whether enough of the class would gain from precompile_headers. */
bool is_worth_precompiling(const judging *how);
