/* A program's output as judges read it: tokens between blanks. */
#pragma once

#include <stdbool.h>

#include "term/memory.h"

typedef struct {
    const char *start;
    size_t length; /* 0 once the text has ended */
} token;

/* Moves *at past the next token. */
token next_token(const text *from, size_t *at);

size_t count_tokens(const text *from);

bool same_token(token one, token other);

/* Whether it is one token a line. Blanks at the end of a line or of the text are forgiven, as
 * strict judges forgive them. */
bool has_one_token_a_line(const text *output);
