#include "fix/strategy.h"

#include "fix/leads.h"

/* Shares of the time that is left. */
static const double for_single_edits = 0.2;
static const double for_scoring = 0.25;
static const double for_a_diagnosis = 0.4;

/* The search that goes on from one lead. */
typedef struct {
    source_file halfway;
    const char *does;
    edit_search *search; /* NULL if the source gave no failure to go on from */
} second_search;

typedef struct {
    repair_task *task;
    const starting_point *start;
    edit_search *first;
    lead_list leads;
    second_search seconds[MOST_LEADS];
    size_t second_count;
    found_edits found;
} strategy;

static bool is_over(const strategy *self) {
    return self->found.is_found || must_stop(self->task->until);
}

/* `earlier_does` is of the edit that the search's source already has; or NULL. */
static void take_turn(strategy *self, edit_search *search, const char *earlier_does) {
    if (is_over(self) || !has_rounds_left(search)) return;
    search_round(search);
    if (search->fix == NO_EDIT) return;
    const char *const does = search->edits.item[search->fix].does;
    self->found = (found_edits){.is_found = true,
                                .edited = edited_source(search, search->fix),
                                .does = earlier_does ? earlier_does : does,
                                .second_does = earlier_does ? does : NULL};
}

static void try_single_edits(strategy *self) {
    enum { ROUNDS_IF_TWO_ARE_NAMED = 2 };
    const double end =
        self->task->until->clock() + for_single_edits * seconds_left(self->task->until);
    const bool has_two = self->start->names_two_mistakes;
    for (size_t rounds = 1; !is_over(self) && has_rounds_left(self->first); rounds++) {
        take_turn(self, self->first, NULL);
        if (self->task->until->clock() > end || (has_two && rounds == ROUNDS_IF_TWO_ARE_NAMED))
            return;
    }
}

static void try_pairs(strategy *self) {
    const pair_list pairs = pairs_of(&self->leads, self->first);
    edit_search *const search = search_among(self->first, pairs.edits);
    while (!is_over(self) && has_rounds_left(search)) take_turn(self, search, NULL);
    if (search->fix != NO_EDIT) self->found.second_does = pairs.second_does[search->fix];
    search_close(search);
}

static edit_search *search_after_diagnosis(strategy *self, const lead *tried,
                                           const second_search *second) {
    repair_task *const task = self->task;
    deadline sooner = deadline_after(for_a_diagnosis * seconds_left(task->until), task->until);
    const second_diagnosis found =
        task->tester.diagnose_again(task->settings, &second->halfway, &sooner);
    if (found.kind == STILL_FAILS) return search_from(task, &second->halfway, &found.start);
    /* It may fail only on the last check's other seed, where the first search has found an input.
     */
    const quick_test *const its_failing_test = self->first->results[tried->edit].failed_check_on;
    if (found.kind != PASSES_ONE_SEED || !its_failing_test) return NULL;
    return search_like(self->first, &second->halfway, its_failing_test,
                       (suspicion){.parts = 1u << SUSPECT_ANYTHING});
}

/* A diagnosis takes as long as hundreds of edits. So only the best lead gets one, and those that no
 * graded test can fault. */
static void follow_next_lead(strategy *self) {
    const lead *const next = &self->leads.item[self->second_count];
    second_search *const second = &self->seconds[self->second_count++];
    second->halfway = edited_source(self->first, next->edit);
    second->does = self->first->edits.item[next->edit].does;
    if (next == self->leads.item || next->first_wrong == self->leads.graded.count) {
        second->search = search_after_diagnosis(self, next, second);
        return;
    }
    suspicion suspected = self->start->suspected;
    suspected.parts |= 1u << SUSPECT_FORMULA | 1u << SUSPECT_READING;
    second->search = search_like(self->first, &second->halfway,
                                 &self->leads.graded.item[next->first_wrong], suspected);
}

static bool has_more_to_try(const strategy *self) {
    bool has_more = has_rounds_left(self->first) || self->second_count < self->leads.count;
    for (size_t i = 0; i < self->second_count; i++)
        has_more |= has_rounds_left(self->seconds[i].search);
    return has_more;
}

/* Each pass opens one more search, and gives every open one a round. So the best leads get
 * furthest. */
static void follow_leads(strategy *self) {
    while (!is_over(self) && has_more_to_try(self)) {
        if (self->second_count < self->leads.count) follow_next_lead(self);
        for (size_t i = self->second_count; i-- > 0;)
            take_turn(self, self->seconds[i].search, self->seconds[i].does);
        take_turn(self, self->first, NULL);
    }
}

found_edits find_edits(repair_task *task, const source_file *source, const starting_point *start) {
    strategy self = {.task = task, .start = start, .first = search_from(task, source, start)};
    try_single_edits(&self);
    if (!is_over(&self)) {
        find_leads(&self.leads, self.first, for_scoring * seconds_left(task->until));
        try_pairs(&self);
        follow_leads(&self);
    }
    self.found.is_cut_short = must_stop(task->until);
    for (size_t i = 0; i < self.second_count; i++) {
        search_close(self.seconds[i].search);
        source_release(&self.seconds[i].halfway);
    }
    leads_release(&self.leads);
    search_close(self.first);
    return self.found;
}
