/* forkwalk validate: is this exactly what the statement allows? */
#include "cases/input.h"
#include "commands/command.h"
#include "term/phrase.h"
#include "term/quote.h"

static exit_status count_case(void *context, const fw_tree *tree, uint64_t number) {
    (void)tree;
    *(uint64_t *)context = number;
    return STATUS_DONE;
}

static exit_status run(const command_call *call) {
    uint64_t cases = 0;
    const case_consumer consumer = {count_case, NULL, &cases};
    const exit_status status = read_cases(call->problem, last_word(call->files), true, &consumer);
    if (status == STATUS_DONE)
        printf("%s: valid, %s\n", shown(input_name(last_word(call->files))).text,
               counted(cases, "case").text);
    return status;
}

const command validate_command = {
    .name = "validate",
    .summary = "check that a file is exactly as the statement allows",
    .details = "Checks a file as a judge's test: the statement's limits, single spaces, LF line\n"
               "ends, a last newline, no signs or leading zeros, and Revenge's final 0.",
    .operands = TAKES_FILE,
    .run = run,
};
