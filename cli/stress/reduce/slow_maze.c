/* Finds one small maze that misses the time limit, by timing full ones as they double.
 *
 * Where the time follows the answer or the size, no cut keeps a time-out for long, and the failing
 * input may be slow only as the sum of many cases. */
#include "cases/generate.h"
#include "process/clock.h"
#include "stress/reduce/state.h"

/* As shares of the time limit. A maze that takes this long gives a measure that noise can't spoil,
 * and one that is four times as slow is still within what a measuring run is given. */
static const double measurable_share = 1.0 / 14;
static const double measuring_share = 1.0 / 3;

/* From one maze to the next, which is twice as large: the time is taken to be between linear and
 * quadratic. */
static const double least_growth = 2;
static const double most_growth = 4;

static uint32_t doubled(uint32_t forks) { return 2 * forks + 1; }

static case_list fullest_maze(const reduction_state *self, uint32_t forks) {
    const recipe wanted = {.shape = shape_named(self->program->problem, "balanced"),
                           .forks = forks,
                           .traps = TRAPS_MAX,
                           .labels = LABELS_ORDERED};
    case_list cases = {0};
    cases_add(&cases, generate(&wanted, &(random_source){1}));
    return cases;
}

/* Until one takes long enough to go by. False if none does. */
static bool time_quick_mazes(reduction_state *self) {
    const run_limits real = self->result->limits;
    run_limits brief = real;
    brief.seconds *= measuring_share;
    maze_times *const timed = self->timed;
    while (timed->seconds < measurable_share * real.seconds) {
        const uint32_t forks = doubled(timed->forks);
        if (forks > most_forks(self->program->problem) / 2) return false;
        case_list maze = fullest_maze(self, forks);
        trial tried = run_cases(self, &maze, brief);
        const maze_times next = {.forks = forks,
                                 .seconds = tried.run.facts.seconds - self->start_up,
                                 .seconds_before = timed->seconds};
        const bool has_answered = has_passed(&tried);
        trial_release(&tried);
        cases_release(&maze);
        if (!has_answered) return false;
        *timed = next;
    }
    return true;
}

static double growth_of(const maze_times *timed) {
    if (timed->seconds >= most_growth * timed->seconds_before) return most_growth;
    return longer_of(timed->seconds / timed->seconds_before, least_growth);
}

bool find_slow_maze(reduction_state *self) {
    counterexample *const result = self->result;
    if (!time_quick_mazes(self)) return false;
    const double growth = growth_of(self->timed);
    uint32_t forks = self->timed->forks;
    double expected_seconds = self->timed->seconds;
    for (bool has_answered = true; has_answered;) {
        forks = doubled(forks);
        expected_seconds *= growth;
        const bool is_smaller =
            result->cases.count > 1 || 2 * forks + 1 < cases_nodes(&result->cases);
        if (forks > most_forks(self->program->problem) || !is_smaller) return false;
        if (expected_seconds + self->start_up < result->limits.seconds) continue;

        case_list maze = fullest_maze(self, forks);
        trial tried = run_cases(self, &maze, result->limits);
        if (fails_alike(self, &tried)) {
            cases_release(&result->cases);
            result->cases = maze;
            keep_trial(result, tried);
            return true;
        }
        expected_seconds = tried.run.facts.seconds;
        has_answered = has_passed(&tried);
        trial_release(&tried);
        cases_release(&maze);
    }
    return false;
}
