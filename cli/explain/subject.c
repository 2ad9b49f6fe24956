#include "explain/subject.h"

#include "term/memory.h"

subject subject_of(const fw_problem_def *problem, const fw_tree *tree, uint64_t number,
                   explain_options options) {
    subject s = {.problem = problem, .tree = tree, .options = options, .number = number};
    if (fw_explain(tree, options.hunter, &s.explanation) != FW_OK) out_of_memory();
    s.answer = own_answer(&s, fw_tree_root(tree));
    s.route = fw_explanation_route(s.explanation, &s.route_length);
    s.order = xcalloc(fw_tree_size(tree), sizeof *s.order);
    if (fw_tree_root(tree)) s.order[s.nodes++] = fw_tree_root(tree);
    for (uint32_t i = 0; i < s.nodes; i++)
        for (uint32_t side = 0; side < 2; side++)
            if (child_of(&s, s.order[i], side)) s.order[s.nodes++] = child_of(&s, s.order[i], side);
    return s;
}

void subject_release(subject *s) {
    fw_explanation_free(s->explanation);
    free(s->order);
}

bool shows_working(const subject *s) {
    enum { MOST_FORKS = 15 }; /* a screenful */
    return !s->options.is_question && fw_forks_in(s->problem, fw_tree_size(s->tree)) <= MOST_FORKS;
}
