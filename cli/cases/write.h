/* Numbers and trees as text, in the statements' exact format. */
#pragma once

#include "cases/case_list.h"
#include "term/memory.h"
#include "tree/tree.h"

enum { LONGEST_WRITTEN_NUMBER = sizeof "18446744073709551615" };

/* Writes `value` and then `after`, and returns the end. Several times faster than sprintf. */
static inline char *write_number(char *at, uint64_t value, char after) {
    char *end = at + 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10) end++;
    for (char *digit = end; digit > at; value /= 10) *--digit = (char)('0' + value % 10);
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
