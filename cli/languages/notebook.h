/* Reads whatever holds a program: a source, or a Jupyter notebook, which is the Python of its code
 * cells. Python's own json reads that. */
#pragma once

#include "languages/source.h"
#include "process/launcher.h"

typedef struct {
    char *why;    /* a new string; NULL if it was read */
    bool is_ours; /* the trouble is with this machine, and not with the file */
} reading_failure;

/* As source_read. */
reading_failure program_read(source_file *self, const char *path, const char *name,
                             const file_list *beside, const launcher *starter);

bool is_notebook(const char *name);
