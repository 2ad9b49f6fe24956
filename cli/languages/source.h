/* A user's source, in memory. */
#pragma once

#include <stdint.h>

#include "languages/java_names.h"
#include "languages/language.h"
#include "term/span.h"

typedef struct {
    const char *path; /* as the user gave it */
    const language *language;
    text saved;      /* the file's own bytes */
    text content;    /* see compiled_form */
    char *copy_name; /* what it is compiled under */
    java_names java; /* all zeros in other languages */
} source_file;

/* Returns NULL, or a new string that says why it could not be read. Release it either way. */
char *source_read(source_file *self, const char *path);

/* As if the file at `path`, in a known language, held these bytes. Takes them over. */
source_file source_from_bytes(const char *path, text saved);

void source_release(source_file *self);

/* A line of the source, counted from 1, without the blanks around it. */
span source_line(const source_file *self, uint32_t number);

/* The start of the line of a compiler's or a program's message that `at` is in. */
const char *start_of_line(const char *message, const char *at);
