#include "stress/diagnose/state.h"

#include <assert.h>

#include "cases/generate.h"
#include "stress/diagnose/loose_output.h"

size_t count_behaving(const evidence *seen, behaviour wanted) {
    size_t count = 0;
    for (size_t i = 0; i < seen->small_trees.count; i++)
        count += seen->on_small[i].behaviour == wanted;
    return count;
}

size_t count_with_result(const evidence *seen, uint32_t result) {
    size_t count = 0;
    for (size_t i = 0; i < seen->small_trees.count; i++)
        count += seen->on_small[i].result == result;
    return count;
}

bool prints_plain_answers(const evidence *seen) {
    for (size_t i = 0; i < seen->surveyed; i++)
        if (has_a_number(seen->on_small[i].behaviour) && !seen->on_small[i].is_plain) return false;
    return true;
}

bool never_prints_plain_answers(const evidence *seen) {
    for (size_t i = 0; i < seen->surveyed; i++)
        if (!has_a_number(seen->on_small[i].behaviour) || seen->on_small[i].is_plain) return false;
    return true;
}

void observe(observation *kept, const draft *tree, probe tried) {
    const draft copy = draft_copy(tree);
    draft_release(&kept->tree);
    *kept = (observation){copy, tried};
}

static run_limits brief_limits(const diagnosis_state *self, uint64_t nodes) {
    run_limits limits = self->example->limits;
    if (nodes <= 2 * SMALL_FORKS + 1) {
        limits.seconds = self->quick_seconds;
        limits.stack_kib = self->example->quick_stack_kib;
    } else if (is_timeout(self)) {
        /* A twin that is merely a little faster has not lost what made the example slow. But it
         * needs time to be read, which in Java is about as long again as starting. */
        const double to_read =
            self->quick_seconds * (1 + (double)nodes / self->problem->statement_size);
        limits.seconds = limits.seconds / 4 > to_read ? limits.seconds / 4 : to_read;
    }
    if (limits.seconds > self->example->limits.seconds)
        limits.seconds = self->example->limits.seconds;
    return limits;
}

static bool is_over_budget(const diagnosis_state *self) {
    const double most_seconds = 5;
    return self->seconds_spent >
           (is_timeout(self) ? 2.25 * self->example->limits.seconds : most_seconds);
}

bool may_refine(const diagnosis_state *self) {
    /* A compiled program starts within milliseconds, and its user expects the report at once. */
    const bool is_compiled = self->seen->on_small[0].seconds < 0.008;
    return self->seconds_spent < (is_compiled && !self->trusts_sanitizer ? 0.4 : 3);
}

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

behaviour behaviour_of(const trial *tried, const text *expected) {
    static const behaviour by_verdict[] = {[VERDICT_PASSED] = RIGHT,
                                           [VERDICT_RUN_TIME_ERROR] = CRASHED,
                                           [VERDICT_TIME_LIMIT] = TIMED_OUT,
                                           [VERDICT_MEMORY_LIMIT] = OVER_MEMORY,
                                           [VERDICT_OUTPUT_LIMIT] = OVER_OUTPUT};
    if (!took_place(tried)) return NOT_RUN;
    if (tried->verdict != VERDICT_WRONG_ANSWER) return by_verdict[tried->verdict];
    if (!has_any_number(&tried->run.output)) return NO_NUMBER;
    return has_right_numbers(expected, &tried->run.output) ? MISPRINTED : WRONG_NUMBER;
}

static fault crash_in(const diagnosis_state *self, const trial *tried) {
    const source_file *const source = self->tested->source;
    return source && took_place(tried)
               ? source->language->read_crash(source->copy_name, whole_of(&tried->run.errors))
               : (fault){0};
}

/* Python and Java end every crash with the same status, so the kind of exception must agree too. */
static bool is_same_failure(const diagnosis_state *self, const trial *tried,
                            const run_limits *limits) {
    const trial *const example = &self->example->trial;
    /* An endless recursion fills a small stack at once, and an ample one only after the time limit.
     */
    if (is_timeout(self) && limits->stack_kib < self->example->limits.stack_kib &&
        tried->verdict == VERDICT_RUN_TIME_ERROR)
        return true;
    if (tried->verdict != example->verdict || tried->verdict != VERDICT_RUN_TIME_ERROR)
        return tried->verdict == example->verdict;
    const phrase one = crash_in(self, tried).cause, other = crash_in(self, example).cause;
    return tried->run.facts.signal_number == example->run.facts.signal_number &&
           tried->run.facts.exit_status == example->run.facts.exit_status &&
           !strncmp(one.text, other.text, strcspn(one.text, ": "));
}

static probe probe_under(const diagnosis_state *self, const tester *program, const draft *tree,
                         run_limits limits) {
    const case_list alone = only_case(tree);
    test_file file = test_file_of(&alone, self->problem);
    trial tried = try_file(program, &file, limits);
    probe made = {behaviour_of(&tried, &file.expected), .seconds = tried.run.facts.seconds};
    if (made.behaviour == TIMED_OUT && limits.seconds < self->example->limits.seconds)
        made.behaviour = STOPPED_EARLY;
    if (made.behaviour == RIGHT) made.result = PASS;
    else if (made.behaviour > RIGHT)
        made.result = is_same_failure(self, &tried, &limits) ? SAME_FAILURE : OTHER_FAILURE;
    if (program != self->tested->program &&
        *read_sanitizer_report("", whole_of(&tried.run.errors)).cause.text)
        made = (probe){SANITIZER_FIRED, SAME_FAILURE, .seconds = made.seconds};
    read_last_numbers(&tried.run.output, made.last_numbers, NUMBERS_KEPT);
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
    if (is_timeout(self->state) && tree == self->state->seen->small_trees.item)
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
                    &(probe_batch){self, trees->item + first, results + first});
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

static run_limits sanitized_limits(const diagnosis_state *self, uint64_t nodes) {
    const double time_to_report = 0.4; /* finding the line of an address takes a while */
    run_limits limits = brief_limits(self, nodes);
    limits.memory_kib = 0; /* the sanitizers take much of their own */
    limits.seconds = (is_timeout(self) ? self->quick_seconds : limits.seconds) + time_to_report;
    return limits;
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
    fault found = crash_in(self, &example->trial);
    trial tried = {0};
    if (tested->sanitized && (!is_timeout(self) || fires_before_it_hangs(self))) {
        tried = try_file(tested->sanitized, &self->file,
                         sanitized_limits(self, cases_nodes(&example->cases)));
        const fault reported =
            read_sanitizer_report(tested->source->copy_name, whole_of(&tried.run.errors));
        if (*reported.cause.text) found = reported;
        /* Sanitized frames are larger, so the stack is not full at the same depth. */
        self->trusts_sanitizer = *reported.cause.text && reported.kind != SANITIZED_STACK_OVERFLOW;
    } else if (is_timeout(self) && example->quick_stack_kib != example->limits.stack_kib) {
        /* It ran out of time while filling its stack. A small stack gives the traceback at once. */
        tried = run_cases_briefly(self, &example->cases);
        found = crash_in(self, &tried);
    }
    trial_release(&tried);
    return found;
}

draft ordinary_tree(diagnosis_state *self, uint32_t forks, uint32_t most_levels) {
    enum { TRAP_COUNTS = 6 };
    const recipe wanted = {shape_named(self->problem, "random"), forks, TRAPS_NONE, LABELS_ORDERED};
    draft tree = generate(&wanted, &self->random);
    while (draft_depth(&tree) > most_levels) {
        draft_release(&tree);
        tree = generate(&wanted, &self->random);
    }
    for (uint32_t v = 1; self->problem->has_traps && v <= tree.count; v++)
        if (tree.node[v].child[0]) tree.node[v].traps = random_below(&self->random, TRAP_COUNTS);
    return tree;
}

/* A run that we stopped says nothing, so the first such tree gets the real limit. If it then ends,
 * the program is merely slow to start, and all are tried again with more time. */
static void settle_stopped_runs(diagnosis_state *self) {
    evidence *const seen = self->seen;
    size_t first = 0;
    while (first < seen->small_trees.count && seen->on_small[first].behaviour != STOPPED_EARLY)
        first++;
    if (first == seen->small_trees.count || count_behaving(seen, TIMED_OUT)) return;
    self->seconds_spent = 0;
    const probe in_full = probe_in_full(self, &seen->small_trees.item[first]);
    if (in_full.behaviour != TIMED_OUT && in_full.behaviour != NOT_RUN) {
        self->quick_seconds += 2 * in_full.seconds;
        probe_each(self, &seen->small_trees, seen->on_small);
        self->seconds_spent = 0; /* or a slow start would leave no time for the experiments */
    }
    seen->on_small[first] = in_full;
}

void take_survey(diagnosis_state *self) {
    enum { MOST_LEVELS = 5 }; /* so that even an array indexed as a heap is large enough */
    /* Most varied first, since a time-out can afford only the first few. */
    static const uint32_t forks[MOST_SURVEYED] = {5, 2, 8, 3, 4, 10, 3, 6, 7, 2, 4, 9, 3, 5, 6, 11};
    const size_t count = is_timeout(self) ? 4 : self->problem->has_cases ? 12 : MOST_SURVEYED;
    evidence *const seen = self->seen;
    assert(!seen->small_trees.count);
    for (size_t i = 0; i < count; i++)
        cases_add(&seen->small_trees, ordinary_tree(self, forks[i], MOST_LEVELS));
    seen->surveyed = count;
    probe_each(self, &seen->small_trees, seen->on_small);
    settle_stopped_runs(self);
    /* A sanitizer that fires on a tree that passes has found something else than the mistake. */
    if (self->trusts_sanitizer && seen->on_small[1].result == PASS)
        self->trusts_sanitizer = probe_strictly(self, &seen->small_trees.item[1]).result == PASS;
}

bool passes_only_when(diagnosis_state *self, const fw_problem_def *problem,
                      test_file (*written)(const case_list *, const fw_problem_def *)) {
    enum { TREES = 5, MOST_LEVELS = 5, USUAL_STACK_KIB = 8 * 1024 };
    diagnosis_state other = *self; /* so that later experiments draw the same trees either way */
    /* Misread input often ends in an endless recursion, and an ample stack is slow to fill. */
    counterexample on_a_small_stack = *self->example;
    if (on_a_small_stack.quick_stack_kib > USUAL_STACK_KIB)
        on_a_small_stack.quick_stack_kib = USUAL_STACK_KIB;
    other.example = &on_a_small_stack;
    other.problem = problem;
    if (is_timeout(self)) other.quick_seconds /= 2; /* most that hang here will hang there too */
    bool passes = 2 * count_behaving(self->seen, RIGHT) < self->seen->small_trees.count;
    /* Deeper and deeper, so that no constant answer passes them all. */
    for (uint32_t i = 0; i < TREES && passes; i++) {
        draft tree = ordinary_tree(&other, 1 + 2 * i, MOST_LEVELS);
        const case_list alone = only_case(&tree);
        test_file file = written(&alone, problem);
        trial tried = run_briefly(&other, &file, tree.count);
        passes = has_passed(&tried);
        trial_release(&tried);
        test_file_release(&file);
        draft_release(&tree);
    }
    self->seconds_spent = other.seconds_spent;
    if (passes) draft_release(&self->seen->other.tree); /* misread, an input fails in any way */
    return passes;
}
