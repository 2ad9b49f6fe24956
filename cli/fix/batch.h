/* Builds many edited copies of a source as one program, since starting a compiler or a runtime
 * costs more than any one of them. Only for sifting: a survivor is built again as a judge would.
 *
 * The program is a runner from runners/. FORKWALK_EDITS gives it the milliseconds that a copy may
 * take, and then the numbers of the copies to run. It gives each the same input and a fresh state,
 * and follows its output with END_OF_COPY and a line end, or a tab if it crashed. The mark is made
 * of blanks, so that a program which writes its answer to a file still seems to print nothing.
 * The cause of a crash goes to standard error, as the language itself would write it. */
#pragma once

#include "fix/edits/dialect.h"
#include "languages/program.h"

#define END_OF_COPY "\f\v\f\v"

typedef struct {
    source_file source;
    bool is_global; /* its edit is outside every function */
    enum {
        COPY_WAITS,
        COPY_DOES_NOT_BUILD,
        COPY_LOST, /* no batch could hold it, so nothing is known */
        COPY_FAILS,
        COPY_SURVIVES
    } state;
    size_t tests_passed;
    phrase crash; /* the cause that its runner named last, in the run where it failed */
} edited_copy;

typedef struct {
    language language; /* with the commands for a batch */
    source_file source;
    built_program built;
} edit_batch;

/* Of the copies that wait, each under its index. Marks those that don't compile. It must stay in
 * place. */
void batch_open(edit_batch *self, const launcher *starter, deadline *until,
                edited_copy *const *copies, size_t count, bool is_sanitized);
void batch_close(edit_batch *self);
