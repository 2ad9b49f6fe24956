/* What the reader and the public functions need to know about a problem. */
#pragma once

#include "base/error.h"
#include "base/row.h"

/* Why some rows are no tree. */
typedef struct {
    uint32_t row; /* to blame, from 1; 0 for the whole case */
    char message[sizeof((fw_error *)0)->message];
} fw_tree_fault;

/* Fills in the rest of a tree from rows that are within range. *fault goes with FW_ERROR_INPUT. */
typedef fw_status fw_tree_builder(fw_tree *tree, fw_tree_fault *fault);

typedef struct {
    const char *name;             /* as typed on the command line */
    const char *size_name;        /* "N" */
    const char *unit;             /* what the size counts: "room" */
    const char *row_name;         /* what a row is called before its number: "room" */
    const char *field[FW_FIELDS]; /* the statement's names for a row's numbers */
    uint32_t least_agreed_size;   /* below it, solutions disagree about the answer */
    uint32_t statement_size;      /* the largest size that the statement allows */
    uint32_t statement_answer;    /* the largest answer within the statement's limits */
    bool has_cases;               /* cases follow each other until a 0 */
    bool has_traps;
    bool numbers_leaves; /* leaves are nodes with rows; otherwise a leaf is a child 0 */
    fw_ranges (*ranges)(uint32_t size);
    fw_tree_builder *check_and_build;
    uint64_t (*solve)(const fw_tree *tree);
    /* Fills an explanation that is empty but has room for a route and answers. False if memory runs
     * out. */
    bool (*explain)(const fw_tree *tree, uint64_t hunter, fw_explanation *explanation);
} fw_problem_def;

/* A fork is a node with children. An even number of rooms rounds down. */
static inline uint32_t fw_forks_in(const fw_problem_def *problem, uint32_t size) {
    return problem->numbers_leaves ? (size - 1) / 2 : size - 1;
}
