/* Shrinking ends where it should, and always ends. */
#include "cases/shrink.h"

#include "cases/complexity.h"
#include "cases/convert.h"
#include "cases/generate.h"
#include "cases/write.h"
#include "check.h"
#include "problems/table.h"

typedef struct {
    const fw_problem_def *problem;
    uint32_t size, depth;
    uint64_t answer;
    size_t cases, runs;
} need;

/* "Fails" if there are enough cases, and the last is large enough in every way. */
static candidate_result meets_need(void *context, const case_list *cases) {
    need *n = context;
    const draft *last = &cases->item[cases->count - 1];
    n->runs++;
    return cases->count >= n->cases && size_with(n->problem, draft_forks(last)) >= n->size &&
                   draft_depth(last) >= n->depth && draft_answer(last, n->problem) >= n->answer
               ? CANDIDATE_FAILS_ALIKE
               : CANDIDATE_DIFFERS;
}

/* Replaces the need by what the last case of the result has. */
static shrink_ending shrink_to(need *n, const char *name, uint32_t forks, size_t count) {
    case_list cases = {0};
    const recipe wanted = {shape_named(n->problem, name), forks, TRAPS_MAX, LABELS_SHUFFLED};
    while (cases.count < count) cases_add(&cases, generate(&wanted, &(random_source){forks}));
    const shrink_ending ending = shrink(n->problem, &cases, SIZE_MAX, meets_need, n);
    const draft *last = &cases.item[cases.count - 1];
    *n = (need){n->problem,        size_with(n->problem, draft_forks(last)),
                draft_depth(last), draft_answer(last, n->problem),
                cases.count,       n->runs};
    cases_release(&cases);
    return ending;
}

TEST(shrinking_reaches_each_threshold_in_few_runs) {
    need n = {&fw_revenge, .size = 10000};
    CHECK(shrink_to(&n, "random", 9999, 3) == SHRUNK_SAMPLED);
    CHECK(n.size == 10001 && n.cases == 1 && n.answer == 0 && n.runs < 500);
    n = (need){&fw_revenge, .depth = 64};
    CHECK(shrink_to(&n, "vine", 9999, 1) == SHRUNK_MINIMAL && n.size == 129);
    n = (need){&fw_revenge, .answer = 54321, .cases = 2};
    CHECK(shrink_to(&n, "balanced", 30, 9) == SHRUNK_MINIMAL);
    CHECK(n.size == 3 && n.cases == 2 && n.answer == 54321 && n.runs < 100);
    n = (need){.problem = &fw_stroll};
    CHECK(shrink_to(&n, "deep", 999, 1) == SHRUNK_MINIMAL && n.size == 2);
}

typedef struct {
    const fw_problem_def *problem;
    uint32_t least_forks, odds;
    complexity last;
    uint64_t steps, rises;
} whim;

/* Fails on some inputs and not on others, by a hash of their text: no edit can count on anything.
 */
static candidate_result fails_by_whim(void *context, const case_list *cases) {
    whim *w = context;
    test_file file = test_file_of(cases, w->problem);
    random_source hash = {0};
    for (size_t i = 0; i < file.input.size; i++)
        hash.counter = hash.counter * 131 + (uint8_t)file.input.bytes[i];
    test_file_release(&file);
    if (draft_forks(cases->item) < w->least_forks || random_below(&hash, w->odds))
        return CANDIDATE_DIFFERS;
    const complexity now = complexity_of(cases->item);
    w->rises += !is_simpler(now, w->last) || now.nodes > w->last.nodes;
    w->last = now;
    return ++w->steps > 2000 ? CANDIDATE_STOP : CANDIDATE_FAILS_ALIKE;
}

TEST(every_kept_step_makes_the_input_strictly_simpler) {
    random_source random = {2009};
    uint64_t steps = 0;
    for (uint32_t round = 0; round < 200; round++) {
        const fw_problem_def *problem = round % 2 ? &fw_stroll : &fw_revenge;
        const shape_list shapes = shapes_of(problem);
        const recipe wanted = {shapes.item[round / 2 % shapes.count],
                               10 + random_below(&random, 12),
                               problem->has_traps ? TRAPS_FEW : TRAPS_NONE, LABELS_SHUFFLED};
        case_list cases = {0};
        cases_add(&cases, generate(&wanted, &random));
        whim w = {problem, wanted.forks - random_below(&random, 4), 1 + round % 3,
                  .last = complexity_of(cases.item)};
        const shrink_ending ending = shrink(problem, &cases, SIZE_MAX, fails_by_whim, &w);
        cases_release(&cases);
        CHECK(ending == SHRUNK_MINIMAL && !w.rises);
        steps += w.steps;
    }
    CHECK(steps > 400);
}
