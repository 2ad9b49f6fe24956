/* Finds one small maze that misses the time limit, by timing full ones as they double.
 *
 * Where the time follows the answer or the size, no cut keeps a time-out for long, and the failing
 * input may be slow only as the sum of many cases. */
#include "cases/generate.h"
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

typedef struct {
    bool is_known;  /* and so the rest */
    uint32_t forks; /* of the last maze that was timed */
    double seconds; /* that it took, beyond the program's start */
    double growth;
} measure;

static measure time_quick_mazes(reduction_state *self) {
    const run_limits real = self->result->limits;
    run_limits brief = real;
    brief.seconds *= measuring_share;
    measure made = {.is_known = true};
    double before = 0;
    while (made.is_known && made.seconds < measurable_share * real.seconds) {
        made.forks = doubled(made.forks);
        if (made.forks > most_forks(self->program->problem) / 2)
            return (measure){.is_known = false};
        case_list maze = fullest_maze(self, made.forks);
        trial tried = run_cases(self, &maze, brief);
        before = made.seconds;
        made.seconds = tried.run.facts.seconds - self->start_up;
        made.is_known = has_passed(&tried);
        trial_release(&tried);
        cases_release(&maze);
    }
    made.growth = before * most_growth > made.seconds ? made.seconds / before : most_growth;
    if (made.growth < least_growth) made.growth = least_growth;
    return made;
}

bool find_slow_maze(reduction_state *self) {
    counterexample *const result = self->result;
    measure timed = time_quick_mazes(self);
    while (timed.is_known) {
        timed.forks = doubled(timed.forks);
        timed.seconds *= timed.growth;
        const bool is_smaller =
            result->cases.count > 1 || 2 * timed.forks + 1 < cases_nodes(&result->cases);
        if (timed.forks > most_forks(self->program->problem) || !is_smaller) return false;
        if (timed.seconds + self->start_up < result->limits.seconds) continue;

        case_list maze = fullest_maze(self, timed.forks);
        trial tried = run_cases(self, &maze, result->limits);
        if (fails_alike(self, &tried)) {
            cases_release(&result->cases);
            result->cases = maze;
            keep_trial(result, tried);
            return true;
        }
        timed.seconds = tried.run.facts.seconds;
        timed.is_known = has_passed(&tried);
        trial_release(&tried);
        cases_release(&maze);
    }
    return false;
}
