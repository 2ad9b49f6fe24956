/* Copies that are built as one program.
 *
 * The program is a runner from runners/. FORKWALK_EDITS gives it the milliseconds that a copy may
 * take, and then the numbers of the copies to run. It gives each the same input and a fresh state,
 * and follows its output with END_OF_COPY and a line end, or a tab if it crashed. The mark is made
 * of blanks, so that a program which writes its answer to a file still seems to print nothing.
 * The cause of a crash goes to standard error, as the language itself would write it.
 *
 * With FORKWALK_ROLL_CALL instead, the runner for C and C++ runs no copy. It only writes a mark for
 * itself, and one for each copy that it gets to. */
#pragma once

#include "fix/sift/sift.h"
#include "fix/syntax/dialect.h"

#define END_OF_COPY "\f\v\f\v"

/* Each copy is called this and its number, wherever a compiler's error can name it. */
#define COPY_NAME "edit_"

/* The files of a batch, while they are written. */
typedef struct {
    edited_copy *const *copies; /* of which those that wait are wanted, each under its index */
    size_t count;
    bool is_abridged; /* see can_abridge */
    FILE *runner;     /* the source that is built and started */
    neighbour_list files;
} batch_files;

/* Takes both strings over. */
void add_batch_file(batch_files *self, char *name, char *content);

/* For a language that needs no build: the runner, and each copy as it is. */
void write_as_files(batch_files *self, const unsigned char *runner);

/* A file of this folder has each. */
typedef struct {
    void (*write)(batch_files *self);
    const char *compile, *compile_sanitized;
    size_t first_round; /* how many copies take about as long as starting on them does */
    /* Its copies share a runtime that has already started. Otherwise they are compiled into one
     * program, which makes the global objects of each in turn. */
    bool is_warm;
    /* Whether the source has headers of which a part may do, and compile faster; or NULL. */
    bool (*can_abridge)(const source_file *source);
} batch_language;

extern const batch_language c_batches, cpp_batches, java_batches, javascript_batches,
    python_batches;

const batch_language *batches_of(const language *written_in);

typedef struct {
    language language; /* with the commands for a batch */
    phrase compile;
    source_file source;
    built_program built;
} edit_batch;

/* Marks the copies that don't compile. It must stay in place. */
void batch_open(edit_batch *self, const sifter *about, edited_copy *const *copies, size_t count);
void batch_close(edit_batch *self);
