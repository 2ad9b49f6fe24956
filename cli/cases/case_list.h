/* The cases of one input. */
#pragma once

#include "cases/draft.h"
#include "tree/problem_def.h"

/* Starts as all zeros. */
typedef struct {
    draft *item;
    size_t count;
} case_list;

/* Takes the draft over. The list must have been filled by this function alone. */
void cases_add(case_list *cases, draft tree);

case_list cases_copy(const case_list *cases);
void cases_release(case_list *cases);

/* A list that borrows one draft, and must not be changed or released. */
static inline case_list only_case(const draft *tree) {
    return (case_list){.item = (draft *)tree, .count = 1};
}

/* The reverse of fw_forks_in. */
static inline uint32_t size_with(const fw_problem_def *problem, uint32_t forks) {
    return problem->numbers_leaves ? 2 * forks + 1 : forks + 1;
}

/* Of the cases that stress may try. */
static inline uint32_t least_forks(const fw_problem_def *problem) {
    return fw_forks_in(problem, problem->least_agreed_size);
}

static inline uint32_t most_forks(const fw_problem_def *problem) {
    return fw_forks_in(problem, problem->statement_size);
}

/* The statement's limits on the size and the traps. */
bool is_past_the_limits(const case_list *cases, const fw_problem_def *problem);

uint64_t cases_nodes(const case_list *cases);

typedef struct {
    uint64_t cases;
    uint64_t total, largest; /* rooms or pastures */
    uint32_t depth;          /* of the deepest case */
} input_size;

input_size cases_size(const case_list *cases, const fw_problem_def *problem);
