#include "fix/survivors.h"

#include <stdatomic.h>

#include "fix/patch.h"
#include "fix/verify.h"
#include "languages/shortcuts.h"
#include "process/clock.h"

/* As many edits as are built at once. */
typedef struct {
    edit_search *search;
    sieve *sieve;
    size_t batch_size;
    bool is_batched, is_sanitized;
    size_t first, count;
    source_file *copies;
    edit_batch batches[MOST_JOBS];
    size_t *tests_passed; /* by copy */
    size_t resumes_at;
    atomic_size_t sifted;
} edit_round;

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
    return self->fix == SIZE_MAX && !has_stopped(self->built->launcher) &&
           (!self->partial_fix_count || seconds_now() < self->time_to_extend);
}

static size_t batches_in(const edit_round *self) {
    return (self->count + self->batch_size - 1) / self->batch_size;
}

/* Most fixes are in the first round, so the header is precompiled only beside the second. */
static bool build_one(void *context, uint64_t task) {
    edit_round *const self = context;
    const built_program *const built = self->search->built;
    if (!task && self->first && includes_all_headers(built->source))
        precompile_headers(built->launcher);
    if (!task--) return true;
    const size_t first = (size_t)task * self->batch_size, left = self->count - first;
    batch_open(&self->batches[task], built, self->copies + first,
               left < self->batch_size ? left : self->batch_size, self->is_sanitized);
    return true;
}

static size_t sift_copy(const edit_round *self, size_t copy) {
    const edit_batch *const batch = &self->batches[copy / self->batch_size];
    if (!self->is_batched) return SIZE_MAX;
    return batch->is_built[copy % self->batch_size]
               ? sift(self->sieve, batch, copy % self->batch_size)
               : 0;
}

static bool sift_one(void *context, uint64_t index) {
    edit_round *const self = context;
    const size_t copy = self->resumes_at + (size_t)index;
    self->tests_passed[copy] = sift_copy(self, copy);
    const size_t sifted = ++self->sifted;
    if (self->search->progress)
        self->search->progress("trying edits", self->first + sifted, self->search->edits.count);
    return self->tests_passed[copy] != SIZE_MAX && goes_on(self->search);
}

static void judge_copy(edit_round *self, size_t copy) {
    edit_search *const search = self->search;
    const size_t passed = self->tests_passed[copy], index = self->first + copy;
    case_list failing_cases = {0};
    if (passed != SIZE_MAX) {
        if (passed > self->sieve->counterexample && self->sieve->tests[passed].fails_unedited)
            note_partial_fix(search, (partial_fix){index, passed});
        return;
    }
    if (search->progress) search->progress("checking an edit that may be the fix", 0, 0);
    if (is_a_fix(search->settings, search->built->launcher, &self->copies[copy], search->original,
                 &failing_cases))
        search->fix = index;
    if (failing_cases.count) {
        note_partial_fix(search, (partial_fix){index, self->sieve->count});
        sieve_add(self->sieve, &failing_cases);
    }
    cases_release(&failing_cases);
}

/* Whether a batch failed as a whole, as when all its arrays together are too large. */
static bool has_lost_a_batch(const edit_round *self) {
    for (size_t i = 0; i < batches_in(self); i++)
        if (!is_built(&self->batches[i].built, AS_A_JUDGE) ||
            (!self->first && !i &&
             !memchr(self->batches->is_built, true,
                     self->count < self->batch_size ? self->count : self->batch_size)))
            return true;
    return false;
}

/* Returns false, having tried nothing, if it takes smaller batches. */
static bool try_round(edit_round *self) {
    edit_search *const search = self->search;
    job_pool *const pool = search->built->launcher->pool;
    if (self->is_batched) in_parallel(pool, 1 + batches_in(self), build_one, self);
    const bool is_whole = !self->is_batched || !has_lost_a_batch(self);
    for (self->sifted = self->resumes_at = 0;
         is_whole && self->resumes_at < self->count && goes_on(search);) {
        in_parallel(pool, self->count - self->resumes_at, sift_one, self);
        for (; self->resumes_at < self->sifted; self->resumes_at++)
            if (search->fix == SIZE_MAX) judge_copy(self, self->resumes_at);
        search->tried = self->first + self->sifted;
    }
    for (size_t i = 0; self->is_batched && i < batches_in(self); i++)
        batch_close(&self->batches[i]);
    return is_whole;
}

void search_edits(edit_search *self) {
    enum { SMALLEST_BATCH = 4 };
    const source_file *const source = self->built->source;
    const fault *const crash = &self->failed->diagnosis.fault;
    self->editable = editable_text(source);
    self->fix = SIZE_MAX;
    code parsed = code_of(whole_of(&self->editable), source->language);
    self->edits = edits_for(&parsed, &self->failed->diagnosis);
    sieve tests;
    sieve_open(&tests, self->settings, self->built, &self->failed->example);
    edit_round *const next = xcalloc(1, sizeof *next);
    /* An overrun may do no harm in a batch, and then only the sanitizers tell a fix from luck. */
    *next =
        (edit_round){self, &tests, parsed.dialect->batch_size, true,
                     .is_sanitized = source->language->compile_sanitized && *crash->cause.text &&
                                     crash->kind != SANITIZED_STACK_OVERFLOW};
    while (next->first < self->edits.count && goes_on(self)) {
        const size_t left = self->edits.count - next->first,
                     most = next->batch_size * self->built->launcher->pool->jobs;
        next->count = left < most ? left : most;
        next->copies = xcalloc(next->count, sizeof *next->copies);
        next->tests_passed = xcalloc(next->count, sizeof *next->tests_passed);
        for (size_t i = 0; i < next->count; i++)
            next->copies[i] = edited_source(self, next->first + i);
        const bool is_tried = try_round(next);
        for (size_t i = 0; i < next->count; i++) source_release(&next->copies[i]);
        free(next->copies);
        free(next->tests_passed);
        /* If no batch can hold this source, each edit gets a real build. */
        if (is_tried) next->first += next->count;
        else if (next->batch_size / SMALLEST_BATCH >= SMALLEST_BATCH)
            next->batch_size /= SMALLEST_BATCH;
        else next->is_batched = false;
    }
    free(next);
    sieve_close(&tests);
    code_release(&parsed);
}

void edit_search_release(edit_search *self) {
    edits_release(&self->edits);
    free(self->editable.bytes);
}
