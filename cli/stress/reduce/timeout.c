/* Reduces a time-out, in as few whole time limits as can be. */
#include "cases/convert.h"
#include "cases/generate.h"
#include "stress/reduce/state.h"

/* A fortieth of the limit, on top of three times what the program takes to start. */
static double quick_limit(reduction_state *self) {
    const fw_problem_def *const problem = self->program->problem;
    run_limits limits = self->result->limits;
    limits.seconds /= 4;
    draft smallest = draft_open(1);
    if (problem->least_agreed_size > 1) draft_fork(&smallest, 1);
    const case_list alone = only_case(&smallest);
    trial tried = run_cases(self, &alone, limits);
    self->start_up = tried.run.facts.seconds;
    const bool hangs = tried.verdict == VERDICT_TIME_LIMIT;
    trial_release(&tried);
    draft_release(&smallest);
    return hangs ? limits.seconds : self->result->limits.seconds / 40 + 3 * self->start_up;
}

/* Time follows the answer, the depth or the size, so the case with the most of each is tried. */
static void find_slow_case(reduction_state *self) {
    enum { MEASURES = 3 };
    counterexample *const result = self->result;
    size_t heaviest[MEASURES] = {0};
    uint64_t most[MEASURES] = {0};
    for (size_t i = 0; i < result->cases.count; i++) {
        const draft *const tree = &result->cases.item[i];
        const uint64_t measure[MEASURES] = {draft_answer(tree, self->program->problem),
                                            draft_depth(tree), tree->count};
        for (size_t k = 0; k < MEASURES; k++) {
            if (measure[k] <= most[k]) continue;
            most[k] = measure[k];
            heaviest[k] = i;
        }
    }
    run_limits limits = result->limits;
    limits.seconds = slow_case_seconds(result);
    for (size_t k = 0; k < MEASURES && result->cases.count > 1 && !result->slow_case.node; k++) {
        if (k && (heaviest[k] == heaviest[0] || heaviest[k] == heaviest[k - 1])) continue;
        const case_list alone = only_case(&result->cases.item[heaviest[k]]);
        trial tried = run_cases(self, &alone, limits);
        if (fails_alike(self, &tried)) result->slow_case = draft_copy(alone.item);
        trial_release(&tried);
    }
}

/* Under `limits`. Returns the seconds that it took, and keeps it if it misses the real limit. */
static double try_fullest_tree(reduction_state *self, uint32_t forks, run_limits limits) {
    counterexample *const result = self->result;
    case_list fullest = {0};
    const recipe wanted = {.shape = shape_named(self->program->problem, "balanced"),
                           .forks = forks,
                           .traps = TRAPS_MAX,
                           .labels = LABELS_ORDERED};
    cases_add(&fullest, generate(&wanted, &(random_source){1}));
    trial tried = run_cases(self, &fullest, limits);
    const double seconds = has_passed(&tried) ? tried.run.facts.seconds : -1;
    const bool is_kept = limits.seconds == result->limits.seconds && fails_alike(self, &tried);
    cases_release(is_kept ? &result->cases : &fullest);
    if (is_kept) result->cases = fullest;
    if (is_kept) keep_trial(result, tried);
    else trial_release(&tried);
    return seconds;
}

/* Where the time follows the answer or the size, no cut keeps a time-out for long, and the input
 * may be slow only as a sum of many cases. So full trees of 1, 3, 7... forks are timed while they
 * are quick, and the first that should miss the limit, by their growth, is tried. */
static bool grow_one_slow_case(reduction_state *self) {
    const counterexample *const result = self->result;
    const uint64_t nodes = cases_nodes(&result->cases);
    const uint64_t cases = result->cases.count;
    const double limit = result->limits.seconds;
    run_limits brief = result->limits;
    brief.seconds /= 3;
    uint32_t forks = 1;
    double before = 0;
    double seconds = 0;
    for (; seconds < limit / 14; forks = 2 * forks + 1) {
        if (forks > most_forks(self->program->problem) / 2) return false;
        before = seconds;
        seconds = try_fullest_tree(self, forks, brief);
        if (seconds < 0) return false;
        seconds -= self->start_up;
    }
    double growth = before > seconds / 4 ? seconds / before : 4;
    if (growth < 2) growth = 2;
    for (seconds *= growth;
         forks <= most_forks(self->program->problem) && (2 * forks + 1 < nodes || cases > 1);
         forks = 2 * forks + 1) {
        if (seconds + self->start_up >= limit)
            seconds = try_fullest_tree(self, forks, result->limits);
        if (seconds < 0) break;
        seconds *= growth;
    }
    return cases_nodes(&result->cases) != nodes || result->cases.count != cases;
}

/* A time-out on a light input is a hang, and shrinks as it is. */
static bool is_heavy(const reduction_state *self) {
    enum { MANY_NODES = 500, MANY_TRAPS = 10000 };
    const case_list *const cases = &self->result->cases;
    for (size_t i = 0; i < cases->count; i++)
        if (draft_most_traps(&cases->item[i]) > MANY_TRAPS) return true;
    return cases_nodes(cases) > MANY_NODES;
}

static bool is_chain(const case_list *cases) {
    return cases->count == 1 && 2 * draft_depth(cases->item) > draft_forks(cases->item);
}

/* Each step under the real limit would take the whole of it. So the input shrinks under a quick
 * one, and then grows back along the trail until it misses the real limit again. That second
 * time-out confirms the first. If there is none, the result has the first input's second trial. */
void reduce_timeout(reduction_state *self) {
    const double least_steps = 16;
    counterexample *const result = self->result;
    const double limit = result->limits.seconds;
    result->ending = REDUCED_ROUGHLY;
    result->quick_seconds = quick_limit(self);
    if (result->quick_seconds > limit) result->quick_seconds = limit;
    self->slow_budget = least_steps * result->quick_seconds;
    if (self->slow_budget < limit / 2) self->slow_budget = limit / 2;
    if (self->slow_budget > 2 * limit) self->slow_budget = 2 * limit;

    const bool hangs_at_once = self->start_up >= limit / 4;
    if (self->program->problem->has_traps && !hangs_at_once && is_heavy(self) &&
        grow_one_slow_case(self))
        return;
    extend_trail(self, &result->cases);
    find_slow_case(self);
    const case_list start = result->slow_case.node ? only_case(&result->slow_case) : result->cases;
    case_list shrunk = cases_copy(&start);
    shrink_cases(self, &shrunk);
    if (self->trail_length > 1) {
        cases_release(&self->trail[self->trail_length - 1]);
        self->trail[self->trail_length - 1] = shrunk;
    } else {
        cases_release(&shrunk);
    }
    /* Half as large again is enough for the exponential time of a chain. Else assume linear time.
     */
    bool may_be_exponential = is_chain(&self->trail[self->trail_length - 1]);
    while (!self->is_stopped) {
        const case_list *const candidate = &self->trail[self->trail_length - 1];
        trial tried = run_cases(self, candidate, result->limits);
        if (took_place(&tried) && (fails_alike(self, &tried) || self->trail_length == 1)) {
            keep_end_of_trail(self, tried);
            return;
        }
        const double growth =
            may_be_exponential ? 1 : limit / (tried.run.facts.seconds + limit / 100);
        may_be_exponential = false;
        trial_release(&tried);
        back_off_to(self, 1.5 * growth * (double)cases_nodes(candidate));
    }
}

double slow_case_seconds(const counterexample *example) {
    const double quarter = example->limits.seconds / 4;
    return quarter > 2 * example->quick_seconds ? quarter : 2 * example->quick_seconds;
}
