#include "fix/survivors.h"

#include "fix/patch.h"
#include "fix/verify.h"
#include "process/clock.h"

source_file edited_source(const edit_search *self, size_t index) {
    const edit *const made = &self->edits.item[index];
    return with_replacement(self->built->source, whole_of(&self->editable), made->replaced,
                            made->replacement);
}

static void note_partial_fix(edit_search *self, partial_fix found) {
    size_t place = self->partial_fix_count < MOST_PARTIAL_FIXES ? self->partial_fix_count++
                                                                : MOST_PARTIAL_FIXES;
    for (; place && self->partial_fixes[place - 1].tests_passed < found.tests_passed; place--)
        if (place < MOST_PARTIAL_FIXES) self->partial_fixes[place] = self->partial_fixes[place - 1];
    if (place < MOST_PARTIAL_FIXES) self->partial_fixes[place] = found;
}

static bool goes_on(const edit_search *self) {
    return self->fix == SIZE_MAX && !must_stop(self->until) &&
           (!self->partial_fix_count || seconds_now() < self->time_to_extend);
}

typedef struct {
    const sieve *sieve;
    edited_copy **copies;
    size_t count, batches;
} sifting;

static bool sift_share(void *context, uint64_t batch) {
    const sifting *const self = context;
    const size_t first = self->count * batch / self->batches;
    sift(self->sieve, self->copies + first, self->count * (batch + 1) / self->batches - first);
    return true;
}

static void sift_waiting(const edit_search *self, const sieve *tests, edited_copy *copies,
                         size_t count) {
    job_pool *const pool = self->built->launcher->pool;
    const double start = seconds_now();
    sifting shared = {tests, xcalloc(count, sizeof(edited_copy *)), .batches = pool->jobs};
    for (size_t i = 0; i < count; i++)
        if (copies[i].state == COPY_WAITS) shared.copies[shared.count++] = &copies[i];
    in_parallel(pool, shared.batches, sift_share, &shared);
    free(shared.copies);
    self->counts->sifting_seconds += seconds_now() - start;
}

/* An input on which it fails joins the sieve. */
static void check_in_full(edit_search *self, sieve *tests, size_t index) {
    source_file edited = edited_source(self, index);
    case_list failing_cases = {0};
    if (self->progress) self->progress("checking an edit that may be the fix", 0, 0);
    if (is_a_fix(self->settings, self->until, &edited, self->original, &failing_cases))
        self->fix = index;
    if (failing_cases.count) {
        note_partial_fix(self, (partial_fix){index, tests->count});
        sieve_add(tests, &failing_cases);
    }
    cases_release(&failing_cases);
    source_release(&edited);
}

/* Of edits that cost about the same, the one that changes least what the rest of the program sees.
 * `count` if none is left. */
static size_t best_survivor(const edit *edits, const edited_copy *copies, size_t count) {
    size_t best = count;
    for (size_t i = 0; i < count; i++)
        if (copies[i].state == COPY_SURVIVES &&
            (best == count ||
             edits[i].cost + edits[i].spread < edits[best].cost + edits[best].spread))
            best = i;
    return best;
}

/* Sets is_lost for each edit that is. */
static void try_round(edit_search *self, sieve *tests, size_t first, size_t count, bool *is_lost) {
    const edit *const edits = self->edits.item + first;
    edited_copy *const copies = xcalloc(count, sizeof *copies);
    for (size_t i = 0; i < count; i++)
        copies[i] = (edited_copy){edited_source(self, first + i), .is_global = edits[i].is_global};
    if (self->progress) self->progress("trying edits", first, self->edits.count);
    sift_waiting(self, tests, copies, count);
    for (size_t best; goes_on(self) && (best = best_survivor(edits, copies, count)) < count;) {
        check_in_full(self, tests, first + best);
        if (!must_stop(self->until)) copies[best].state = COPY_FAILS;
        for (size_t i = 0; i < count; i++)
            if (copies[i].state == COPY_SURVIVES && copies[i].tests_passed < tests->count)
                copies[i].state = COPY_WAITS;
        sift_waiting(self, tests, copies, count);
        copies[best].tests_passed = 0; /* it has been noted, if it is a partial fix */
    }
    for (size_t i = 0; i < count; i++) {
        const size_t passed = copies[i].tests_passed;
        if (copies[i].state == COPY_FAILS && passed > tests->counterexample &&
            tests->tests[passed].fails_unedited)
            note_partial_fix(self, (partial_fix){first + i, passed});
        is_lost[first + i] = copies[i].state == COPY_LOST;
        self->counts->not_built += copies[i].state == COPY_DOES_NOT_BUILD;
        self->counts->tried +=
            copies[i].state == COPY_FAILS || copies[i].state == COPY_DOES_NOT_BUILD;
        source_release(&copies[i].source);
    }
    free(copies);
}

/* Most fixes are among the first edits, so the first round is small. A large one pays for the
 * compiler's start, but a batch is kept to a size that it gets through in seconds. */
static void try_in_batches(edit_search *self, sieve *tests, bool *is_lost) {
    enum { GROWTH = 2, MOST_BATCH_BYTES = 400 * 1024 };
    const size_t jobs = self->built->launcher->pool->jobs,
                 most = 4 + MOST_BATCH_BYTES / (self->editable.size + 400);
    const edit_counts before = *self->counts;
    const batch_fidelity fidelity = try_unedited_in_a_batch(tests);
    size_t first = 0;
    for (size_t size =
             dialect_of(self->built->source->language)->first_batch / (tests->is_sanitized ? 4 : 1);
         first < self->edits.count && goes_on(self) && fidelity != BATCH_CANNOT_RUN_IT;
         size *= GROWTH) {
        if (size > most) size = most;
        const size_t count =
            self->edits.count - first < size * jobs ? self->edits.count - first : size * jobs;
        try_round(self, tests, first, count, is_lost);
        first += count;
    }
    if (!goes_on(self) || fidelity == BATCH_IS_FAITHFUL) return;
    memset(is_lost, true, self->edits.count * sizeof *is_lost);
    *self->counts = before;
}

void search_edits(edit_search *self) {
    const source_file *const source = self->built->source;
    self->editable = editable_text(source);
    self->fix = SIZE_MAX;
    code parsed = code_of(whole_of(&self->editable), source->language);
    self->edits = edits_for(&parsed, self->settings->plan.problem,
                            &self->failed->failure->diagnosis, self->until);
    code_release(&parsed);
    self->counts->made += self->edits.count;
    sieve tests;
    sieve_open(&tests, self->settings, self->built, self->failed);
    tests.until = self->until;
    bool *const is_lost = xcalloc(self->edits.count, sizeof *is_lost);
    try_in_batches(self, &tests, is_lost);
    for (size_t i = 0; i < self->edits.count; i++) {
        self->counts->lost += is_lost[i];
        if (!is_lost[i] || !goes_on(self)) continue;
        check_in_full(self, &tests, i);
        self->counts->tried += !must_stop(self->until);
    }
    free(is_lost);
    sieve_close(&tests);
}

void edit_search_release(edit_search *self) {
    edits_release(&self->edits);
    free(self->editable.bytes);
}
