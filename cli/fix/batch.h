/* Builds many edited sources at once, since starting a compiler costs more than any one of them.
 * Only for sifting: a survivor is built again as a judge would. */
#pragma once

#include "fix/edits/dialect.h"
#include "languages/program.h"
#include "stress/trial/trial.h"

typedef struct {
    language language; /* with the commands for a batch */
    source_file source;
    built_program built;
    const source_file *copies;
    bool *is_built;  /* by copy */
    double start_up; /* seconds in which all copies' global objects are made, whichever one runs */
} edit_batch;

/* The edited copies must outlive it, and it must stay in place. Those that don't compile are left
 * out. */
void batch_open(edit_batch *self, const built_program *unedited, const source_file *copies,
                size_t count, bool is_sanitized);
void batch_close(edit_batch *self);

trial try_edited_copy(const edit_batch *self, size_t copy, const fw_problem_def *problem,
                      const test_file *file, run_limits limits);
