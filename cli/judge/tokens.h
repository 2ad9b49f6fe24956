/* A program's output as judges read it: tokens between blanks. */
#pragma once

#include "term/span.h"

/* Moves *at past the next token, which is empty once the text has ended. */
span next_token(const text *from, size_t *at);

/* Counted from 0; empty if there are fewer. */
span token_numbered(const text *from, size_t index);

size_t count_tokens(const text *from);

/* Whether it is one token a line. Blanks at the end of a line or of the text are forgiven, as
 * strict judges forgive them. */
bool has_one_token_a_line(const text *output);
