#include "cases/fresh_start.h"

#include "cases/generate.h"

/* Takes the candidate over. */
static candidate_result replace_if_failing(case_list *cases, case_list candidate,
                                           candidate_test *test, void *context) {
    const candidate_result result = test(context, &candidate);
    cases_release(result == CANDIDATE_FAILS_ALIKE ? cases : &candidate);
    if (result == CANDIDATE_FAILS_ALIKE) *cases = candidate;
    return result;
}

static const struct {
    uint32_t forks, traps;
    bool is_numbered_backwards;
} tiny_trees[] = {{0, 0, false}, {1, 0, false}, {1, 1, false}, {1, 0, true}, {1, 1, true}};

enum { TINY_TREES = FW_COUNT(tiny_trees) };

static draft tiny_tree(uint32_t which) {
    draft tree = draft_open(1);
    if (tiny_trees[which].forks) draft_fork(&tree, tree.root);
    tree.node[tree.root].traps = tiny_trees[which].traps;
    if (tiny_trees[which].is_numbered_backwards) number_backwards(&tree);
    return tree;
}

bool try_tiny_pairs(case_list *cases, candidate_test *test, void *context) {
    candidate_result result = CANDIDATE_DIFFERS;
    for (uint32_t pair = 0; pair < TINY_TREES * TINY_TREES && result == CANDIDATE_DIFFERS; pair++) {
        case_list tiny = {0};
        cases_add(&tiny, tiny_tree(pair / TINY_TREES));
        cases_add(&tiny, tiny_tree(pair % TINY_TREES));
        result = replace_if_failing(cases, tiny, test, context);
    }
    return result == CANDIDATE_FAILS_ALIKE;
}

bool try_smaller_shapes(const fw_problem_def *problem, case_list *cases, candidate_test *test,
                        void *context) {
    const uint64_t before = cases_nodes(cases);
    const shape_list shapes = shapes_of(problem);
    random_source random = {1};
    for (size_t i = 0; i < shapes.count; i++) {
        if (!is_for_revenge_alone(shapes.item[i])) continue;
        candidate_result result = CANDIDATE_FAILS_ALIKE;
        while (result == CANDIDATE_FAILS_ALIKE && draft_forks(cases->item)) {
            const recipe wanted = {.shape = shapes.item[i],
                                   .forks = draft_forks(cases->item) * 3 / 4,
                                   .traps = TRAPS_OF_SHAPE,
                                   .labels = LABELS_ORDERED};
            case_list smaller = {0};
            cases_add(&smaller, generate(&wanted, &random));
            result = replace_if_failing(cases, smaller, test, context);
        }
    }
    return cases_nodes(cases) < before;
}
