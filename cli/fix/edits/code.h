/* A source as tokens, statements and operands: as much of its shape as an edit needs. A wrong
 * reading does no harm, since the compiler or the tests throw out what it leads to. */
#pragma once

#include "fix/edits/dialect.h"

typedef struct statement {
    const token *first, *last;                 /* its own: of a loop or a function, only the head */
    const token *end;                          /* the last token of its body, if it has one */
    const struct statement *parent, *function; /* or NULL */
    bool is_head, is_function;
    bool is_alone;        /* the whole body of its head, with no braces or line of its own */
    bool is_never_edited; /* an include, an import or a package line: never edit it */
} statement;

typedef enum {
    PLAIN = 1,
    INDEXED = 2,
    CALLED = 4,
    MEMBER = 8,
    OBJECT = 16,
    NESTED = 32 /* its elements are not numbers */
} use;

/* What all the tokens with one text have in common. */
typedef struct {
    const token *first, *last;
    uint32_t count, uses;
    bool is_variable, is_an_index;
} spelling;

typedef struct {
    span text;
    const dialect *dialect;
    const char *line_end; /* as the source has them */
    token_list tokens;
    statement *statements; /* with one of all zeros after them */
    size_t count;
    const statement **owner;            /* by token; NULL for the braces of a block */
    spelling *spellings, **spelling_of; /* the second is by token */
} code;

code code_of(span content, const language *written_in);
void code_release(code *self);

static inline const statement *statement_of(const code *self, const token *at) {
    return at->kind ? self->owner[at - self->tokens.item] : NULL;
}

static inline const spelling *spelling_of(const code *self, const token *at) {
    return self->spelling_of[at - self->tokens.item];
}

use use_at(const token *name);

static inline const token *partner_of(const code *self, const token *at) {
    return self->tokens.item + at->partner;
}

static inline span text_from(const token *first, const token *last) {
    return (span){first->text.start, (size_t)(end_of(last->text) - first->text.start)};
}

static inline span between(const char *start, const char *end) {
    return (span){start, (size_t)(end - start)};
}

bool statement_has(const statement *within, const char *words);
bool is_variable(const token *at);

/* Whether the name is being declared there: a type stands before it. */
bool is_declared_at(const token *at);

/* If a value such as a[i].b, f(x), 2 or (a + b) starts at `at`, its last token; else NULL. */
const token *operand_at(const code *self, const token *at);

/* The last token before the comma, semicolon or closing bracket that ends what starts at `at`. */
const token *expression_end(const code *self, const token *at);

/* The blanks before the token, if it starts its line; else a span whose start is NULL. */
span blanks_before(const code *self, const token *at);

/* From `first` to `last`, each token `one` becomes `other`; and if `swaps`, the reverse too. A new
 * string. Includes and imports stay as they are. */
char *with_tokens_changed(const code *source, const token *first, const token *last, span one,
                          span other, bool swaps);

/* Within strings and names alike. Frees `words`, and returns a new string. */
char *with_text_changed(char *words, const char *old, const char *new);
