/* Generated trees are legal and hit what they aim at; shrinking ends where it should. */
#include "cases/generate.h"

#include <stdlib.h>

#include "check.h"
#include "guarded.h"
#include "problems/revenge.h"
#include "cases/shrink.h"

static fw_tree tree;

static uint32_t count_levels(void) {
    static uint32_t level[20000];
    level[tree.root] = 1;
    for (uint32_t i = 0; i < tree.count; i++) {
        const uint32_t v = tree.order[i];
        level[tree.child[v][0]] = level[tree.child[v][1]] = level[v] + 1;
    }
    return level[tree.order[tree.count - 1]];
}

static fw_sketch generate(const fw_rules *rules, const char *name, uint32_t forks,
                          fw_trap_style traps) {
    const fw_recipe recipe = {fw_shape_named(rules, name), forks, traps, FW_SHUFFLED};
    fw_sketch sketch;
    if (!fw_generate(&recipe, &(fw_random){forks}, &sketch)) abort();
    return sketch;
}

static void load(const fw_rules *rules, const fw_sketch *sketch) {
    if (!fw_sketch_to_tree(sketch, rules, &tree)) abort();
}

TEST(every_shape_is_legal_at_every_small_size) {
    for (fw_problem problem = FW_REVENGE; problem <= FW_STROLL; problem++) {
        const fw_rules *rules = fw_rules_of(problem);
        size_t count;
        const fw_shape *shapes = fw_shapes(rules, &count);
        for (uint32_t step = 0; step < count * 70 * 5; step++) {
            const uint32_t forks = step / 5 % 70;
            fw_sketch sketch =
                generate(rules, shapes[step / 350].name, forks, (fw_trap_style)(step % 5));
            load(rules, &sketch);
            fw_sketch_release(&sketch);
            CHECK(tree.size == (problem == FW_REVENGE ? 2 * forks + 1 : forks + 1));
            for (uint32_t i = 0; i < tree.count; i++) CHECK(tree.row[i][2] <= 100000);
        }
    }
    fw_tree_release(&tree);
}

/* The recurrence from the leaves up, which the library does not use at these sizes. */
typedef struct {
    uint64_t answer, blocked_corridors, depth;
    bool always_close; /* on the winner's route, the other corridor loses by one hunter */
} winner;

static winner find_winner(const char *shape, uint32_t forks) {
    static uint64_t d[20000];
    fw_sketch sketch = generate(&fw_revenge_rules, shape, forks, FW_TRAPS_OF_SHAPE);
    load(&fw_revenge_rules, &sketch);
    fw_sketch_release(&sketch);
    for (uint32_t i = tree.count; i-- > 0;) {
        const uint32_t v = tree.order[i], *out = tree.child[v];
        d[v] = !out[0] ? 0
                       : fw_traps(&tree, v) +
                             (d[out[0]] <= d[out[1]] ? 2 * d[out[0]] : 2 * d[out[1]] + 1);
    }
    winner found = {d[tree.root], 0, 0, true};
    for (const uint32_t *out = tree.child[tree.root]; out[0]; found.depth++) {
        const bool blocked = d[out[0]] > d[out[1]];
        found.always_close &= d[out[0]] == d[out[1]] + blocked;
        found.blocked_corridors += blocked;
        out = tree.child[out[blocked]];
    }
    return found;
}

TEST(aimed_shapes_hit_their_aim) {
    winner w = find_winner("deep-free", 9999);
    CHECK(w.depth == 9999 && !w.blocked_corridors);
    w = find_winner("deep-blocked", 9999);
    CHECK(w.depth == count_levels() - 1 && w.blocked_corridors == 29);
    w = find_winner("deep-mixed", 9999);
    CHECK(w.depth == count_levels() - 1 && w.blocked_corridors > 5 && w.answer > 100000000);
    w = find_winner("deep-trap", 9999);
    CHECK(w.depth == 1 && w.answer == fw_traps(&tree, tree.root) + 1);
    CHECK(find_winner("largest", 8191).answer == 819100000);
    /* Each fork past the perfect tree stops one more of the first survivors. */
    CHECK(find_winner("largest", 9999).answer == 819100000 + (9999 - 8191));
    w = find_winner("rivals-small", 9999);
    CHECK(w.always_close && w.answer >= 1 && w.answer <= 100);
    w = find_winner("rivals-large", 9999);
    CHECK(w.always_close && w.answer > 100000000);
    fw_tree_release(&tree);
}

typedef struct {
    const fw_rules *rules;
    uint32_t size, levels;
    uint64_t answer;
    size_t cases, runs;
} need;

/* "Fails" if there are enough cases, and the last is large enough in every way. */
static fw_trial judge(void *context, const fw_cases *cases) {
    need *n = context;
    const size_t fail_at = heap.fail_at, calls = heap.calls;
    heap.fail_at = 0;
    for (size_t i = 0; i < cases->count; i++) load(n->rules, &cases->item[i]);
    heap.fail_at = fail_at;
    heap.calls = calls;
    n->runs++;
    return cases->count >= n->cases && tree.size >= n->size && count_levels() >= n->levels &&
                   fw_solve(&tree) >= n->answer
               ? FW_TRIAL_SAME_FAILURE
               : FW_TRIAL_DIFFERS;
}

/* Leaves the last case of the result in `tree`. */
static fw_shrunk shrink(need *n, const char *shape, uint32_t forks, size_t count, size_t fail_at) {
    fw_cases cases = {0};
    while (cases.count < count) {
        fw_sketch sketch = generate(n->rules, shape, forks, FW_TRAPS_MAX);
        if (!fw_cases_add(&cases, &sketch)) abort();
    }
    heap.fail_at = fail_at ? heap.calls + fail_at : 0;
    const fw_shrunk ending = fw_shrink(n->rules, &cases, SIZE_MAX, judge, n);
    heap.fail_at = 0;
    if (judge(n, &cases) != FW_TRIAL_SAME_FAILURE) abort();
    n->cases = cases.count;
    fw_cases_release(&cases);
    return ending;
}

TEST(shrinking_reaches_each_threshold_in_few_runs) {
    need n = {&fw_revenge_rules, .size = 10000};
    CHECK(shrink(&n, "random", 9999, 3, 0) == FW_SHRUNK_SAMPLED);
    CHECK(tree.size == 10001 && n.cases == 1 && fw_solve(&tree) == 0 && n.runs < 500);
    n = (need){&fw_revenge_rules, .levels = 65};
    CHECK(shrink(&n, "vine", 9999, 1, 0) == FW_SHRUNK_MINIMAL && tree.size == 129 &&
          tree.root == 1);
    n = (need){&fw_revenge_rules, .answer = 54321, .cases = 2};
    CHECK(shrink(&n, "balanced", 30, 9, 0) == FW_SHRUNK_MINIMAL);
    CHECK(tree.size == 3 && n.cases == 2 && fw_solve(&tree) == 54321 && n.runs < 100);
    n = (need){.rules = &fw_stroll_rules};
    CHECK(shrink(&n, "deep", 999, 1, 0) == FW_SHRUNK_MINIMAL && tree.size == 2);
    fw_tree_release(&tree);
}

TEST(shrinking_keeps_a_failing_input_when_memory_runs_out) {
    size_t call = 1;
    while (shrink(&(need){&fw_revenge_rules, .size = 5}, "random", 6, 3, call) ==
           FW_SHRUNK_NO_MEMORY)
        call++;
    CHECK(call > 10 && tree.size == 5);
    fw_tree_release(&tree);
}
