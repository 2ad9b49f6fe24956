/* What the reader and the public functions need to know about a problem. */
#pragma once

#include "base/error.h"
#include "base/row.h"
#include "tree/explanation.h"

typedef struct {
    const char *name;             /* as typed on the command line */
    const char *size_name;        /* "N" */
    const char *unit;             /* what the size counts: "room" */
    const char *row_name;         /* what a row is called before its number: "room" */
    const char *field[FW_FIELDS]; /* the statement's names for a row's numbers */
    uint32_t least_agreed_size;   /* below it, solutions disagree about the answer */
    uint32_t statement_size;      /* the largest size that the statement allows */
    bool has_cases;               /* cases follow each other until a 0 */
    bool has_traps;
    bool numbers_leaves; /* leaves are nodes with rows; otherwise a leaf is a child 0 */
    fw_ranges (*ranges)(uint32_t size, bool as_statement);
    /* Fills in the rest of a tree from rows that are within range. On a fault, error->line is the
     * number of the row to blame, from 1, or 0 for the whole case. */
    fw_status (*check_and_build)(fw_tree *tree, fw_error *error);
    uint64_t (*solve)(const fw_tree *tree);
    /* Fills an explanation that is empty but has room for a route and answers. False if memory runs
     * out. */
    bool (*explain)(const fw_tree *tree, uint64_t hunter, fw_explanation *explanation);
} fw_problem_def;

/* A fork is a node with children. An even number of rooms rounds down. */
static inline uint32_t fw_forks_in(const fw_problem_def *problem, uint32_t size) {
    return problem->numbers_leaves ? (size - 1) / 2 : size - 1;
}

static inline uint32_t fw_size_of(const fw_problem_def *problem, uint32_t forks) {
    return problem->numbers_leaves ? 2 * forks + 1 : forks + 1;
}
