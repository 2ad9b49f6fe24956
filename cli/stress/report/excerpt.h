/* Writes a user's text, or part of it, indented and harmless to a terminal. */
#pragma once

#include "term/span.h"

/* Every line, each after `indent`. */
void put_lines(FILE *out, const char *indent, const char *lines);

/* The same for a new string, which it frees; or for NULL, nothing. */
void put_new_lines(FILE *out, const char *indent, char *lines);

/* Under a title, or beside it if there is one line: the first `head` and last `tail` lines, with
 * "..." for what is left out. */
void put_excerpt(FILE *out, const char *title, const text *whole, size_t head, size_t tail);
