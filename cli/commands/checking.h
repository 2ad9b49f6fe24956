/* What stress, grade and fix share: the flags of the search and its limits, and setting up. */
#pragma once

#include "commands/options.h"
#include "stress/check/outcome.h"

/* The first flags of each of them. */
enum { SEED, RUNS, JOBS, TIME_LIMIT, MEMORY_LIMIT, STACK_LIMIT, NO_SANDBOX, OWN_FLAGS };

// clang-format off
#define CHECKING_FLAGS \
    [SEED] = {"--seed", "N", "another number gives other inputs (default: 1)"}, \
    [RUNS] = {"--runs", "N", "most runs to search (default: below)"}, \
    [JOBS] = {"--jobs", "N", "compiles and runs at once (default: every core)"}, \
    [TIME_LIMIT] = {"--time-limit", "SECONDS", "a run's own time, working or asleep (default: 2)"}, \
    [MEMORY_LIMIT] = {"--memory-limit", "MB", "resident in all its processes (default: 2048)"}, \
    [STACK_LIMIT] = {"--stack-limit", "MB", "(default: 256)"}, \
    [NO_SANDBOX] = {"--no-sandbox", NULL, "let a source run with all your rights"}
// clang-format on

/* Reads those flags, makes the plan and opens the launcher. False after printing an error. */
bool checking_begin(const command_call *call, search_settings *settings);

/* If an interruption left work undone, this ends the process as the signal would have. */
void checking_end(search_settings *settings, bool is_unfinished);

/* If that flag names inputs, *replaced is released and becomes the plan of them. Prints what is
 * wrong with them. */
exit_status read_own_inputs(const command_call *call, size_t index, own_input_list *own,
                            plan *replaced);

/* The limits that were given, as shell words with a space before each. A new string. */
char *limits_as_typed(const command_call *call);

/* The end of their --help. */
void list_languages(void);
