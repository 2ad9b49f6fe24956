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

static exit_status validate(const fw_problem_def *problem, const char *path) {
    uint64_t cases = 0;
    const exit_status status =
        read_cases(problem, path, true,
                   &(case_consumer){.take = count_case, .flush = NULL, .context = &cases});
    if (status == STATUS_DONE)
        printf("%s: valid, %s\n", shown(input_name(path)).text, counted(cases, "case").text);
    return status;
}

static exit_status run(const command_call *call) {
    exit_status highest = call->files.count ? STATUS_DONE : validate(call->problem, NULL);
    for (size_t i = 0; i < call->files.count; i++) {
        highest = worse_status(highest, validate(call->problem, call->files.item[i]));
    }
    return highest;
}

const command validate_command = {
    .name = "validate",
    .summary = "check that a file is exactly as the statement allows",
    .details =
        "Checks each file as a judge's test: the statement's limits, single spaces, LF line\n"
        "ends, a last newline, no signs or leading zeros, and Revenge's final 0.",
    .operands = TAKES_FILES,
    .run = run,
};
