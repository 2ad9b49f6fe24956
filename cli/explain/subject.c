#include "explain/subject.h"

#include "term/memory.h"

subject subject_of(const fw_tree *tree, uint64_t number, explain_options options) {
    subject s = {.tree = tree, .options = options, .number = number};
    if (fw_explain(tree, options.hunter, &s.explanation) != FW_OK) out_of_memory();
    s.answer = own_answer(&s, tree->root);
    return s;
}

void subject_release(subject *s) { fw_explanation_free(s->explanation); }

bool shows_working(const subject *s) {
    enum { MOST_FORKS = 15 }; /* a screenful */
    return !s->options.is_question && fw_forks_in(s->tree->problem, s->tree->size) <= MOST_FORKS;
}
