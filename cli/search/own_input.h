/* An input of the user's, given with --input. */
#pragma once

#include "cases/case_list.h"
#include "term/memory.h"
#include "term/status.h"

typedef struct {
    const char *path;
    text as_saved;
    case_list cases;
} own_input;

/* Prints what is wrong with it. Release it either way. */
exit_status own_input_read(own_input *self, const fw_problem_def *problem, const char *path);
void own_input_release(own_input *self);
