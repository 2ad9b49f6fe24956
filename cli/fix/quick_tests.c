#include "fix/quick_tests.h"

#include <inttypes.h>

#include "fix/sift/time_limits.h"

static void add_file(test_list *self, test_file file, uint64_t nodes) {
    self->item[self->count++] =
        (quick_test){.file = file, .nodes = nodes, .least_credit = FULL_CREDIT};
}

const quick_test *sieve_add(test_list *self, const case_list *cases,
                            const fw_problem_def *problem) {
    if (self->count == MOST_QUICK_TESTS) return NULL;
    add_file(self, test_file_of(cases, problem), cases_nodes(cases));
    return &self->item[self->count - 1];
}

static void add_planned(test_list *self, const plan *inputs, uint64_t run) {
    case_list cases = plan_input(inputs, run);
    sieve_add(self, &cases, inputs->problem);
    cases_release(&cases);
}

static void add_failing(test_list *self, const test_file *failing, uint64_t nodes) {
    self->failing = self->count;
    add_file(self,
             (test_file){.input = text_copy(failing->input.bytes, failing->input.size),
                         .expected = text_copy(failing->expected.bytes, failing->expected.size)},
             nodes);
}

void sieve_open(test_list *self, const plan *inputs, const test_file *failing, uint64_t its_nodes) {
    enum { SMALL_TESTS = 3 };
    plan whole = plan_make(inputs->problem, inputs->seed, 0);
    uint64_t first_large = 0;
    while (plan_part_of(&whole, first_large) != PART_LARGEST) first_large++;
    self->count = 0;
    /* A costly failing input waits until the cheap tests have thrown out most edits. */
    const bool is_costly = its_nodes > FEW_NODES;
    if (is_costly) add_planned(self, &whole, 0);
    else add_failing(self, failing, its_nodes);
    /* Where a run has one case, they are spread over the small ones. */
    for (uint64_t i = SMALL_TESTS; i; i--)
        add_planned(self, &whole,
                    whole.problem->has_cases ? i + 1 : first_large * i / SMALL_TESTS - 1);
    if (is_costly) add_failing(self, failing, its_nodes);
    add_planned(self, &whole, first_large);
    plan_release(&whole);
}

/* The most telling first, since a copy that does badly on one is given no more. */
static const struct {
    const char *shape;
    uint32_t forks, cases;
    label_order labels;
} graded[] = {{.shape = "balanced", .forks = 3, .cases = 1, .labels = LABELS_ORDERED},
              {.shape = "random", .forks = 3, .cases = 16, .labels = LABELS_ORDERED},
              {.shape = "balanced", .forks = 1, .cases = 1, .labels = LABELS_ORDERED},
              {.shape = "left", .forks = 4, .cases = 1, .labels = LABELS_ORDERED},
              {.shape = "right", .forks = 5, .cases = 1, .labels = LABELS_ORDERED},
              {.shape = "random", .forks = 11, .cases = 1, .labels = LABELS_ORDERED},
              {.shape = "vine", .forks = 14, .cases = 1, .labels = LABELS_SHUFFLED},
              {.shape = "random", .forks = 6, .cases = 12, .labels = LABELS_SHUFFLED}};

static case_list graded_cases(const fw_problem_def *problem, size_t test, random_source *random) {
    const recipe each = {.shape = shape_named(problem, graded[test].shape),
                         .forks = graded[test].forks,
                         .traps = TRAPS_FEW,
                         .labels = graded[test].labels};
    case_list cases = {.count = 0};
    while (cases.count < (problem->has_cases ? graded[test].cases : 1))
        cases_add(&cases, generate(&each, random));
    return cases;
}

void graded_tests_open(test_list *self, const fw_problem_def *problem) {
    random_source random = {1};
    self->count = 0;
    for (size_t test = 0; test < FW_COUNT(graded); test++) {
        case_list cases = graded_cases(problem, test, &random);
        sieve_add(self, &cases, problem);
        cases_release(&cases);
    }
}

static text answers_by_rule(const rule *followed, const case_list *cases) {
    text answers;
    FILE *const out = text_open(&answers);
    for (size_t i = 0; i < cases->count; i++) {
        const sample tree = sample_of(&cases->item[i]);
        fprintf(out, "%" PRId64 "\n", apply_rule(followed, &tree));
    }
    text_close(out);
    return answers;
}

uint64_t fingerprint_by_rule(const rule *followed, const fw_problem_def *problem) {
    random_source random = {1};
    uint64_t fingerprint = 0;
    for (size_t test = 0; test < FW_COUNT(graded); test++) {
        case_list cases = graded_cases(problem, test, &random);
        const test_file file = {.expected = answers_by_rule(followed, &cases)};
        const reply made = reply_of(&file, whole_of(&file.expected), true);
        fingerprint = fingerprint_with(fingerprint, &made);
        free(file.expected.bytes);
        cases_release(&cases);
    }
    return fingerprint;
}

void tests_release(test_list *self) {
    for (size_t i = 0; i < self->count; i++) test_file_release(&self->item[i].file);
}
