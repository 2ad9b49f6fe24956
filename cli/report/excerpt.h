/* Prints a user's text, or part of it, indented and harmless to a terminal. */
#pragma once

#include "term/memory.h"

size_t count_lines(const text *whole);

/* Every line, each after `indent`. */
void print_lines(const char *indent, const char *lines);

/* Under a title: the first `head` and last `tail` lines, with "..." for what is left out. */
void print_excerpt(const char *title, const text *whole, size_t head, size_t tail);
