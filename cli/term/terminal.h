/* What the user's terminal can show. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

bool has_colour(FILE *stream);
bool has_utf8(void);

/* Replaces the progress line, if standard error is a terminal. Any thread may call it. */
void show_progress(const char *line);
void clear_progress(void);
