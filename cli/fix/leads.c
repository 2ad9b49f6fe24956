#include "fix/leads.h"

/* In the units of a test's credit. The edits of a rare kind are many, and some get lucky. */
static const double for_mending_failing_input = 0.3;
static const double for_mending_the_rule = 6;
static const double for_each_later_test = 0.2;
static const double for_each_unit_of_cost = -0.03;

/* A copy that gets less than this share of the source's credit on a test is given no more. */
static const double least_share = 0.5;

static void keep_if_among_best(lead_list *self, lead found) {
    for (size_t i = 0; i < self->count; i++)
        if (self->item[i].fingerprint == found.fingerprint) return;
    if (self->count == MOST_LEADS && self->item[MOST_LEADS - 1].score >= found.score) return;
    if (self->count < MOST_LEADS) self->count++;
    size_t place = self->count - 1;
    for (; place && self->item[place - 1].score < found.score; place--)
        self->item[place] = self->item[place - 1];
    self->item[place] = found;
}

static void weigh(lead_list *self, const edit_search *search, size_t index,
                  const edited_copy *copy) {
    /* To fail only the whole check is one step further than to pass the sieve. */
    const size_t passed =
        search->results[index].tests_passed + (search->results[index].failed_check_on != NULL);
    const size_t later_tests =
        mends_failing_input(search, index) ? passed - search->sieve.failing - 1 : 0;
    double gain = copy->credit - self->unedited.credit;
    gain += for_mending_the_rule * nearness_of(&self->halfway, copy->fingerprint);
    if (mends_failing_input(search, index))
        gain += for_mending_failing_input + for_each_later_test * (double)later_tests;
    if (gain <= 0 || (copy->state != COPY_SURVIVES && !search->results[index].was_checked_alone))
        return;
    size_t first_wrong = 0;
    while (first_wrong < self->graded.count && copy->right_tests >> first_wrong & 1) first_wrong++;
    keep_if_among_best(
        self, (lead){.edit = index,
                     .score = gain + for_each_unit_of_cost * search->edits.item[index].cost,
                     .fingerprint = copy->fingerprint + passed,
                     .first_wrong = first_wrong});
}

static bool is_worth_scoring(const edit_search *search, size_t index) {
    const edit_result *const result = &search->results[index];
    if (result->was_checked_alone) return mends_failing_input(search, index);
    return result->state == COPY_FAILS &&
           result->first_credit >= least_share * search->alone.credit;
}

static void grade(const lead_list *self, const edit_search *search, edited_copy *copies,
                  size_t count) {
    sifter about = search->sifter;
    about.is_sanitized = false;
    search->task->tester.sift(&about, self->graded.item, self->graded.count, copies, count);
}

static void grade_the_source(lead_list *self, const edit_search *search) {
    graded_tests_open(&self->graded, search->task->settings->plan.problem);
    for (size_t i = 0; i < self->graded.count; i++) self->graded.item[i].least_credit = 0;
    self->unedited = (edited_copy){.source = *search->source};
    grade(self, search, &self->unedited, 1);
    /* A copy must at least get somewhere, even if the source gets nowhere. */
    const double barely_any = 0.01;
    const double usual = self->unedited.credit / (double)self->graded.count;
    self->graded.item[0].least_credit =
        barely_any + least_share * self->unedited.first_reply.credit;
    self->graded.item[1].least_credit = least_share * least_share * usual;
}

bool has_edits_to_score(const lead_list *self, const edit_search *search) {
    return self->scored < search->sifted;
}

void score_round(lead_list *self, const edit_search *search) {
    if (search->task->progress)
        search->task->progress("looking for two mistakes", self->scored, search->edits.count);
    if (!self->graded.count) grade_the_source(self, search);
    const size_t most = largest_round(search) / 2;
    edited_copy *const copies = xcalloc(most, sizeof *copies);
    size_t *const indexes = xcalloc(most, sizeof *indexes);
    size_t count = 0;
    for (; has_edits_to_score(self, search) && count < most; self->scored++) {
        if (!is_worth_scoring(search, self->scored)) continue;
        indexes[count] = self->scored;
        copies[count++] = copy_to_sift(search, self->scored);
    }
    grade(self, search, copies, count);
    for (size_t i = 0; i < count; i++) {
        weigh(self, search, indexes[i], &copies[i]);
        source_release(&copies[i].source);
    }
    free(copies);
    free(indexes);
}

void leads_release(lead_list *self) { tests_release(&self->graded); }

static void add_pair(pair_list *pairs, const edit *one, const edit *other) {
    const edit *const first = one->replaced.start < other->replaced.start ? one : other;
    const edit *const second = first == one ? other : one;
    if (end_of(first->replaced) >= second->replaced.start) return;
    const span gap = between(end_of(first->replaced), second->replaced.start);
    pairs->second_does[pairs->edits.count] = second->does;
    APPEND(pairs->edits.item, pairs->edits.count,
           (edit){.replaced = between(first->replaced.start, end_of(second->replaced)),
                  .replacement = xformat("%s%.*s%s", first->replacement, (int)gap.length, gap.start,
                                         second->replacement),
                  .does = first->does,
                  .cost = first->cost + second->cost,
                  .spread = first->spread + second->spread,
                  .is_global = first->is_global || second->is_global});
}

pair_list new_pairs_of(lead_list *leads, const edit_search *search) {
    pair_list pairs = {.edits = {.count = 0}};
    const lead *const end = leads->item + leads->count;
    for (const lead *later = leads->item; later < end; later++)
        for (const lead *earlier = leads->item; earlier < later; earlier++)
            if (!earlier->is_paired || !later->is_paired)
                add_pair(&pairs, &search->edits.item[earlier->edit],
                         &search->edits.item[later->edit]);
    for (size_t i = 0; i < leads->count; i++) leads->item[i].is_paired = true;
    return pairs;
}
