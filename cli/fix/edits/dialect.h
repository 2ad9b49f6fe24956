/* What fix needs to know about a language: a row each. */
#pragma once

#include "fix/edits/rewrites.h"
#include "languages/language.h"

typedef struct {
    const char *narrow, *wide;
    const char *narrow_io, *wide_io; /* what reads or prints it must change too; or NULL */
} widening;

enum { MOST_CHOICES = 13 };

/* In the patterns, $1, $2 and $3 are filled in. Lists end at their first NULL. */
typedef struct {
    const char *language;
    const char *semicolon, *negation, *conjunction, *disjunction, *division;
    const char *guard;                 /* if $1, then the statement $2 */
    const char *larger, *smaller;      /* of $1 and $2 */
    const char *is_zero, *is_not_zero; /* $1, which may be an empty list or a null too */
    const char *array_resets[MOST_CHOICES], *container_resets[MOST_CHOICES]; /* of $1 */
    const char *conversions[MOST_CHOICES];      /* of $1; the first gives a whole number to print */
    const char *function_openers[MOST_CHOICES]; /* for a name $1 from outside */
    const char *allow_deep_recursion;           /* a statement that needs "import sys"; or NULL */
    rewrite rewrites[MOST_CHOICES];
    widening widenings[MOST_CHOICES];
    const char *outward_names; /* with which a program can write a file or start a process */
    bool has_indented_blocks, may_omit_semicolon;

    /* Many edits go into one build, in one of these ways. */
    enum { AS_FILES, AS_RENAMED_COPIES, AS_NAMESPACES, AS_PACKAGES } batched;
    size_t first_batch;          /* how many copies take about as long as starting on them does */
    const unsigned char *runner; /* its source; NULL where that follows the copies in one file */
    const char *compile_batch, *compile_batch_sanitized;
} dialect;

/* NULL if edits are not made in that language. */
const dialect *dialect_of(const language *written_in);
