/* What the user's terminal can show. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

bool has_colour(FILE *stream);
bool has_utf8(void);

/* Replaces the progress line by "searching: 3 of 48", or with no `total` by "shrinking: 3", if
 * standard error is a terminal. Any thread may call it. */
void show_progress(const char *doing, uint64_t done, uint64_t total);
void show_progress_of_checking(size_t done, size_t total);

/* Keeps these words, which must last, in front of the progress line until it is cleared. */
void show_news(const char *words);

void clear_progress(void);
