/* forkwalk solve: one answer a case. */
#include "cases/input.h"
#include "cases/write.h"
#include "commands/command.h"
#include "term/output.h"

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

static exit_status solve_case(void *context, const fw_tree *tree, uint64_t number) {
    (void)number;
    answers *const held = context;
    held->size = (size_t)(write_number(held->text + held->size, fw_solve(tree), '\n') - held->text);
    if (held->size + LONGEST_WRITTEN_NUMBER <= sizeof held->text) return STATUS_DONE;
    flush_answers(held);
    return output_has_failed() ? STATUS_TROUBLE : STATUS_DONE;
}

static exit_status run(const command_call *call) {
    static answers held;
    const case_consumer consumer = {.take = solve_case, .flush = flush_answers, .context = &held};
    return read_cases(call->problem, last_word(call->files), false, &consumer);
}

const command solve_command = {
    .name = "solve",
    .summary = "print the answer of each case",
    .details = "Prints the answer of each case on a line of its own. A bad case gets an error\n"
               "that names the place and the cause, and never an answer.",
    .operands = TAKES_FILE,
    .run = run,
};
