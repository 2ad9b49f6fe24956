#include "fix/strategy.h"

#include "fix/leads.h"

typedef enum { TRYING_EDITS, SCORING_LEADS, FOLLOWING_LEADS, NO_WORK } kind_of_work;

typedef struct {
    size_t first_rounds; /* of single edits, before any other work */
    double share[NO_WORK];
} division_of_time;

static const division_of_time if_one_is_named = {
    .first_rounds = 2,
    .share = {[TRYING_EDITS] = 0.4, [SCORING_LEADS] = 0.3, [FOLLOWING_LEADS] = 0.3}};
static const division_of_time if_two_are_named = {
    .first_rounds = 1,
    .share = {[TRYING_EDITS] = 0.2, [SCORING_LEADS] = 0.4, [FOLLOWING_LEADS] = 0.4}};

static const double for_a_diagnosis = 0.4; /* at most, of the time that is left */

/* The search that goes on from one lead. */
typedef struct second_search {
    size_t first_edit;
    source_file halfway;
    edit_search *search; /* NULL if the source gave no failure to go on from */
    size_t rounds;
    struct second_search *next;
} second_search;

typedef struct {
    repair_task *task;
    const starting_point *start;
    const division_of_time *division;
    double spent[NO_WORK]; /* seconds */
    edit_search *first;
    size_t rounds; /* of that */
    lead_list leads;
    second_search *seconds; /* a list */
    found_edits found;
} strategy;

static bool is_over(const strategy *self) {
    return self->found.is_found || must_stop(self->task->until);
}

/* `earlier_does` is of the edit that the search's source already has; or NULL. */
static void give_round(strategy *self, edit_search *search, const char *earlier_does) {
    if (!has_rounds_left(search)) return;
    search_round(search);
    if (search->fix == NO_EDIT) return;
    const char *const does = search->edits.item[search->fix].does;
    self->found = (found_edits){.is_found = true,
                                .edited = edited_source(search, search->fix),
                                .does = earlier_does ? earlier_does : does,
                                .second_does = earlier_does ? does : NULL};
}

static void try_new_pairs(strategy *self) {
    const pair_list pairs = new_pairs_of(&self->leads, self->first);
    if (!pairs.edits.count) return;
    edit_search *const search = search_among(self->first, pairs.edits);
    while (has_rounds_left(search)) give_round(self, search, NULL);
    if (search->fix != NO_EDIT) self->found.second_does = pairs.second_does[search->fix];
    search_close(search);
}

/* ---- Going on from a lead ---- */

static edit_search *search_after_diagnosis(const strategy *self, const second_search *second) {
    repair_task *const task = self->task;
    deadline sooner = deadline_after(for_a_diagnosis * seconds_left(task->until), task->until);
    const second_diagnosis found =
        task->tester.diagnose_again(task->settings, &second->halfway, &sooner);
    if (found.kind == STILL_FAILS) return search_from(task, &second->halfway, &found.start);
    /* It may fail only on the last check's other seed, where the first search has found an input.
     */
    const quick_test *const its_failing_test =
        self->first->results[second->first_edit].failed_check_on;
    if (found.kind != PASSES_ONE_SEED || !its_failing_test) return NULL;
    return search_like(self->first, &second->halfway, its_failing_test,
                       (suspicion){.parts = 1u << SUSPECT_ANYTHING});
}

/* A diagnosis takes as long as hundreds of edits. So only the best lead gets one, and those that no
 * graded test can fault. */
static second_search *open_second_search(strategy *self, const lead *from) {
    second_search *const second = xcalloc(1, sizeof *second);
    *second = (second_search){.first_edit = from->edit,
                              .halfway = edited_source(self->first, from->edit),
                              .next = self->seconds};
    self->seconds = second;
    if (from == self->leads.item || from->first_wrong == self->leads.graded.count) {
        second->search = search_after_diagnosis(self, second);
        return second;
    }
    suspicion suspected = self->start->suspected;
    suspected.parts |= 1u << SUSPECT_FORMULA | 1u << SUSPECT_READING;
    second->search = search_like(self->first, &second->halfway,
                                 &self->leads.graded.item[from->first_wrong], suspected);
    return second;
}

/* NULL if none has been opened. */
static second_search *second_search_of(const strategy *self, const lead *from) {
    second_search *second = self->seconds;
    while (second && second->first_edit != from->edit) second = second->next;
    return second;
}

/* The best lead gets twice the rounds of the second, and three times those of the third. NULL if
 * none has more to try. */
static const lead *lead_to_follow(const strategy *self) {
    const lead *chosen = NULL;
    size_t soonest = SIZE_MAX;
    for (size_t place = 0; place < self->leads.count; place++) {
        const second_search *const second = second_search_of(self, &self->leads.item[place]);
        if (second && !has_rounds_left(second->search)) continue;
        const size_t turn = (place + 1) * (second ? second->rounds + 1 : 1);
        if (turn > soonest) continue;
        soonest = turn;
        chosen = &self->leads.item[place];
    }
    return chosen;
}

static void follow_next_lead(strategy *self) {
    const lead *const from = lead_to_follow(self);
    if (!from) return; /* the budget has run out since the turn was given */
    second_search *second = second_search_of(self, from);
    if (!second) second = open_second_search(self, from);
    second->rounds++;
    give_round(self, second->search, self->first->edits.item[from->edit].does);
}

/* ---- Taking turns ---- */

/* Of the kinds that have something to do, the one that is furthest behind its share. */
static kind_of_work next_work(const strategy *self) {
    const bool has_more[NO_WORK] = {[TRYING_EDITS] = has_rounds_left(self->first),
                                    [SCORING_LEADS] = has_edits_to_score(&self->leads, self->first),
                                    [FOLLOWING_LEADS] = lead_to_follow(self) != NULL};
    if (has_more[TRYING_EDITS] && self->rounds < self->division->first_rounds) return TRYING_EDITS;
    const double *const share = self->division->share;
    kind_of_work next = NO_WORK;
    for (kind_of_work kind = TRYING_EDITS; kind < NO_WORK; kind++) {
        if (!has_more[kind]) continue;
        if (next == NO_WORK || self->spent[kind] / share[kind] < self->spent[next] / share[next])
            next = kind;
    }
    return next;
}

static void take_turn(strategy *self, kind_of_work kind) {
    const double start = self->task->until->clock();
    switch (kind) {
    case TRYING_EDITS:
        give_round(self, self->first, NULL);
        self->rounds++;
        break;
    case SCORING_LEADS:
        score_round(&self->leads, self->first);
        try_new_pairs(self);
        break;
    case FOLLOWING_LEADS: follow_next_lead(self); break;
    case NO_WORK: return;
    }
    self->spent[kind] += self->task->until->clock() - start;
}

found_edits find_edits(repair_task *task, const source_file *source, const starting_point *start) {
    strategy self = {.task = task,
                     .start = start,
                     .division = start->names_two_mistakes ? &if_two_are_named : &if_one_is_named,
                     .first = search_from(task, source, start)};
    if (start->wrong_rule.is_found)
        self.leads.halfway = rules_between(&start->wrong_rule.rule, task->settings->plan.problem);
    for (kind_of_work kind; !is_over(&self) && (kind = next_work(&self)) != NO_WORK;)
        take_turn(&self, kind);
    self.found.is_cut_short = must_stop(task->until);
    while (self.seconds) {
        second_search *const second = self.seconds;
        self.seconds = second->next;
        search_close(second->search);
        source_release(&second->halfway);
        free(second);
    }
    leads_release(&self.leads);
    search_close(self.first);
    return self.found;
}
