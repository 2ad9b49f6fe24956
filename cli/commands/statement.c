/* forkwalk statement: the problem, with its sample. */
#include <stdio.h>

#include "commands/command.h"
#include "judge/trial.h"
#include "problems/table.h"

/* The build makes these from each problem's statement.md. */
extern const unsigned char revenge_statement[], stroll_statement[];

static exit_status run(const command_call *call) {
    fputs((const char *)(call->problem == &fw_revenge ? revenge_statement : stroll_statement),
          stdout);
    printf("\nLimits\n------\n\n"
           "Read from standard input, and write to standard output. A run may take\n"
           "%d seconds and %s MB of memory, with a stack of %d MB.\n",
           DEFAULT_SECONDS, counted(RUNAWAY_MB, NULL).text, AMPLE_STACK_KIB / 1024);
    return STATUS_DONE;
}

const command statement_command = {
    .name = "statement",
    .summary = "print the problem, with its sample",
    .details = "Prints the problem as plain text, with its sample, the default limits of stress, "
               "and no hint.",
    .run = run,
};
