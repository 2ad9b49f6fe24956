#include "fix/sieve.h"

#include "fix/edits/code.h"

enum { FEW_NODES = 200, NODES_IN_A_RUN = 40000 };

/* Edited programs loop, recurse and allocate wildly. Most that do show it on the first test, where
 * a copy gets little more than the source needs. Later, a slow fix must not be taken for one of
 * them. */
static run_limits limits_for(const sieve *self, const quick_test *test) {
    enum { TIGHT_MB = 512, TIGHT_STACK_KIB = 1024, MODEST_STACK_KIB = 32 * 1024 };
    run_limits limits = self->settings->limits;
    /* A warm runtime has its start behind it. And it keeps no arrays on the stack. */
    const double warming = self->is_warm ? 0.04 : 0,
                 own = self->start_up > 4 * warming / 3 ? self->start_up - warming
                                                        : self->start_up / 4,
                 share = 0.2 + (self->is_too_slow ? 0.3 : 1.5) * (double)test->nodes /
                                   (double)NODES_IN_A_RUN;
    limits.seconds = 2 * own + (test == self->tests ? 0.015 : share * limits.seconds);
    if (!limits.memory_kib && test->nodes <= FEW_NODES) limits.memory_kib = TIGHT_MB * 1024;
    if (test->nodes <= FEW_NODES && self->is_warm) limits.stack_kib = TIGHT_STACK_KIB;
    else if (test->nodes < NODES_IN_A_RUN / 8 && limits.stack_kib > MODEST_STACK_KIB)
        limits.stack_kib = MODEST_STACK_KIB;
    return limits;
}

void sieve_add(sieve *self, const case_list *cases) {
    if (self->count < MOST_QUICK_TESTS)
        self->tests[self->count++] = (quick_test){test_file_of(cases, self->settings->plan.problem),
                                                  cases_nodes(cases), .fails_unedited = true};
}

static void add_planned(sieve *self, const plan *inputs, uint64_t run) {
    case_list cases = plan_input(inputs, run);
    sieve_add(self, &cases);
    cases_release(&cases);
}

static trial try_unedited(const sieve *self, const quick_test *test) {
    process_tester runs = {self->unedited, self->settings->plan.problem,
                           .totals = &(run_totals){0}};
    const tester unedited = tester_of(&runs);
    run_limits limits = limits_for(self, test);
    limits.seconds = self->settings->limits.seconds / 4;
    if (!self->is_warm) limits.stack_kib = self->settings->limits.stack_kib;
    return try_file(&unedited, &test->file, limits);
}

static bool measure_unedited(void *context, uint64_t index) {
    sieve *const self = context;
    trial tried = try_unedited(self, &self->tests[index]);
    trial_release(&tried);
    self->tests[index].fails_unedited = !has_passed(&tried);
    /* A run that hangs, or fills a large stack, is no measure of a right one. */
    if (!index && (tried.verdict <= VERDICT_WRONG_ANSWER ||
                   (self->is_warm && tried.verdict == VERDICT_RUN_TIME_ERROR)))
        self->tests->unedited_seconds = tried.run.facts.seconds;
    return true;
}

void sieve_open(sieve *self, const search_settings *settings, const built_program *built,
                const outcome *failed) {
    enum { SMALL_TESTS = 3 };
    const counterexample *const example = &failed->failure->example;
    const fault *const crash = &failed->failure->diagnosis.fault;
    plan inputs = plan_make(settings->plan.problem, settings->plan.seed, 0);
    *self = (sieve){settings,
                    built->launcher,
                    built,
                    .is_warm = dialect_of(built->source->language)->runner != NULL,
                    .is_too_slow = example->trial.verdict == VERDICT_TIME_LIMIT,
                    .is_sanitized = is_built(built, SANITIZED) && *crash->cause.text &&
                                    crash->kind != SANITIZED_STACK_OVERFLOW,
                    .writes_a_file = *example->trial.output_file.text};
    uint64_t large = 0;
    while (plan_part_of(&inputs, large) < PART_LARGEST) large++;
    /* A costly counterexample waits until the cheap tests have thrown out most edits. */
    const bool is_costly = cases_nodes(&example->cases) > FEW_NODES;
    if (is_costly) add_planned(self, &inputs, 0);
    else sieve_add(self, &example->cases);
    for (uint64_t i = SMALL_TESTS; i; i--)
        add_planned(self, &inputs, inputs.problem->has_cases ? i + 1 : large * i / SMALL_TESTS - 1);
    in_parallel(built->launcher->pool, self->count, measure_unedited, self);
    self->start_up = self->tests->unedited_seconds > 0 ? self->tests->unedited_seconds
                     : self->is_warm                   ? 0.1
                                                       : 0.005;
    self->counterexample = is_costly ? self->count : 0;
    if (is_costly) sieve_add(self, &example->cases);
    add_planned(self, &inputs, large);
    plan_release(&inputs);
}

void sieve_close(sieve *self) {
    for (size_t i = 0; i < self->count; i++) test_file_release(&self->tests[i].file);
}

/* One start of the runner, for the copies with these numbers. With no input, none of them runs. */
static trial start_runner(const sieve *self, const edit_batch *batch, const quick_test *test,
                          const size_t *numbers, size_t count) {
    run_limits limits = limits_for(self, test);
    text variable;
    FILE *const out = text_open(&variable);
    fprintf(out, "FORKWALK_EDITS=%.0f", test->file.input.size ? 1000 * limits.seconds : 0);
    for (size_t i = 0; i < count; i++) fprintf(out, " %zu", numbers[i]);
    text_close(out);
    process_tester runs = {&batch->built, self->settings->plan.problem, &(run_totals){0},
                           .skips_lines = true, .variable = variable.bytes};
    const tester runner = tester_of(&runs);
    limits.seconds = 3 + 2 * limits.seconds * (double)count;
    if (limits.memory_kib) limits.memory_kib *= 2;
    const trial tried = try_file(&runner, &test->file, limits);
    free(variable.bytes);
    return tried;
}

static void note_result(edited_copy *copy, bool has_ended_well, const text *expected, span output) {
    const text printed = {(char *)output.start, output.length};
    if (has_ended_well && has_same_tokens(expected, &printed, &(size_t){0})) copy->tests_passed++;
    else copy->state = COPY_FAILS;
}

static phrase crash_in(const source_file *source, const trial *tried) {
    return source->language->read_crash(source->copy_name, whole_of(&tried->run.errors)).cause;
}

/* A copy that ends the runner costs a new start, and no other copy's result. */
static void run_test(const sieve *self, const edit_batch *batch, const quick_test *test,
                     edited_copy *const *copies, const size_t *numbers, size_t count) {
    for (size_t done = 0; done < count && !must_stop(self->until);) {
        const size_t first = done, asked = self->writes_a_file ? 1 : count - done;
        trial tried = start_runner(self, batch, test, numbers + first, asked);
        span rest = whole_of(&tried.run.output);
        for (const char *mark; took_place(&tried) && done < first + asked &&
                               (mark = find_in(rest, END_OF_COPY)) != NULL &&
                               mark[strlen(END_OF_COPY)];) {
            note_result(copies[numbers[done++]], mark[strlen(END_OF_COPY)] == '\n',
                        &test->file.expected, between(rest.start, mark));
            rest = between(mark + strlen(END_OF_COPY) + 1, end_of(rest));
        }
        /* A limit of the whole run may have been used up by those before it. */
        const bool is_its_own_end = done == first || tried.verdict <= VERDICT_RUN_TIME_ERROR;
        if (!took_place(&tried) && !must_stop(self->until))
            copies[numbers[done++]]->state = COPY_LOST;
        else if (took_place(&tried) && done < first + asked && is_its_own_end)
            note_result(copies[numbers[done++]], tried.verdict <= VERDICT_WRONG_ANSWER,
                        &test->file.expected, rest);
        for (size_t i = first; i < done && took_place(&tried); i++)
            copies[numbers[i]]->crash = crash_in(&batch->source, &tried);
        trial_release(&tried);
    }
}

static size_t list_waiting(edited_copy *const *copies, size_t count, size_t test, size_t *numbers) {
    size_t listed = 0;
    for (size_t i = 0; i < count; i++)
        if (copies[i]->state == COPY_WAITS && copies[i]->tests_passed <= test)
            numbers[listed++] = i;
    return listed;
}

/* How many of the copies the runner gets to, since it makes their global objects in turn. If one's
 * can't be made, that one is marked. */
static size_t count_reached(const sieve *self, const edit_batch *batch, edited_copy *const *copies,
                            size_t count, size_t *numbers) {
    const size_t listed = list_waiting(copies, count, SIZE_MAX, numbers);
    if (!is_built(&batch->built, AS_A_JUDGE) || !listed) return listed ? 0 : count;
    if (self->is_warm) return count;
    trial tried =
        start_runner(self, batch, &(quick_test){.file = {{"", 0}, {"", 0}}}, numbers, listed);
    const size_t marks =
        tried.run.output.size / (strlen(END_OF_COPY) + 1); /* the first is the runner's own */
    trial_release(&tried);
    if (!marks || marks > listed) return marks ? count : 0;
    const size_t stop = numbers[marks - 1];
    if (tried.verdict <= VERDICT_WRONG_ANSWER || !copies[stop]->is_global)
        return marks > 1 ? stop : 0;
    copies[stop]->state = COPY_FAILS;
    return stop + 1;
}

/* Returns how many of the copies are settled, from the first. */
static size_t sift_batch(const sieve *self, edited_copy *const *copies, size_t count) {
    size_t *const numbers = xcalloc(count, sizeof *numbers);
    edit_batch batch;
    batch_open(&batch, self->launcher, self->until, copies, count, self->is_sanitized);
    const size_t reached = count_reached(self, &batch, copies, count, numbers);
    for (size_t test = 0; test < self->count; test++)
        run_test(self, &batch, &self->tests[test], copies, numbers,
                 list_waiting(copies, reached, test, numbers));
    for (size_t i = 0; i < reached; i++)
        if (copies[i]->state == COPY_WAITS && copies[i]->tests_passed == self->count)
            copies[i]->state = COPY_SURVIVES;
    batch_close(&batch);
    free(numbers);
    return reached;
}

void sift(const sieve *self, edited_copy **copies, size_t count) {
    enum { MOST_LOST_IN_A_ROW = 2 };
    /* Only an edit outside the functions can spoil the copies after it, so those go last. */
    for (size_t i = 0, front = 0; i < count; i++) {
        edited_copy *const next = copies[i];
        if (next->is_global) continue;
        memmove(copies + front + 1, copies + front, (i - front) * sizeof(edited_copy *));
        copies[front++] = next;
    }
    /* A batch that fails as a whole is halved, until the copy that does it stands alone. */
    for (size_t done = 0, size = count, lost = 0; done < count && !must_stop(self->until);) {
        if (size > count - done) size = count - done;
        const size_t settled =
            lost < MOST_LOST_IN_A_ROW ? sift_batch(self, copies + done, size) : 0;
        done += settled;
        if (settled) lost = 0;
        if (!settled && size == 1 && !must_stop(self->until)) {
            copies[done++]->state = COPY_LOST;
            lost++;
        }
        size = settled ? 2 * size : (size + 1) / 2;
    }
}

/* By the kind of exception and the first word of its message. The rest may name a copy. */
static bool is_same_crash(const char *one, const char *other) {
    size_t length = strcspn(one, " ");
    if (one[length]) length += 1 + strcspn(one + length + 1, " ");
    return !*one == !*other && !strncmp(one, other, length);
}

static bool fills_the_stack(const char *crash) {
    return strstr(crash, "StackOverflow") || strstr(crash, "Recursion") ||
           strstr(crash, "stack size");
}

batch_fidelity try_unedited_in_a_batch(const sieve *self) {
    trial alone = try_unedited(self, self->tests);
    sieve control = *self;
    control.is_sanitized = false;
    control.count = 1;
    if (took_place(&alone)) control.tests->file.expected = alone.run.output;
    /* Two, since the first may leave something behind. */
    edited_copy one = {.source = *self->unedited->source};
    edited_copy other = one;
    sift(&control, (edited_copy *[]){&one, &other}, 2);

    bool is_alike = other.state == COPY_SURVIVES;
    if (took_place(&alone) && !has_ended_normally(alone.verdict)) {
        /* In C a crash is a signal, which has no cause to compare. */
        const phrase crash = crash_in(self->unedited->source, &alone);
        is_alike = !self->is_warm || is_same_crash(crash.text, other.crash.text) ||
                   (alone.verdict != VERDICT_RUN_TIME_ERROR && fills_the_stack(other.crash.text));
    }
    trial_release(&alone);
    if (other.state == COPY_LOST || other.state == COPY_DOES_NOT_BUILD) return BATCH_CANNOT_RUN_IT;
    if (is_alike) return BATCH_IS_FAITHFUL;
    return self->is_warm ? BATCH_CANNOT_RUN_IT : BATCH_MAY_DIFFER;
}
