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

/* `variable` tells the runner what to do. */
static trial start_runner(const testing *self, const quick_test *test, const char *variable,
                          size_t copies) {
    const run_limits of_copy = limits_of_copy(self->about, self->is_warm, test);
    process_tester runs = {.program = &self->batch.built,
                           .problem = self->about->settings->plan.problem,
                           .shortcuts = self->about->shortcuts,
                           .skips_lines = true,
                           .variable = variable};
    const tester runner = tester_of(&runs);
    return try_file(&runner, &test->file, limits_of_runner(of_copy, copies));
}

static trial run_copies(const testing *self, const quick_test *test, const size_t *numbers,
                        size_t count) {
    const run_limits of_copy = limits_of_copy(self->about, self->is_warm, test);
    text request;
    FILE *const out = text_open(&request);
    fprintf(out, "FORKWALK_EDITS=%.0f", 1000 * of_copy.seconds);
    for (size_t i = 0; i < count; i++) fprintf(out, " %zu", numbers[i]);
    text_close(out);
    const trial tried = start_runner(self, test, request.bytes, count);
    free(request.bytes);
    return tried;
}

static void hear(edited_copy *copy, const quick_test *test, reply heard) {
    if (!copy->tests_passed) copy->first_reply = heard;
    if (heard.credit >= FULL_CREDIT) copy->right_tests |= (uint64_t)1 << copy->tests_passed;
    copy->credit += heard.credit;
    copy->fingerprint = fingerprint_with(copy->fingerprint, &heard);
    if (heard.credit >= test->least_credit) copy->tests_passed++;
    else copy->state = COPY_FAILS;
}

/* Moves one copy's output, with its mark, out of *rest. False if no whole one is left. */
static bool take_output(span *rest, span *output, bool *has_ended_well) {
    const char *const mark = find_in(*rest, END_OF_COPY);
    const char *const ending = mark ? mark + strlen(END_OF_COPY) : end_of(*rest);
    if (ending == end_of(*rest)) return false;
    *output = between(rest->start, mark);
    *has_ended_well = *ending == '\n';
    *rest = between(ending + 1, end_of(*rest));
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
        trial tried = run_copies(self, test, self->listed + done, asked);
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

/* How far the runner gets, since it makes the copies' global objects in turn. */
typedef struct {
    enum { REACHES_ALL, REACHES_NONE, STOPS_BEFORE_COPY, IS_ENDED_BY_COPY } kind;
    size_t copy; /* for the last two */
} runner_reach;

static size_t count_marks(span output) {
    size_t marks = 0;
    span before;
    for (bool has_ended_well; take_output(&output, &before, &has_ended_well);) marks++;
    return marks;
}

static runner_reach call_roll(const testing *self, const quick_test *test) {
    trial tried = start_runner(self, test, "FORKWALK_ROLL_CALL=1", self->listed_count);
    const size_t marks = count_marks(whole_of(&tried.run.output));
    const bool has_crashed = !has_ended_normally(tried.verdict);
    trial_release(&tried);
    if (!marks) return (runner_reach){.kind = REACHES_NONE};
    const size_t answered = marks - 1; /* the first mark is the runner's own */
    if (answered >= self->listed_count) return (runner_reach){.kind = REACHES_ALL};
    const size_t missing = self->listed[answered];
    if (has_crashed && self->copies[missing]->is_global)
        return (runner_reach){.kind = IS_ENDED_BY_COPY, .copy = missing};
    if (answered) return (runner_reach){.kind = STOPS_BEFORE_COPY, .copy = missing};
    return (runner_reach){.kind = REACHES_NONE};
}

static runner_reach reach_of_runner(const testing *self, const quick_test *test) {
    if (!self->listed_count) return (runner_reach){.kind = REACHES_ALL};
    if (!is_built(&self->batch.built, AS_A_JUDGE)) return (runner_reach){.kind = REACHES_NONE};
    return self->is_warm ? (runner_reach){.kind = REACHES_ALL} : call_roll(self, test);
}

static size_t count_reached(runner_reach reach, size_t count) {
    switch (reach.kind) {
    case REACHES_ALL: return count;
    case STOPS_BEFORE_COPY: return reach.copy;
    case IS_ENDED_BY_COPY: return reach.copy + 1;
    case REACHES_NONE: break;
    }
    return 0;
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
    list_waiting(&self, count, SIZE_MAX);
    const runner_reach reach = reach_of_runner(&self, &all->tests[0]);
    if (reach.kind == IS_ENDED_BY_COPY) copies[reach.copy]->state = COPY_FAILS;
    const size_t reached = count_reached(reach, count);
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
