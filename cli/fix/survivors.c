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
    source_file *members;
    edit_batch batches[MOST_JOBS];
    size_t *tests_passed; /* by member */
    size_t resumes_at;
    atomic_size_t sifted;
} wave;

source_file edited_source(const edit_search *self, size_t index) {
    const edit *const made = &self->edits.item[index];
    return with_replacement(self->built->source, whole_of(&self->editable), made->replaced,
                            made->replacement);
}

static void note_lead(edit_search *self, lead found) {
    size_t place = self->lead_count < MOST_LEADS ? self->lead_count++ : MOST_LEADS;
    for (; place && self->leads[place - 1].tests_passed < found.tests_passed; place--)
        if (place < MOST_LEADS) self->leads[place] = self->leads[place - 1];
    if (place < MOST_LEADS) self->leads[place] = found;
}

static bool goes_on(const edit_search *self) {
    return self->fix == SIZE_MAX && !has_stopped(self->built->launcher) &&
           (!self->lead_count || seconds_now() < self->time_to_follow_leads);
}

static size_t batches_in(const wave *self) {
    return (self->count + self->batch_size - 1) / self->batch_size;
}

/* Most fixes are in the first wave, so the header is precompiled only beside the second. */
static bool build_one(void *context, uint64_t task) {
    wave *const self = context;
    const built_program *const built = self->search->built;
    if (!task && self->first && includes_all_headers(built->source))
        precompile_headers(built->launcher);
    if (!task--) return true;
    const size_t first = (size_t)task * self->batch_size, left = self->count - first;
    batch_open(&self->batches[task], built, self->members + first,
               left < self->batch_size ? left : self->batch_size, self->is_sanitized);
    return true;
}

static size_t sift_member(const wave *self, size_t member) {
    const edit_batch *const batch = &self->batches[member / self->batch_size];
    if (!self->is_batched) return SIZE_MAX;
    return batch->is_built[member % self->batch_size]
               ? sift(self->sieve, batch, member % self->batch_size)
               : 0;
}

static bool sift_one(void *context, uint64_t index) {
    wave *const self = context;
    const size_t member = self->resumes_at + (size_t)index;
    self->tests_passed[member] = sift_member(self, member);
    const size_t sifted = ++self->sifted;
    if (self->search->progress)
        self->search->progress("trying edits", self->first + sifted, self->search->edits.count);
    return self->tests_passed[member] != SIZE_MAX && goes_on(self->search);
}

static void judge_member(wave *self, size_t member) {
    edit_search *const search = self->search;
    const size_t passed = self->tests_passed[member], index = self->first + member;
    case_list killer = {0};
    if (passed != SIZE_MAX) {
        if (passed > self->sieve->counterexample && self->sieve->tests[passed].fails_unedited)
            note_lead(search, (lead){index, passed});
        return;
    }
    if (search->progress) search->progress("checking an edit that may be the fix", 0, 0);
    if (is_a_fix(search->settings, search->built->launcher, &self->members[member],
                 search->original, &killer))
        search->fix = index;
    if (killer.count) {
        note_lead(search, (lead){index, self->sieve->count});
        sieve_add(self->sieve, &killer);
    }
    cases_release(&killer);
}

/* Whether a batch failed as a whole, as when all its arrays together are too large. */
static bool has_lost_a_batch(const wave *self) {
    for (size_t i = 0; i < batches_in(self); i++)
        if (!is_built(&self->batches[i].built, AS_A_JUDGE) ||
            (!self->first && !i &&
             !memchr(self->batches->is_built, true,
                     self->count < self->batch_size ? self->count : self->batch_size)))
            return true;
    return false;
}

/* Returns false, having tried nothing, if it takes smaller batches. */
static bool try_wave(wave *self) {
    edit_search *const search = self->search;
    job_pool *const pool = search->built->launcher->pool;
    if (self->is_batched) in_parallel(pool, 1 + batches_in(self), build_one, self);
    const bool is_whole = !self->is_batched || !has_lost_a_batch(self);
    for (self->sifted = self->resumes_at = 0;
         is_whole && self->resumes_at < self->count && goes_on(search);) {
        in_parallel(pool, self->count - self->resumes_at, sift_one, self);
        for (; self->resumes_at < self->sifted; self->resumes_at++)
            if (search->fix == SIZE_MAX) judge_member(self, self->resumes_at);
        search->tried = self->first + self->sifted;
    }
    for (size_t i = 0; self->is_batched && i < batches_in(self); i++)
        batch_close(&self->batches[i]);
    return is_whole;
}

void search_edits(edit_search *self) {
    enum { SMALLEST_BATCH = 4 };
    const source_file *const source = self->built->source;
    const fault *const crash = &self->failed->diagnosis.seen.fault;
    self->editable = editable_text(source);
    self->fix = SIZE_MAX;
    code parsed = code_of(whole_of(&self->editable), source->language);
    self->edits = edits_for(&parsed, &self->failed->diagnosis);
    sieve tests;
    sieve_open(&tests, self->settings, self->built, &self->failed->example);
    wave *const next = xcalloc(1, sizeof *next);
    /* An overrun may do no harm in a batch, and then only the sanitizers tell a fix from luck. */
    *next = (wave){self, &tests, parsed.dialect->batch_size, true,
                   .is_sanitized = source->language->compile_sanitized && *crash->cause.text &&
                                   crash->kind != SANITIZED_STACK_OVERFLOW};
    while (next->first < self->edits.count && goes_on(self)) {
        const size_t left = self->edits.count - next->first,
                     most = next->batch_size * self->built->launcher->pool->jobs;
        next->count = left < most ? left : most;
        next->members = xcalloc(next->count, sizeof *next->members);
        next->tests_passed = xcalloc(next->count, sizeof *next->tests_passed);
        for (size_t i = 0; i < next->count; i++)
            next->members[i] = edited_source(self, next->first + i);
        const bool is_tried = try_wave(next);
        for (size_t i = 0; i < next->count; i++) source_release(&next->members[i]);
        free(next->members);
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
