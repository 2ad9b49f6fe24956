/* The languages that fix edits, and how each spells the commonest things. */
#pragma once

#include "fix/syntax/grammar.h"
#include "languages/language.h"

/* Several may be joined with |. */
typedef enum { IN_C = 1, IN_CPP = 2, IN_JAVA = 4, IN_JAVASCRIPT = 8, IN_PYTHON = 16 } dialect_id;

typedef struct {
    const char *language;
    dialect_id id;
    const grammar *grammar;
    const char *negation, *conjunction, *disjunction, *division, *semicolon, *truth;
    const char *larger, *smaller; /* the functions; NULL if there are none */
} dialect;

/* NULL if edits are not made in that language. */
const dialect *dialect_of(const language *written_in);
