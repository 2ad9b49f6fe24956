/* forkwalk solve: one answer a case. */
#include "cases/input.h"
#include "cases/write.h"

/* Answers gather here, because a call into stdio costs as much as solving a tiny case. */
typedef struct {
    size_t size;
    char text[16 * 1024];
} answers;

static void flush_answers(void *context) {
    answers *const held = context;
    fwrite(held->text, 1, held->size, stdout);
    held->size = 0;
}

static cli_status solve_case(void *context, const fw_tree *tree, uint64_t number) {
    (void)number;
    answers *const held = context;
    held->size =
        (size_t)(fw_write_number(held->text + held->size, fw_solve(tree), '\n') - held->text);
    if (held->size + FW_LONGEST_NUMBER <= sizeof held->text) return CLI_DONE;
    flush_answers(held);
    return ferror(stdout) ? CLI_TROUBLE : CLI_DONE;
}

static cli_status run(const cli_call *call) {
    static answers held;
    const cli_consumer consumer = {solve_case, flush_answers, &held};
    return cli_read_cases(call->rules, call->file, FW_READ_TOLERANT, &consumer);
}

const cli_command cli_solve = {
    .name = "solve",
    .summary = "print the answer of each case",
    .details = "Prints the answer of each case on a line of its own. A bad case gets an error\n"
               "that names the place and the cause, and never an answer.",
    .takes_file = true,
    .run = run,
};
