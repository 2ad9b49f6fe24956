#include "stress/diagnose/probes.h"

#include "judge/symptom.h"
#include "stress/diagnose/budget.h"
#include "stress/diagnose/loose_output.h"

trial run_briefly(diagnosis_state *self, const test_file *file, uint64_t nodes) {
    if (is_over_budget(self)) return (trial){.run.facts.progress = RUN_INTERRUPTED};
    const trial tried = try_file(self->tested->program, file, brief_limits(self, nodes));
    self->seconds_spent += tried.run.facts.seconds;
    return tried;
}

trial run_cases_briefly(diagnosis_state *self, const case_list *cases) {
    test_file file = test_file_of(cases, self->problem);
    const trial tried = run_briefly(self, &file, cases_nodes(cases));
    test_file_release(&file);
    return tried;
}

static bool is_same_failure(const diagnosis_state *self, const trial *tried,
                            const run_limits *limits) {
    /* An endless recursion fills a small stack at once, and an ample one only after the time limit.
     */
    if (is_timeout(self->example) && limits->stack_kib < self->example->limits.stack_kib &&
        tried->verdict == VERDICT_RUN_TIME_ERROR)
        return true;
    const symptom got = symptom_of(tried);
    const symptom known = symptom_of(&self->example->trial);
    return is_same_symptom(&got, &known);
}

static probe probe_under(const diagnosis_state *self, const tester *program, const draft *tree,
                         run_limits limits) {
    const case_list alone = only_case(tree);
    test_file file = test_file_of(&alone, self->problem);
    trial tried = try_file(program, &file, limits);
    probe made = {.behaviour = behaviour_of(&tried, &file.expected),
                  .seconds = tried.run.facts.seconds};
    if (made.behaviour == TIMED_OUT && limits.seconds < self->example->limits.seconds)
        made.behaviour = STOPPED_EARLY;
    if (made.behaviour == RIGHT) made.result = PASS;
    else if (is_conclusive(made.behaviour))
        made.result = is_same_failure(self, &tried, &limits) ? SAME_FAILURE : OTHER_FAILURE;
    if (program != self->tested->program &&
        *read_sanitizer_report("", whole_of(&tried.run.errors)).cause.text)
        made =
            (probe){.behaviour = SANITIZER_FIRED, .result = SAME_FAILURE, .seconds = made.seconds};
    read_last_numbers(&tried.run.output, made.last_numbers, NUMBERS_KEPT);
    made.fingerprint = hash_of(whole_of(&tried.run.output), 0);
    made.tokens = count_tokens(&tried.run.output);
    made.is_plain = made.tokens == 1 && has_only_whole_numbers(&tried.run.output);
    trial_release(&tried);
    test_file_release(&file);
    return made;
}

static probe account_for(diagnosis_state *self, const draft *tree, probe tried) {
    self->seconds_spent += tried.seconds;
    if (tried.result == OTHER_FAILURE && !self->seen->other.tree.node)
        observe(&self->seen->other, tree, tried);
    return tried;
}

probe probe_in_full(diagnosis_state *self, const draft *tree) {
    if (is_over_budget(self)) return (probe){0};
    return account_for(self, tree,
                       probe_under(self, self->tested->program, tree, self->example->limits));
}

typedef struct {
    const diagnosis_state *state;
    const draft *trees;
    probe *results;
} probe_batch;

static bool try_one(void *context, uint64_t index) {
    const probe_batch *const self = context;
    const draft *const tree = &self->trees[index];
    run_limits limits = brief_limits(self->state, tree->count);
    /* Whether small trees hang too must be seen once in full, and the others can run meanwhile. */
    if (is_timeout(self->state->example) && tree == self->state->seen->small_trees.item)
        limits.seconds = self->state->example->limits.seconds;
    self->results[index] = probe_under(self->state, self->state->tested->program, tree, limits);
    return true;
}

void probe_each(diagnosis_state *self, const case_list *trees, probe *results) {
    enum { AT_A_TIME = 4 }; /* between looks at the budget; fixed, so that jobs change nothing */
    tell_progress(self->tested->program, "diagnosing", 0, 0);
    for (size_t i = 0; i < trees->count; i++) results[i] = (probe){0};
    for (size_t first = 0; first < trees->count && !is_over_budget(self); first += AT_A_TIME) {
        const size_t count = trees->count - first < AT_A_TIME ? trees->count - first : AT_A_TIME;
        in_parallel(self->tested->program->pool, count, try_one,
                    &(probe_batch){
                        .state = self, .trees = trees->item + first, .results = results + first});
        for (size_t i = first; i < first + count; i++)
            account_for(self, &trees->item[i], results[i]);
    }
}

probe probe_tree(diagnosis_state *self, const draft *tree) {
    const case_list alone = only_case(tree);
    probe result;
    probe_each(self, &alone, &result);
    return result;
}

probe probe_strictly(diagnosis_state *self, const draft *tree) {
    if (!self->trusts_sanitizer || is_over_budget(self)) return probe_tree(self, tree);
    const probe tried = probe_under(self, self->tested->sanitized_quickly, tree,
                                    sanitized_limits(self, tree->count));
    self->seconds_spent += tried.seconds;
    return tried.behaviour == SANITIZER_FIRED ? tried : probe_tree(self, tree);
}

/* Asked first, so that a time-out does not also wait for a report that never comes. */
static bool fires_before_it_hangs(const diagnosis_state *self) {
    const double time_to_start = 0.1;
    run_limits limits = sanitized_limits(self, cases_nodes(&self->example->cases));
    limits.seconds = self->quick_seconds + time_to_start;
    trial tried = try_file(self->tested->sanitized_quickly, &self->file, limits);
    const bool fires = *read_sanitizer_report("", whole_of(&tried.run.errors)).cause.text;
    trial_release(&tried);
    return fires;
}

fault locate_fault(diagnosis_state *self) {
    const counterexample *const example = self->example;
    const program_under_test *const tested = self->tested;
    fault found = example->trial.crash;
    trial tried = {0};
    if (tested->sanitized && (!is_timeout(self->example) || fires_before_it_hangs(self))) {
        tried = try_file(tested->sanitized, &self->file,
                         sanitized_limits(self, cases_nodes(&example->cases)));
        const fault reported =
            read_sanitizer_report(tested->source->copy_name, whole_of(&tried.run.errors));
        if (*reported.cause.text) found = reported;
        /* Sanitized frames are larger, so the stack is not full at the same depth. */
        self->trusts_sanitizer = *reported.cause.text && reported.kind != SANITIZED_STACK_OVERFLOW;
    } else if (is_timeout(self->example) && example->quick_stack_kib != example->limits.stack_kib) {
        /* It ran out of time while filling its stack. A small stack gives the traceback at once. */
        tried = run_cases_briefly(self, &example->cases);
        found = tried.crash;
    }
    trial_release(&tried);
    return found;
}
