/* The folder of grade --output. Nothing in it is ever lost: what a run would replace or remove
 * moves to earlier/N/ first, and a new file gets its name only once it is whole. Each function that
 * can fail prints the error. */
#pragma once

#include <stdbool.h>

#include "term/memory.h"

typedef struct {
    const char *path;
    char *download; /* its real path */
    char *earlier;  /* this run's earlier/N, once it has been needed; else NULL */
    size_t moved;   /* files */
} output_folder;

/* Makes it, unless that would change the download, and makes sure that it can be written. */
bool output_open(output_folder *self, const char *path, const char *download);

/* `name` is a path within the folder. */
bool output_put(output_folder *self, const char *name, const text *content);

/* Moves the file to earlier/N/, if there is one. */
bool output_set_aside(output_folder *self, const char *name);

/* Says where files were moved to, if any were. */
void output_close(output_folder *self);
