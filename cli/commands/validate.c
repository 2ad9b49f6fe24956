/* forkwalk validate: is this exactly what the statement allows? */
#include "cases/input.h"

static cli_status count_case(void *context, const fw_tree *tree, uint64_t number) {
    (void)tree;
    *(uint64_t *)context = number;
    return CLI_DONE;
}

static cli_status run(const cli_call *call) {
    uint64_t cases = 0;
    const cli_consumer consumer = {count_case, NULL, &cases};
    const cli_status status = cli_read_cases(call->rules, call->file, FW_READ_STRICT, &consumer);
    if (status == CLI_DONE)
        printf("%s: valid, %s\n", cli_shown(cli_input_name(call->file)).text,
               cli_count(cases, "case").text);
    return status;
}

const cli_command cli_validate = {
    .name = "validate",
    .summary = "check that a file is exactly as the statement allows",
    .details = "Checks a file as a judge's test: the statement's limits, single spaces, LF line\n"
               "ends, a last newline, no signs or leading zeros, and Revenge's final 0.",
    .takes_file = true,
    .run = run,
};
