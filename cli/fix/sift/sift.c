#include "fix/sift/batch.h"
#include "fix/sift/time_limits.h"

/* One batch, while it is tested. */
typedef struct {
    const sifter *about;
    edit_batch batch;
    bool is_warm;
    edited_copy *const *copies;
    size_t *listed; /* the numbers of those that the present test is for */
    size_t listed_count;
} testing;

/* ---- One test ---- */

/* One start of the runner. With no input, no copy runs, and it only marks each that it gets to. */
static trial start_runner(const testing *self, const quick_test *test, const size_t *numbers,
                          size_t count) {
    const run_limits of_copy = limits_of_copy(self->about, self->is_warm, test);
    text request;
    FILE *const out = text_open(&request);
    fprintf(out, "FORKWALK_EDITS=%.0f", test->file.input.size ? 1000 * of_copy.seconds : 0);
    for (size_t i = 0; i < count; i++) fprintf(out, " %zu", numbers[i]);
    text_close(out);
    process_tester runs = {.program = &self->batch.built,
                           .problem = self->about->settings->plan.problem,
                           .shortcuts = self->about->shortcuts,
                           .skips_lines = true,
                           .variable = request.bytes};
    const tester runner = tester_of(&runs);
    const trial tried = try_file(&runner, &test->file, limits_of_runner(of_copy, count));
    free(request.bytes);
    return tried;
}

static void hear(edited_copy *copy, const quick_test *test, reply heard) {
    if (!copy->tests_passed) copy->first_reply = heard;
    if (heard.credit >= FULL_CREDIT) copy->right_tests |= (uint64_t)1 << copy->tests_passed;
    copy->credit += heard.credit;
    copy->fingerprint = hash_of(span_of(" "), copy->fingerprint ^ heard.fingerprint);
    if (heard.credit >= test->least_credit) copy->tests_passed++;
    else copy->state = COPY_FAILS;
}

/* Moves one copy's output, with its mark, out of *rest. False if no whole one is left. */
static bool take_output(span *rest, span *output, bool *has_ended_well) {
    const char *const mark = find_in(*rest, END_OF_COPY);
    const char *const ending = mark ? mark + strlen(END_OF_COPY) : end_of(*rest);
    if (ending == end_of(*rest)) return false;
    *output = (span){.start = rest->start, .length = (size_t)(mark - rest->start)};
    *has_ended_well = *ending == '\n';
    *rest = (span){.start = ending + 1, .length = (size_t)(end_of(*rest) - ending - 1)};
    return true;
}

/* Returns how many of the copies have had their turn. */
static size_t hear_runner(const testing *self, const quick_test *test, const trial *tried,
                          const size_t *numbers, size_t count) {
    span rest = whole_of(&tried->run.output);
    for (size_t heard = 0; heard < count; heard++) {
        span output = rest;
        bool has_ended_well = has_ended_normally(tried->verdict);
        const bool has_ended_runner = !take_output(&rest, &output, &has_ended_well);
        /* A limit of the whole run may have been used up by those before it. */
        const bool has_hit_limit =
            !has_ended_normally(tried->verdict) && tried->verdict != VERDICT_RUN_TIME_ERROR;
        if (has_ended_runner && has_hit_limit && heard) return heard;
        reply made = reply_of(&test->file, output, has_ended_well);
        if (!has_ended_well) made.crash = tried->crash.cause; /* the last that any copy named */
        hear(self->copies[numbers[heard]], test, made);
        if (has_ended_runner) return heard + 1;
    }
    return count;
}

/* A copy that ends the runner costs a new start, and no other copy's result. */
static void run_test(const testing *self, const quick_test *test) {
    for (size_t done = 0; done < self->listed_count && !must_stop(self->about->until);) {
        const size_t asked = self->about->writes_a_file ? 1 : self->listed_count - done;
        trial tried = start_runner(self, test, self->listed + done, asked);
        if (took_place(&tried)) done += hear_runner(self, test, &tried, self->listed + done, asked);
        else if (!must_stop(self->about->until))
            self->copies[self->listed[done++]]->state = COPY_LOST;
        trial_release(&tried);
    }
}

/* ---- One batch ---- */

static void list_waiting(testing *self, size_t count, size_t most_tests_passed) {
    self->listed_count = 0;
    for (size_t i = 0; i < count; i++)
        if (self->copies[i]->state == COPY_WAITS &&
            self->copies[i]->tests_passed <= most_tests_passed)
            self->listed[self->listed_count++] = i;
}

/* How many of the copies the runner gets to, since it makes their global objects in turn. If one's
 * can't be made, that one is marked. */
static size_t count_reached(testing *self, size_t count) {
    list_waiting(self, count, SIZE_MAX);
    if (!self->listed_count) return count;
    if (!is_built(&self->batch.built, AS_A_JUDGE)) return 0;
    if (self->is_warm) return count;
    char nothing[] = "";
    const quick_test roll_call = {
        .file = {.input = {.bytes = nothing}, .expected = {.bytes = nothing}}};
    trial tried = start_runner(self, &roll_call, self->listed, self->listed_count);
    const size_t marks = tried.run.output.size / (strlen(END_OF_COPY) + 1);
    trial_release(&tried);
    if (!marks) return 0;
    const size_t answered = marks - 1; /* the first mark is the runner's own */
    if (answered >= self->listed_count) return count;
    const size_t missing = self->listed[answered];
    const bool is_to_blame = !has_ended_normally(tried.verdict) && self->copies[missing]->is_global;
    if (!is_to_blame) return answered ? missing : 0;
    self->copies[missing]->state = COPY_FAILS;
    return missing + 1;
}

typedef struct {
    const sifter *about;
    const quick_test *tests;
    size_t test_count;
    edited_copy **waiting;
    size_t count, shares;
} sifting;

/* Returns how many of the copies are settled, from the first. */
static size_t sift_batch(const sifting *all, edited_copy *const *copies, size_t count) {
    testing self = {.about = all->about,
                    .is_warm = batches_of(copies[0]->source.language)->is_warm,
                    .copies = copies,
                    .listed = xcalloc(count, sizeof(size_t))};
    batch_open(&self.batch, all->about, copies, count);
    const size_t reached = count_reached(&self, count);
    for (size_t test = 0; test < all->test_count; test++) {
        list_waiting(&self, reached, test);
        run_test(&self, &all->tests[test]);
    }
    for (size_t i = 0; i < reached; i++)
        if (copies[i]->state == COPY_WAITS && copies[i]->tests_passed == all->test_count)
            copies[i]->state = COPY_SURVIVES;
    batch_close(&self.batch);
    free(self.listed);
    return reached;
}

/* ---- One job's share ---- */

typedef struct {
    edited_copy **first;
    size_t count;
} stretch;

typedef struct {
    stretch *item;
    size_t count, taken;
} queue;

static void enqueue(queue *self, edited_copy **first, size_t count) {
    if (count) APPEND(self->item, self->count, (stretch){.first = first, .count = count});
}

/* A batch that fails as a whole is halved, until the copy that does it stands alone. But if they
 * all do it, that would take a build for each, so only so many fruitless builds are made. */
static void sift_stretch(const sifting *all, stretch whole) {
    enum { MOST_FAILURES_IN_A_ROW = 4 };
    queue waiting = {.count = 0};
    enqueue(&waiting, whole.first, whole.count);
    for (size_t failures = 0; waiting.taken < waiting.count && !must_stop(all->about->until);) {
        const stretch next = waiting.item[waiting.taken++];
        const bool has_given_up = failures >= MOST_FAILURES_IN_A_ROW;
        const size_t settled = has_given_up ? 0 : sift_batch(all, next.first, next.count);
        failures = settled ? 0 : failures + 1;
        if (settled) {
            enqueue(&waiting, next.first + settled, next.count - settled);
        } else if (next.count > 1 && !has_given_up) {
            enqueue(&waiting, next.first, next.count / 2);
            enqueue(&waiting, next.first + next.count / 2, next.count - next.count / 2);
        } else if (!must_stop(all->about->until)) {
            for (size_t i = 0; i < next.count; i++)
                if (next.first[i]->state == COPY_WAITS) next.first[i]->state = COPY_LOST;
        }
    }
    free(waiting.item);
}

/* Every so-manyth copy, so that the shares take about as long. Only an edit outside the functions
 * can spoil the copies after it, so those go last. */
static bool sift_share(void *context, uint64_t share) {
    const sifting *const all = context;
    stretch own = {.first = xcalloc(all->count + 1, sizeof(edited_copy *))};
    for (size_t i = share; i < all->count; i += all->shares)
        if (!all->waiting[i]->is_global) own.first[own.count++] = all->waiting[i];
    for (size_t i = share; i < all->count; i += all->shares)
        if (all->waiting[i]->is_global) own.first[own.count++] = all->waiting[i];
    sift_stretch(all, own);
    free(own.first);
    return true;
}

void sift(const sifter *self, const quick_test *tests, size_t test_count, edited_copy *copies,
          size_t count) {
    job_pool *const pool = self->settings->launcher.pool;
    sifting all = {.about = self,
                   .tests = tests,
                   .test_count = test_count,
                   .waiting = xcalloc(count + 1, sizeof(edited_copy *)),
                   .shares = pool->jobs};
    for (size_t i = 0; i < count; i++)
        if (copies[i].state == COPY_WAITS) all.waiting[all.count++] = &copies[i];
    in_parallel(pool, all.shares, sift_share, &all);
    free(all.waiting);
}
