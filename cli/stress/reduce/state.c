#include "stress/reduce/state.h"

#include <assert.h>

/* Shrinking gets USUAL_SECONDS, or up to LONG_SECONDS for a slow program to make FEW_RUNS
 * runs. */
enum { BRIEF_SECONDS = 1, USUAL_SECONDS = 5, LONG_SECONDS = 20, FEW_RUNS = 1000 };

bool fails_alike(const reduction_state *self, const trial *tried) {
    const symptom got = symptom_of(tried);
    return took_place(tried) &&
           (is_same_symptom(&got, &self->symptoms[0]) || is_same_symptom(&got, &self->symptoms[1]));
}

static bool is_slow(const reduction_state *self) {
    return self->symptoms[0].verdict == VERDICT_TIME_LIMIT;
}

static trial run_file(reduction_state *self, const test_file *file, run_limits limits) {
    tell_progress(self->program, "shrinking", self->result->more_runs, 0);
    const trial tried = try_file(self->program, file, limits);
    self->result->more_runs += took_place(&tried);
    self->is_stopped |= !took_place(&tried);
    return tried;
}

trial run_cases(reduction_state *self, const case_list *cases, run_limits limits) {
    test_file file = test_file_of(cases, self->program->problem);
    const trial tried = run_file(self, &file, limits);
    test_file_release(&file);
    return tried;
}

void keep_trial(counterexample *result, trial tried) {
    trial_release(&result->trial);
    result->trial = tried;
}

void start_afresh(reduction_state *self, trial tried) {
    keep_trial(self->result, tried);
    self->symptoms[0] = self->symptoms[1] = symptom_of(&tried);
    self->kept_hash = self->rejected_count = 0;
    self->was_cut_short = self->has_met_blow_up = false;
    clear_trail(self);
}

void keep_end_of_trail(reduction_state *self, trial tried) {
    assert(self->trail_length);
    cases_release(&self->result->cases);
    self->result->cases = self->trail[--self->trail_length];
    keep_trial(self->result, tried);
}

void clear_trail(reduction_state *self) {
    while (self->trail_length) cases_release(&self->trail[--self->trail_length]);
}

void back_off_to(reduction_state *self, double nodes) {
    while (self->trail_length > 1 &&
           (double)cases_nodes(&self->trail[self->trail_length - 1]) < nodes)
        cases_release(&self->trail[--self->trail_length]);
}

void extend_trail(reduction_state *self, const case_list *cases) {
    if (self->trail_length) {
        const uint64_t last = cases_nodes(&self->trail[self->trail_length - 1]);
        if (cases_nodes(cases) >= last - last / TRAIL_STEP) return;
    }
    APPEND(self->trail, self->trail_length, cases_copy(cases));
}

bool looks_like_endless_recursion(const counterexample *result) {
    return result->limits.stack_kib >= AMPLE_STACK_KIB &&
           result->first_size.depth < STACK_FILLING_DEPTH &&
           result->trial.run.facts.peak_kib >= result->limits.stack_kib / 2;
}

bool is_chain(const case_list *cases) {
    return cases->count == 1 && 2 * draft_depth(cases->item) > draft_forks(cases->item);
}

/* Then the program does not hang, and shrinking has come down to what the quick limit allows. The
 * input must grow back from there, so further cuts would be wasted. */
static bool shows_blow_up(const reduction_state *self, const case_list *cases, const trial *tried) {
    const double a_while = self->result->quick_seconds / 4 + 2 * self->start_up;
    return is_slow(self) && has_passed(tried) && tried->run.facts.seconds > a_while &&
           is_chain(cases) && cases_nodes(cases) <= LIGHT_NODES;
}

static bool is_out_of_time(const reduction_state *self) {
    const double spent = self->program->now(self->program->context) - self->start;
    if (is_slow(self)) return spent > self->slow_budget;
    if (self->is_brief) return spent > (double)BRIEF_SECONDS;
    return spent > (self->result->more_runs < FEW_RUNS ? LONG_SECONDS : USUAL_SECONDS);
}

/* Many edits give an input that has been tried already, so results are remembered. */
static bool still_fails(reduction_state *self, const case_list *cases, const test_file *file) {
    if (self->is_always_slow && is_slow(self)) return true;
    const uint64_t hash = hash_of(whole_of(&file->input), 0);
    if (hash == self->kept_hash) return true; /* an edit that the text does not show */
    for (size_t i = 0; i < self->rejected_count; i++)
        if (self->rejected[i] == hash) return false;
    run_limits limits = self->result->limits;
    limits.seconds = self->result->quick_seconds;
    limits.stack_kib = self->result->quick_stack_kib;
    trial tried = run_file(self, file, limits);
    const bool is_alike = fails_alike(self, &tried);
    self->has_met_blow_up |= shows_blow_up(self, cases, &tried);
    self->was_cut_short |=
        tried.verdict == VERDICT_TIME_LIMIT && limits.seconds < self->result->limits.seconds;
    /* Only a run under the real limits can stand in the report. */
    if (is_alike && !is_slow(self) && limits.stack_kib == self->result->limits.stack_kib)
        keep_trial(self->result, tried);
    else trial_release(&tried);
    if (is_alike) self->kept_hash = hash;
    else APPEND(self->rejected, self->rejected_count, hash);
    return is_alike;
}

static candidate_result try_candidate(void *context, const case_list *candidate) {
    reduction_state *const self = context;
    if (self->is_stopped || self->has_met_blow_up || is_out_of_time(self)) return CANDIDATE_STOP;
    test_file file = test_file_of(candidate, self->program->problem);
    const bool is_kept = still_fails(self, candidate, &file);
    test_file_release(&file);
    if (!is_kept) return self->is_stopped ? CANDIDATE_STOP : CANDIDATE_DIFFERS;
    extend_trail(self, candidate);
    return CANDIDATE_FAILS_ALIKE;
}

shrink_ending shrink_cases(reduction_state *self, case_list *cases) {
    const trial *const tried = &self->result->trial;
    const size_t suspect = tried->verdict == VERDICT_WRONG_ANSWER ? tried->right_answers : SIZE_MAX;
    self->start = self->program->now(self->program->context);
    extend_trail(self, cases);
    return shrink(self->program->problem, cases, suspect, try_candidate, self);
}
