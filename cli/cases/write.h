/* Numbers and trees as text, in the statements' exact format. */
#pragma once

#include "cases/case_list.h"
#include "term/memory.h"
#include "tree/tree.h"

enum { LONGEST_WRITTEN_NUMBER = sizeof "18446744073709551615" };

/* Writes `value` and then `after`, and returns the end. Several times faster than sprintf. */
static inline char *write_number(char *at, uint64_t value, char after) {
    /* Few loops, and short ones: where each ends is a branch that can't be predicted. */
    char *end = at + 1 + (value >= 10) + (value >= 100) + (value >= 1000) + (value >= 10000) +
                (value >= 100000);
    for (uint64_t rest = value / 1000000; rest; rest /= 10) end++;
    char *digit = end;
    for (; digit - at >= 2; value /= 100) {
        const uint32_t pair = (uint32_t)(value % 100);
        *--digit = (char)('0' + pair % 10);
        *--digit = (char)('0' + pair / 10);
    }
    if (digit > at) *at = (char)('0' + value);
    *end = after;
    return end + 1;
}

/* Needs only the tree's rows. Stops early if the stream fails. */
void write_case(const fw_tree *tree, FILE *out);

/* Writes what follows the last case. */
void write_end(const fw_problem_def *problem, FILE *out);

/* A whole input, with the output of a right program. */
typedef struct {
    text input, expected;
} test_file;

test_file test_file_of(const case_list *cases, const fw_problem_def *problem);
void test_file_release(test_file *file);

/* Without the answers. */
text input_text_of(const case_list *cases, const fw_problem_def *problem);
