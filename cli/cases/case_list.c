#include "cases/case_list.h"

#include "problems/table.h"
#include "term/memory.h"

void cases_add(case_list *cases, draft tree) { APPEND(cases->item, cases->count, tree); }

case_list cases_copy(const case_list *cases) {
    case_list copy = {0};
    for (size_t i = 0; i < cases->count; i++) cases_add(&copy, draft_copy(&cases->item[i]));
    return copy;
}

void cases_release(case_list *cases) {
    for (size_t i = 0; i < cases->count; i++) draft_release(&cases->item[i]);
    free(cases->item);
    *cases = (case_list){0};
}

bool is_past_the_limits(const case_list *cases, const fw_problem_def *problem) {
    for (const draft *tree = cases->item; tree < cases->item + cases->count; tree++)
        if (draft_forks(tree) > most_forks(problem) || draft_most_traps(tree) > FW_STATEMENT_TRAPS)
            return true;
    return false;
}

uint64_t cases_nodes(const case_list *cases) {
    uint64_t nodes = 0;
    for (size_t i = 0; i < cases->count; i++) nodes += cases->item[i].count;
    return nodes;
}

input_size cases_size(const case_list *cases, const fw_problem_def *problem) {
    input_size size = {.cases = cases->count};
    for (size_t i = 0; i < cases->count; i++) {
        const uint32_t one = size_with(problem, draft_forks(&cases->item[i]));
        const uint32_t depth = draft_depth(&cases->item[i]);
        size.total += one;
        if (one > size.largest) size.largest = one;
        if (depth > size.depth) size.depth = depth;
    }
    return size;
}
