#include "fix/search.h"

#include "fix/patch.h"
#include "fix/sift/batch.h"

/* ---- Opening ---- */

static size_t jobs_of(const edit_search *self) { return self->task->settings->launcher.pool->jobs; }

static void take_edits(edit_search *self, edit_list edits) {
    /* Sanitized copies take several times as long to build, and on a large failing input most
     * copies use up their time. */
    const bool is_slow = self->sifter.is_sanitized || self->sieve.failing > 0;
    const size_t a_job = batches_of(self->source->language)->first_round / (is_slow ? 4 : 1);
    self->edits = edits;
    self->results = xcalloc(edits.count + 1, sizeof *self->results);
    self->round_size = a_job * jobs_of(self);
    self->task->counts.made += edits.count;
}

static edit_search *open_search(repair_task *task, const source_file *source, sifter about) {
    edit_search *const self = xcalloc(1, sizeof *self);
    self->task = task;
    self->source = source;
    self->editable = editable_text(source);
    self->sifter = about;
    self->sifter.until = task->until;
    self->fix = NO_EDIT;
    return self;
}

static void make_edits(edit_search *self, suspicion suspected) {
    take_edits(self, edits_for(whole_of(&self->editable), dialect_of(self->source->language),
                               self->task->settings->plan.problem, suspected, self->task->until));
}

edit_search *search_from(repair_task *task, const source_file *source,
                         const starting_point *start) {
    edit_search *const self = open_search(task, source, start->sifter);
    self->sieve = start->sieve;
    self->alone = start->alone;
    make_edits(self, start->suspected);
    return self;
}

static edit_search *open_like(const edit_search *like, const source_file *source,
                              const quick_test *failing) {
    edit_search *const self = open_search(like->task, source, like->sifter);
    self->sifter.is_sanitized = false;
    self->fidelity = BATCHES_ARE_FAITHFUL; /* a batch has run the source, or it would not be here */
    sieve_open(&self->sieve, &like->task->settings->plan, &failing->file, failing->nodes);
    return self;
}

edit_search *search_like(const edit_search *like, const source_file *source,
                         const quick_test *failing, suspicion suspected) {
    edit_search *const self = open_like(like, source, failing);
    make_edits(self, suspected);
    return self;
}

edit_search *search_among(const edit_search *like, edit_list edits) {
    edit_search *const self = open_like(like, like->source, &like->sieve.item[like->sieve.failing]);
    for (edit *moved = edits.item; moved < edits.item + edits.count; moved++)
        moved->replaced.start =
            self->editable.bytes + (moved->replaced.start - like->editable.bytes);
    take_edits(self, edits);
    return self;
}

void search_close(edit_search *self) {
    if (!self) return;
    edits_release(&self->edits);
    tests_release(&self->sieve);
    free(self->results);
    free(self->editable.bytes);
    free(self);
}

source_file edited_source(const edit_search *self, size_t index) {
    const edit *const made = &self->edits.item[index];
    return with_replacement(self->source, whole_of(&self->editable), made->replaced,
                            made->replacement);
}

edited_copy copy_to_sift(const edit_search *self, size_t index) {
    return (edited_copy){.source = edited_source(self, index),
                         .is_global = self->edits.item[index].is_global};
}

bool mends_failing_input(const edit_search *self, size_t index) {
    return self->results[index].tests_passed > self->sieve.failing;
}

/* ---- The whole check ---- */

/* An input on which it fails joins the sieve. */
static void check_alone(edit_search *self, size_t index) {
    repair_task *const task = self->task;
    source_file edited = edited_source(self, index);
    case_list failing = {.count = 0};
    if (task->progress) task->progress("checking an edit that may be the fix", 0, 0);
    if (task->tester.is_a_fix(task->settings, task->until, &edited, task->original, &failing))
        self->fix = index;
    edit_result *const result = &self->results[index];
    result->was_checked_alone = true;
    if (failing.count) {
        result->tests_passed = self->sieve.count;
        result->failed_check_on = sieve_add(&self->sieve, &failing, task->settings->plan.problem);
    }
    cases_release(&failing);
    source_release(&edited);
}

static bool goes_on(const edit_search *self) {
    return self->fix == NO_EDIT && !must_stop(self->task->until);
}

/* ---- A round in batches ---- */

typedef struct {
    size_t first, count; /* of the search's edits */
    edited_copy *copies; /* of those; and after them, of the control if there is one */
} sifting_round;

/* Of edits that cost about the same, the one that changes least what the rest of the program sees.
 * Of two of one kind, the later in the source: a line that was copied is wrong in the copy. */
static bool is_preferred(const edit *one, const edit *other) {
    if (one->cost + one->spread != other->cost + other->spread)
        return one->cost + one->spread < other->cost + other->spread;
    return !strcmp(one->does, other->does) && one->replaced.start > end_of(other->replaced);
}

/* NO_EDIT if none is left. */
static size_t best_survivor(const edit_search *self, const sifting_round *round) {
    const edit *const edits = self->edits.item + round->first;
    size_t best = NO_EDIT;
    for (size_t i = 0; i < round->count; i++) {
        if (round->copies[i].state != COPY_SURVIVES) continue;
        if (best == NO_EDIT || is_preferred(&edits[i], &edits[best])) best = i;
    }
    return best;
}

static void sift_copies(edit_search *self, edited_copy *copies, size_t count) {
    const double start = self->task->until->clock();
    self->task->tester.sift(&self->sifter, self->sieve.item, self->sieve.count, copies, count);
    self->task->counts.sifting_seconds += self->task->until->clock() - start;
}

static void check_survivors(edit_search *self, const sifting_round *round) {
    for (size_t best; goes_on(self) && (best = best_survivor(self, round)) != NO_EDIT;) {
        check_alone(self, round->first + best);
        if (must_stop(self->task->until)) return;
        round->copies[best].state = COPY_FAILS;
        for (edited_copy *copy = round->copies; copy < round->copies + round->count; copy++)
            if (copy->state == COPY_SURVIVES && copy->tests_passed < self->sieve.count)
                copy->state = COPY_WAITS;
        if (goes_on(self)) sift_copies(self, round->copies, round->count);
    }
}

static void note_results(edit_search *self, const sifting_round *round) {
    edit_counts *const counts = &self->task->counts;
    for (size_t i = 0; i < round->count; i++) {
        const edited_copy *const copy = &round->copies[i];
        edit_result *const result = &self->results[round->first + i];
        result->state = copy->state;
        result->first_credit = copy->first_reply.credit;
        if (copy->tests_passed > result->tests_passed) result->tests_passed = copy->tests_passed;
        counts->not_built += copy->state == COPY_DOES_NOT_BUILD;
        counts->tried += copy->state == COPY_FAILS || copy->state == COPY_DOES_NOT_BUILD;
    }
}

/* A compiler gets through this much in seconds. */
size_t largest_round(const edit_search *self) {
    enum { BYTES_A_JOB = 300 * 1024, BYTES_AROUND_A_COPY = 400, FEWEST_A_JOB = 4 };
    const size_t by_bytes =
        FEWEST_A_JOB + BYTES_A_JOB / (self->editable.size + BYTES_AROUND_A_COPY);
    const size_t by_time = 4 * batches_of(self->source->language)->first_round;
    return (by_bytes < by_time ? by_bytes : by_time) * jobs_of(self);
}

/* Most fixes are among the first edits, so the first round is small, and later ones grow. The first
 * also has the control, which comes last so that the cause of its crash is the last one named. */
static void round_in_batches(edit_search *self) {
    if (self->round_size > largest_round(self)) self->round_size = largest_round(self);
    const size_t left = self->edits.count - self->sifted;
    sifting_round round = {.first = self->sifted,
                           .count = left < self->round_size ? left : self->round_size};
    round.copies = xcalloc(round.count + 1, sizeof *round.copies);
    for (size_t i = 0; i < round.count; i++) round.copies[i] = copy_to_sift(self, round.first + i);
    edited_copy *const control = &round.copies[round.count];
    *control = (edited_copy){.source = *self->source, .is_global = true};
    const bool needs_control = self->fidelity == BATCHES_UNTRIED;
    if (self->task->progress) self->task->progress("trying edits", round.first, self->edits.count);
    sift_copies(self, round.copies, round.count + needs_control);
    if (needs_control) self->fidelity = fidelity_of(&self->alone, control);
    if (self->fidelity != BATCHES_CANNOT_RUN_IT) {
        check_survivors(self, &round);
        note_results(self, &round);
        self->sifted += round.count;
        self->round_size *= 2;
    }
    for (size_t i = 0; i < round.count; i++) source_release(&round.copies[i].source);
    free(round.copies);
}

/* ---- The slow way: a build for each edit ---- */

static bool needs_slow_way(const edit_search *self, size_t index) {
    const edit_result *const result = &self->results[index];
    if (result->was_checked_alone || result->state == COPY_DOES_NOT_BUILD) return false;
    return result->state == COPY_LOST || self->fidelity == BATCHES_MAY_DIFFER ||
           self->fidelity == BATCHES_CANNOT_RUN_IT;
}

static size_t next_for_slow_way(const edit_search *self) {
    for (size_t i = 0; i < self->edits.count; i++)
        if (needs_slow_way(self, i)) return i;
    return NO_EDIT;
}

static void slow_round(edit_search *self) {
    enum { EDITS_A_ROUND = 8 };
    edit_counts *const counts = &self->task->counts;
    for (size_t done = 0; done < EDITS_A_ROUND && goes_on(self); done++) {
        const size_t next = next_for_slow_way(self);
        if (next == NO_EDIT) return;
        check_alone(self, next);
        counts->lost++;
        const bool was_counted = self->results[next].state == COPY_FAILS;
        counts->tried += !was_counted && !must_stop(self->task->until);
    }
}

static bool has_batches_left(const edit_search *self) {
    return self->sifted < self->edits.count && self->fidelity != BATCHES_CANNOT_RUN_IT;
}

bool has_rounds_left(const edit_search *self) {
    return self && goes_on(self) && (has_batches_left(self) || next_for_slow_way(self) != NO_EDIT);
}

void search_round(edit_search *self) {
    if (has_batches_left(self)) round_in_batches(self);
    else slow_round(self);
}
