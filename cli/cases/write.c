#include "cases/write.h"

#include <inttypes.h>

#include "cases/convert.h"

void write_case(const fw_tree *tree, FILE *out) {
    char chunk[8192];
    char *at = write_number(chunk, tree->size, '\n');
    for (uint32_t i = 0; i < tree->count; i++) {
        for (size_t field = 0; field < FW_FIELDS; field++)
            at = write_number(at, tree->row[i][field], field == FW_FIELDS - 1 ? '\n' : ' ');
        if (chunk + sizeof chunk - at >= FW_FIELDS * LONGEST_WRITTEN_NUMBER) continue;
        if (!fwrite(chunk, (size_t)(at - chunk), 1, out)) return;
        at = chunk;
    }
    fwrite(chunk, 1, (size_t)(at - chunk), out);
}

void write_end(const fw_problem_def *problem, FILE *out) {
    if (problem->has_cases) fputs("0\n", out);
}

test_file test_file_of(const case_list *cases, const fw_problem_def *problem) {
    test_file file;
    FILE *const input = text_open(&file.input);
    FILE *const expected = text_open(&file.expected);
    fw_tree tree = {0};
    for (size_t i = 0; i < cases->count; i++) {
        draft_to_tree(&cases->item[i], problem, &tree);
        write_case(&tree, input);
        fprintf(expected, "%" PRIu64 "\n", fw_solve(&tree));
    }
    fw_tree_release(&tree);
    write_end(problem, input);
    text_close(input);
    text_close(expected);
    return file;
}

void test_file_release(test_file *file) {
    free(file->input.bytes);
    free(file->expected.bytes);
    *file = (test_file){0};
}

text input_text_of(const case_list *cases, const fw_problem_def *problem) {
    const test_file file = test_file_of(cases, problem);
    free(file.expected.bytes);
    return file.input;
}
