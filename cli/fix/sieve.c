#include "fix/sieve.h"

/* Edited programs loop and allocate wildly, so a run gets little more than its input needs. */
static run_limits limits_for(const sieve *self, uint64_t nodes) {
    enum { SMALL_INPUT = 4000, NODES_IN_A_RUN = 40000, TIGHT_MB = 512 };
    run_limits limits = self->settings->limits;
    const double needed =
        0.03 + 3 * self->start_up + limits.seconds / 2 * (double)nodes / (double)NODES_IN_A_RUN;
    if (needed < limits.seconds || nodes > 2 * NODES_IN_A_RUN) limits.seconds = needed;
    if (!limits.memory_kib && nodes < SMALL_INPUT) limits.memory_kib = TIGHT_MB * 1024;
    return limits;
}

void sieve_add(sieve *self, const case_list *cases) {
    if (self->count < MOST_QUICK_TESTS)
        self->tests[self->count++] = (quick_test){test_file_of(cases, self->settings->plan.problem),
                                                  limits_for(self, cases_nodes(cases)), true};
}

static void add_planned(sieve *self, const plan *inputs, uint64_t run) {
    case_list cases = plan_input(inputs, run);
    sieve_add(self, &cases);
    cases_release(&cases);
}

static void try_unedited(const tester *unedited, quick_test *test) {
    trial tried = try_file(unedited, &test->file, test->limits);
    trial_release(&tried);
    test->fails_unedited = !has_passed(&tried);
}

void sieve_open(sieve *self, const search_settings *settings, const built_program *built,
                const counterexample *example) {
    enum { FEW_NODES = 200, SMALL_TESTS = 6 };
    plan inputs = plan_make(settings->plan.problem, settings->plan.seed, 0);
    *self = (sieve){.settings = settings};
    process_tester runs = {built, inputs.problem, .totals = &(run_totals){0}};
    const tester unedited = tester_of(&runs);
    case_list first = plan_input(&inputs, 0);
    trial tried = try_cases(&unedited, &first, settings->limits);
    /* One that hangs or fills its stack even here gives no measure, so it gets a JVM's. */
    const double slowest_start = 0.1;
    self->start_up = has_passed(&tried) || tried.run.facts.seconds < slowest_start
                         ? tried.run.facts.seconds
                         : slowest_start;
    trial_release(&tried);
    cases_release(&first);

    uint64_t large = 0;
    while (plan_part_of(&inputs, large) < PART_LARGEST) large++;
    /* A costly counterexample waits until a cheap test has thrown out the edits that break all. */
    const bool is_costly =
        cases_nodes(&example->cases) > FEW_NODES || example->trial.verdict == VERDICT_TIME_LIMIT;
    if (is_costly) add_planned(self, &inputs, inputs.problem->has_cases ? 2 : large - 1);
    self->counterexample = self->count;
    sieve_add(self, &example->cases);
    for (uint64_t i = 1; i <= SMALL_TESTS; i++)
        add_planned(self, &inputs, inputs.problem->has_cases ? i : large * i / SMALL_TESTS - 1);
    for (size_t i = 0; i < self->count; i++)
        if (i != self->counterexample) try_unedited(&unedited, &self->tests[i]);
    plan_release(&inputs);
}

void sieve_close(sieve *self) {
    for (size_t i = 0; i < self->count; i++) test_file_release(&self->tests[i].file);
}

size_t sift(const sieve *self, const edit_batch *batch, size_t copy) {
    for (size_t i = 0; i < self->count; i++) {
        trial tried = try_edited_copy(batch, copy, self->settings->plan.problem,
                                      &self->tests[i].file, self->tests[i].limits);
        trial_release(&tried);
        if (!has_passed(&tried)) return i;
    }
    return SIZE_MAX;
}
