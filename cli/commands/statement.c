/* forkwalk statement: the problem, with its sample. */
#include <inttypes.h>
#include <stdio.h>

#include "commands/command.h"
#include "judge/parts.h"
#include "judge/trial.h"
#include "problems/table.h"

/* The build makes these from each problem's statement.md. */
extern const unsigned char revenge_statement[], stroll_statement[];

static void put_parts(const fw_problem_def *problem) {
    puts("\nMarks\n-----\n\n"
         "A part is a few inputs, and is passed whole or not at all. Without the first,\n"
         "no other counts.\n");
    for (mark_part part = 0; part < MARK_PARTS; part++) {
        const part_terms *const terms = terms_of_part(part, problem);
        if (terms->percent)
            printf("  %2" PRIu32 "%%  %-9s  %s\n", terms->percent, name_of_part(part),
                   terms->in_words);
    }
}

static exit_status run(const command_call *call) {
    fputs((const char *)(call->problem == &fw_revenge ? revenge_statement : stroll_statement),
          stdout);
    printf("\nLimits\n------\n\n"
           "Read from standard input, and write to standard output. A run may take\n"
           "%d seconds and %s MB of memory, with a stack of %d MB.\n",
           DEFAULT_SECONDS, counted(RUNAWAY_MB, NULL).text, AMPLE_STACK_KIB / 1024);
    put_parts(call->problem);
    return STATUS_DONE;
}

const command statement_command = {
    .name = "statement",
    .summary = "print the problem, with its sample",
    .details = "Prints the problem as plain text, with its sample, the default limits of stress,\n"
               "the parts of a mark, and no hint.",
    .run = run,
};
