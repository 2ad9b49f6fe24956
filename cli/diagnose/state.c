#include "diagnose/state.h"

#include <assert.h>

#include "cases/generate.h"
#include "diagnose/loose_output.h"

phrase size_of_tree(const diagnosis_state *self, const draft *tree) {
    return counted(fw_size_of(self->problem, draft_forks(tree)), self->problem->unit);
}

static run_limits limits_for(const diagnosis_state *self, const case_list *cases) {
    const counterexample *const example = self->example;
    run_limits limits = example->limits;
    if (cases_nodes(cases) <= 2 * SMALL_FORKS + 1) {
        limits.seconds = example->quick_seconds;
        limits.stack_kib = example->quick_stack_kib;
    } else if (is_timeout(self)) {
        /* A twin that is merely a little faster has not lost what made the example slow. But it
         * needs time to be read, which in Java is about as long again as starting. */
        const double to_read = example->quick_seconds *
                               (1 + (double)cases_nodes(cases) / self->problem->statement_size);
        limits.seconds = self->slow_seconds / 4 > to_read ? self->slow_seconds / 4 : to_read;
        if (limits.seconds > example->limits.seconds) limits.seconds = example->limits.seconds;
    }
    return limits;
}

static bool is_over_budget(const diagnosis_state *self) {
    const double most_seconds = 5;
    return self->seconds_spent >
           (is_timeout(self) ? 1.5 * self->example->limits.seconds : most_seconds);
}

bool may_refine(const diagnosis_state *self) {
    /* A compiled program starts within milliseconds, and its user expects the report at once. */
    const bool is_compiled = self->survey.probes[0].seconds < 0.008;
    return self->seconds_spent < (is_compiled ? 0.4 : 3);
}

trial probe_cases(diagnosis_state *self, const case_list *cases) {
    if (is_over_budget(self)) return (trial){.run.facts.progress = RUN_INTERRUPTED};
    const trial tried = try_cases(self->tested->program, cases, limits_for(self, cases));
    self->seconds_spent += tried.run.facts.seconds;
    return tried;
}

static probe probe_of(const trial *tried, const text *expected) {
    if (!took_place(tried)) return (probe){.result = PROBE_NOT_RUN};
    const text *const output = &tried->run.output;
    probe made = {PROBE_BROKEN, .tokens = count_tokens(output),
                  .seconds = tried->run.facts.seconds};
    double number = 0;
    if (tried->verdict > VERDICT_WRONG_ANSWER || !last_number(output, &number)) return made;
    const double largest_exact = 9e15;
    made.printed = number < largest_exact && number > -largest_exact ? (int64_t)number : INT64_MAX;
    if (tried->verdict == VERDICT_PASSED) made.result = PROBE_RIGHT;
    else made.result = has_right_numbers(expected, output) ? PROBE_MISPRINTED : PROBE_WRONG;
    return made;
}

typedef struct {
    const diagnosis_state *state;
    const draft *trees;
    probe *results;
} probe_batch;

static bool try_one(void *context, uint64_t index) {
    const probe_batch *const self = context;
    const case_list alone = only_case(&self->trees[index]);
    test_file file = test_file_of(&alone, self->state->problem);
    trial tried = try_file(self->state->tested->program, &file, limits_for(self->state, &alone));
    self->results[index] = probe_of(&tried, &file.expected);
    trial_release(&tried);
    test_file_release(&file);
    return true;
}

void probe_each(diagnosis_state *self, const case_list *trees, probe *results) {
    enum { AT_A_TIME = 4 }; /* between looks at the budget; fixed, so that jobs change nothing */
    tell_progress(self->tested->program, "diagnosing", 0, 0);
    for (size_t i = 0; i < trees->count; i++) results[i] = (probe){.result = PROBE_NOT_RUN};
    for (size_t first = 0; first < trees->count && !is_over_budget(self); first += AT_A_TIME) {
        const size_t count = trees->count - first < AT_A_TIME ? trees->count - first : AT_A_TIME;
        in_parallel(self->tested->program->pool, count, try_one,
                    &(probe_batch){self, trees->item + first, results + first});
        for (size_t i = first; i < first + count; i++) self->seconds_spent += results[i].seconds;
    }
}

probe probe_tree(diagnosis_state *self, const draft *tree) {
    const case_list alone = only_case(tree);
    probe result;
    probe_each(self, &alone, &result);
    return result;
}

fault run_sanitized(diagnosis_state *self, const case_list *cases) {
    const double time_to_report = 0.4; /* finding the line of an address takes a while */
    run_limits limits = limits_for(self, cases);
    limits.memory_kib = 0; /* the sanitizers take much of their own */
    limits.seconds =
        (is_timeout(self) ? self->example->quick_seconds : limits.seconds) + time_to_report;
    trial tried = try_cases(self->tested->sanitized, cases, limits);
    const fault found = took_place(&tried) ? read_sanitizer_report(self->tested->source->copy_name,
                                                                   whole_of(&tried.run.errors))
                                           : (fault){0};
    trial_release(&tried);
    return found;
}

bool shows_same_fault(diagnosis_state *self, const draft *tree) {
    if (!self->tested->sanitized || !self->fault.line) return false;
    const case_list alone = only_case(tree);
    return run_sanitized(self, &alone).line == self->fault.line;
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

void take_survey(diagnosis_state *self) {
    enum { MOST_LEVELS = 5 }; /* so that even an array indexed as a heap is large enough */
    /* Most varied first, since a time-out can afford only the first few. */
    static const uint32_t forks[MOST_SURVEYED] = {5, 2, 8, 3, 4, 10, 3, 6, 7, 2, 4, 9, 3, 5, 6, 11};
    const size_t count = is_timeout(self) ? 4 : self->problem->has_cases ? 12 : MOST_SURVEYED;
    survey *const taken = &self->survey;
    for (size_t i = 0; i < count; i++)
        cases_add(&taken->trees, ordinary_tree(self, forks[i], MOST_LEVELS));
    probe_each(self, &taken->trees, taken->probes);
    for (size_t i = 0; i < count; i++) taken->count[taken->probes[i].result]++;
}

void keep_twin(diagnosis_state *self, const draft *tree) {
    assert(draft_forks(tree) >= least_forks(self->problem));
    const case_list alone = only_case(tree);
    const test_file file = test_file_of(&alone, self->problem);
    free(file.expected.bytes);
    free(self->found->passing_input.bytes);
    self->found->passing_input = file.input;
}

void say(diagnosis_state *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(self->said, format, arguments);
    va_end(arguments);
    fputc('\n', self->said);
}
