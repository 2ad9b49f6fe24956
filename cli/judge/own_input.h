/* An input of the user's, given with --input. */
#pragma once

#include "cases/case_list.h"
#include "term/memory.h"
#include "term/status.h"

typedef struct {
    char *path;
    text as_saved;
    case_list cases;
    bool is_long_file; /* of a suite: it stands for the plan's, and gets as much time */
} own_input;

typedef struct {
    own_input *item;
    size_t count;
} own_input_list;

/* Adds a file, or a folder's *.in in the order of their names. Prints what is wrong with them.
 * Release the list either way. */
exit_status own_inputs_add(own_input_list *list, const fw_problem_def *problem, const char *path);
void own_inputs_release(own_input_list *list);
