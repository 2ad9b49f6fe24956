#include "judge/trial.h"

const char *verdict_name(verdict given) {
    static const char *const names[] = {
        [VERDICT_PASSED] = "passed",
        [VERDICT_WRONG_ANSWER] = "wrong-answer",
        [VERDICT_RUN_TIME_ERROR] = "run-time-error",
        [VERDICT_TIME_LIMIT] = "time-limit",
        [VERDICT_MEMORY_LIMIT] = "memory-limit",
        [VERDICT_OUTPUT_LIMIT] = "output-limit",
        [VERDICT_COMPILE_ERROR] = "compile-error",
        [VERDICT_NOT_RUN] = "not-run",
    };
    return names[given];
}

bool has_same_tokens(const text *expected, const text *output, size_t *right_answers) {
    for (size_t expected_at = 0, output_at = 0;; ++*right_answers) {
        const span wanted = next_token(expected, &expected_at);
        if (!same_span(wanted, next_token(output, &output_at))) return false;
        if (!wanted.length) return true;
    }
}

trial try_file(const tester *program, const test_file *file, run_limits limits) {
    if (!limits.memory_kib) limits.memory_kib = (uint64_t)RUNAWAY_MB * 1024;
    limits.output_bytes = ((uint64_t)OUTPUT_ALLOWANCE_MB << 20) + 2 * file->expected.size;
    trial tried = program->run(program->context, &file->input, &limits);
    if (!took_place(&tried)) return tried;
    const run_facts *const facts = &tried.run.facts;
    const bool is_right = has_same_tokens(&file->expected, &tried.run.output, &tried.right_answers);
    if (facts->printed_too_much) tried.verdict = VERDICT_OUTPUT_LIMIT;
    else if (facts->peak_kib > limits.memory_kib) tried.verdict = VERDICT_MEMORY_LIMIT;
    else if (facts->timed_out && !facts->had_too_many_processes) tried.verdict = VERDICT_TIME_LIMIT;
    else if (facts->had_too_many_processes || facts->signal_number || facts->exit_status)
        tried.verdict = VERDICT_RUN_TIME_ERROR;
    else tried.verdict = is_right ? VERDICT_PASSED : VERDICT_WRONG_ANSWER;
    return tried;
}

trial try_cases(const tester *program, const case_list *cases, run_limits limits) {
    test_file file = test_file_of(cases, program->problem);
    const trial tried = try_file(program, &file, limits);
    test_file_release(&file);
    return tried;
}

trial trial_copy(const trial *original) {
    trial copy = *original;
    copy.run.output = text_copy(original->run.output.bytes, original->run.output.size);
    copy.run.errors = text_copy(original->run.errors.bytes, original->run.errors.size);
    return copy;
}
