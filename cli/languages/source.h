/* A user's source, in memory. */
#pragma once

#include <stdint.h>

#include "languages/java_names.h"
#include "languages/language.h"
#include "languages/neighbours.h"
#include "term/span.h"

typedef struct {
    const char *path;     /* as the user gave it */
    const char *shown_as; /* in messages: the same, unless the caller changes it */
    const language *language;
    text saved;      /* the file's own bytes */
    text content;    /* see compiled_form */
    char *copy_name; /* what it is compiled under */
    java_names java; /* all zeros in other languages */
    neighbour_list neighbours;
    /* Then `saved` is the Python of its code cells, which have so many lines each. */
    bool is_notebook;
    uint32_t *cell_lengths;
    size_t cell_count;
    uint32_t lines_before_cells;
    phrase doubt; /* "code cell 2 is not Python": why this may not be its program; or empty */
} source_file;

/* Reads the file at `path`, which goes by `name`, and those of `beside` that it uses. With a NULL
 * `beside` it is the user's own: its folder is searched, and links are followed. Returns NULL, or a
 * new string that says why it could not. */
char *source_read(source_file *self, const char *path, const char *name, const file_list *beside);

/* The same, for a file whose bytes are already at hand. It takes them over. It may also use the
 * files that it has `written` itself. */
source_file source_of_file(const char *path, const char *name, text saved, const file_list *beside,
                           const file_list *written);

/* As if a file of that name, in a known language, held these bytes, which it takes over. */
source_file source_from_bytes(const char *name, text saved, const neighbour_list *neighbours);

/* The same source with other bytes, which it takes over. */
source_file source_edited(const source_file *original, text saved);

void source_release(source_file *self);

/* Whether that text stands in it, or in a file that it uses. */
bool source_mentions(const source_file *self, const char *wanted);

/* A line of the source, counted from 1, without the blanks around it. */
span source_line(const source_file *self, uint32_t number);

/* " (line 2 of code cell 3)", to follow a line's number; empty unless it is a notebook. */
phrase place_in_notebook(const source_file *self, uint32_t line);

/* A copy of a compiler's or a program's message that names the user's file instead of our copy. */
text with_users_name(const source_file *self, span message);
