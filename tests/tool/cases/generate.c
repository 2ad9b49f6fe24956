/* Generated trees are legal, and hit what they aim at. */
#include "cases/generate.h"

#include <inttypes.h>

#include "cases/convert.h"
#include "cases/write.h"
#include "check.h"
#include "problems/table.h"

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

static void load(const fw_problem_def *problem, const char *name, uint32_t forks,
                 trap_style traps) {
    draft made = generate(&(recipe){shape_named(problem, name), forks, traps, LABELS_SHUFFLED},
                          &(random_source){forks});
    draft_to_tree(&made, problem, &tree);
    draft_release(&made);
}

TEST(every_shape_is_legal_at_every_small_size) {
    for (fw_problem id = FW_REVENGE; id <= FW_STROLL; id++) {
        const fw_problem_def *problem = fw_problem_def_of(id);
        const shape_list shapes = shapes_of(problem);
        for (uint32_t step = 0; step < shapes.count * 70 * 5; step++) {
            const uint32_t forks = step / 5 % 70;
            load(problem, shapes.item[step / 350]->name, forks, (trap_style)(step % 5));
            CHECK(tree.size == (id == FW_REVENGE ? 2 * forks + 1 : forks + 1));
            for (uint32_t i = 0; i < tree.count; i++) CHECK(tree.row[i][2] <= 100000);
        }
    }
    fw_tree_release(&tree);
}

typedef struct {
    uint64_t answer, blocked_corridors, depth;
    bool always_close; /* on the winner's route, the other corridor loses by one hunter */
} winner;

static winner find_winner(const char *name, uint32_t forks) {
    static uint64_t d[20000];
    load(&fw_revenge, name, forks, TRAPS_OF_SHAPE);
    for (uint32_t i = tree.count; i-- > 0;) {
        const uint32_t v = tree.order[i], *out = tree.child[v];
        d[v] = !out[0] ? 0
                       : fw_tree_traps(&tree, v) +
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
    CHECK(w.depth == 1 && w.answer == fw_tree_traps(&tree, tree.root) + 1);
    w = find_winner("deep-ambush", 30);
    CHECK(w.depth == 1 && w.answer == 1 && fw_tree_traps(&tree, tree.order[57]) >= 50000);
    CHECK(find_winner("largest", 8191).answer == 819100000);
    /* Each fork past the perfect tree stops one more of the first survivors. */
    CHECK(find_winner("largest", 9999).answer == 819100000 + (9999 - 8191));
    w = find_winner("deepest-trap", 9999);
    CHECK(w.answer == 1 << 29 && !w.blocked_corridors);
    w = find_winner("deepest-blocked", 9999);
    CHECK(w.answer == 1 << 29 && w.blocked_corridors == 1);
    w = find_winner("deep-rival", 9999);
    CHECK(w.answer > 810000000 && w.blocked_corridors);
    w = find_winner("comb-left", 9999);
    CHECK(w.depth == 5000 && !w.blocked_corridors);
    CHECK(find_winner("comb-trap", 9999).answer == 1);
    /* A trap at each of the depths 13 and 14, behind 14 blocked corridors or none. */
    CHECK(find_winner("wide-last", 9999).answer == (1 << 13) + (1 << 14) + (1 << 14) - 1);
    CHECK(find_winner("wide-first", 9999).answer == (1 << 13) + (1 << 14));
    w = find_winner("rivals-small", 9999);
    CHECK(w.always_close && w.answer >= 1 && w.answer <= 100);
    w = find_winner("rivals-large", 9999);
    CHECK(w.always_close && w.answer > 100000000);
    fw_tree_release(&tree);
}

TEST(numbers_are_written_as_printf_writes_them) {
    for (uint64_t i = 0; i < 2000; i++) {
        const uint64_t value = i < 1100 ? i : UINT64_MAX >> i % 64;
        char wanted[32], got[LONGEST_WRITTEN_NUMBER + 1];
        snprintf(wanted, sizeof wanted, "%" PRIu64 "\n", value);
        *write_number(got, value, '\n') = '\0';
        CHECK_ON(wanted, !strcmp(wanted, got));
    }
}
