/* forkwalk statement: the problem, with its sample. */
#include <stdio.h>

#include "commands/command.h"
#include "problems/table.h"

/* The build makes these from each problem's statement.md. */
extern const unsigned char revenge_statement[], stroll_statement[];

static exit_status run(const command_call *call) {
    fputs((const char *)(call->problem == &fw_revenge ? revenge_statement : stroll_statement),
          stdout);
    return STATUS_DONE;
}

const command statement_command = {
    .name = "statement",
    .summary = "print the problem, with its sample",
    .details = "Prints the problem as plain text, with its sample and no hint.",
    .run = run,
};
