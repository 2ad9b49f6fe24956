/* What repair needs to know about a language: a row each. */
#pragma once

#include "languages/language.h"

typedef struct {
    const char *narrow, *wide;
    const char *narrow_io, *wide_io; /* what reads or prints it must change too; or NULL */
} widening;

enum { MOST_CHOICES = 13 };

/* In the patterns, $1, $2 and $3 are filled in. Lists end at their first NULL. */
typedef struct {
    const char *language;
    const char *semicolon, *negation, *conjunction, *division;
    const char *guard;            /* if $1, then the statement $2 */
    const char *larger, *smaller; /* a statement that keeps the better of $1 and $2 in $1 */
    const char *array_resets[MOST_CHOICES], *container_resets[MOST_CHOICES]; /* of $1 */
    const char *as_whole_number;                                             /* $1, for printing */
    const char *one_a_line; /* the list $1, for printing; or NULL */
    const char *is_zero;    /* $1, which may be an empty list or a null too */
    /* Where == compares boxed numbers as objects: what stands for "== $1" and "!= $1". Or NULL. */
    const char *same_value, *other_value;
    const char *allow_deep_recursion; /* a statement that needs "import sys"; or NULL */
    bool has_indented_blocks, may_omit_semicolon;
    widening widenings[MOST_CHOICES];
    const char *outward_names; /* with which a program can write a file or start a process */

    /* Many edits go into one build, in one of these ways. */
    enum { AS_FILES, AS_RENAMED_COPIES, AS_NAMESPACES, AS_PACKAGES } batched;
    size_t batch_size;
    const char *compile_batch, *compile_batch_sanitized, *run_batch; /* NULL for the usual */
} dialect;

/* NULL if edits are not made in that language. */
const dialect *dialect_of(const language *written_in);
