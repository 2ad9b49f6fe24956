/* A user's source file, and the copy of it that gets compiled. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "languages/language.h"
#include "term/span.h"

typedef struct {
    const char *path; /* as the user gave it */
    const language *language;
    text content; /* as UTF-8 with no byte-order mark, line for line */
    char *folder; /* holds the copy, and what is built from it */
    char *copy_name;
    char *main_class; /* Java's; else NULL */
    char *runtime;    /* see locate_runtime; NULL to go by the PATH */
} source_file;

/* Copies the source into a new folder under `parent`. Returns NULL, or a new string that says why
 * it could not. Release the source either way. */
char *source_open(source_file *self, const char *path, const char *parent);
void source_release(source_file *self);

/* A line of the source, counted from 1, without the blanks around it. */
span source_line(const source_file *self, uint32_t number);

/* A copy of a compiler's or a program's message that names the user's file instead of our copy. */
text with_users_name(const source_file *self, const text *message);

/* The start of the line of such a message that `at` is in. */
const char *start_of_line(const char *message, const char *at);
