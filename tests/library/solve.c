/* Answers, against the literal simulation and against extremes worked out by hand. */
#include <stdlib.h>

#include "check.h"
#include "forkwalk.h"
#include "oracle.h"

static char text[MOST_NODES * 24];
static maze m;
static size_t visited;

static uint64_t solve_text(fw_problem problem, size_t size) {
    fw_reader *reader;
    const fw_tree *tree;
    if (fw_reader_from_memory(problem, text, size, &reader) != FW_OK) abort();
    const uint64_t answer = fw_reader_next(reader, &tree, NULL) == FW_OK ? fw_solve(tree) : ~0ull;
    fw_reader_free(reader);
    return answer;
}

static uint64_t revenge(const maze *tree) {
    return solve_text(FW_REVENGE, revenge_text(tree, text));
}

static uint64_t stroll(const maze *tree) {
    static uint32_t label[MOST_NODES];
    return solve_text(FW_STROLL, stroll_text(tree, text, label));
}

static void compare_revenge(const maze *tree) {
    visited++;
    CHECK_ON(text, revenge(tree) == count_deaths(tree));
}

static void compare_stroll(const maze *tree) {
    static walk w;
    visited++;
    walk_every_route(&w, tree);
    CHECK_ON(text, stroll(tree) == w.paths);
}

TEST(revenge_matches_the_hunters_on_every_tree_up_to_11_rooms) {
    visited = 0;
    every_maze(5, 2, compare_revenge);
    CHECK(visited == 1 + 3 + 2 * 9 + 5 * 27 + 14 * 81 + 42 * 243);
}

TEST(stroll_matches_the_walks_on_every_shape_up_to_8_pastures) {
    visited = 0;
    every_maze(7, 0, compare_stroll);
    CHECK(visited == 1 + 1 + 2 + 5 + 14 + 42 + 132 + 429);
}

TEST(both_match_on_random_shuffled_trees) {
    for (uint32_t round = 0; round < 1500; round++) {
        maze_random(&m, random_below(round % 10 ? 40 : 999), random_below(round % 3 ? 4 : 300));
        compare_revenge(&m);
        compare_stroll(&m);
    }
}

static void make_chain(uint32_t side, uint32_t traps) {
    maze_start(&m);
    for (uint32_t node = 1; m.count < 19999; node = m.child[node][side]) maze_fork(&m, node, traps);
}

TEST(depth_9999) {
    for (uint32_t side = 0; side < 2; side++) {
        for (uint32_t traps = 0; traps <= 100000; traps += 100000) {
            make_chain(side, traps);
            maze_shuffle(&m);
            compare_revenge(&m);
            CHECK(stroll(&m) == 9999);
        }
    }
}

TEST(one_trap_at_any_depth_of_a_free_chain_stops_the_first_hunter) {
    for (uint32_t depth = 1; depth < 140; depth++) {
        maze_start(&m);
        for (uint32_t level = 0, node = 1; level < 140; level++, node = m.child[node][0])
            maze_fork(&m, node, level == depth ? 1u << depth % 30 : 0);
        CHECK(revenge(&m) == 1);
    }
}

static void make_perfect(uint32_t traps) {
    maze_start(&m);
    for (uint32_t node = 1; m.count < 16383; node++) maze_fork(&m, node, traps);
    maze_shuffle(&m);
}

TEST(perfect_tree_spends_every_trap) {
    make_perfect(100000);
    CHECK(revenge(&m) == 819100000);
    make_perfect(FW_MAX_TRAPS);
    CHECK(revenge(&m) == 8191ull * FW_MAX_TRAPS);
}

TEST(trees_are_built_from_arrays) {
    const uint32_t parent[] = {3, 3, 0}, is_free[] = {0, 1, 1}, traps[] = {0, 0, 9};
    const uint32_t d1[] = {0, 0, 2}, d2[] = {3, 0, 0};
    fw_tree *tree;
    CHECK(fw_tree_from_rooms(3, parent, is_free, traps, &tree, NULL) == FW_OK);
    CHECK(fw_solve(tree) == 9 && fw_tree_size(tree) == 3);
    fw_tree_free(tree);
    CHECK(fw_tree_from_choices(4, d1, d2, &tree, NULL) == FW_OK);
    CHECK(fw_solve(tree) == 3 && fw_tree_size(tree) == 4);
    fw_tree_free(tree);
    CHECK(fw_tree_from_choices(1, NULL, NULL, &tree, NULL) == FW_OK);
    CHECK(fw_solve(tree) == 0);
    fw_tree_free(tree);
}

TEST(bad_arrays_are_refused) {
    const uint32_t parent[] = {0, 1, 1}, ones[] = {1, 1, 1}, zeros[] = {0, 0, 0}, far[] = {0, 1, 4};
    fw_tree *tree;
    fw_error error;
    CHECK(fw_tree_from_rooms(3, parent, ones, zeros, &tree, &error) == FW_ERROR_INPUT);
    CHECK(!tree && error.line == 0 && strstr(error.message, "both free"));
    CHECK(fw_tree_from_rooms(3, far, ones, zeros, &tree, &error) == FW_ERROR_INPUT);
    CHECK(strstr(error.message, "p of room 3 is 4"));
    CHECK(fw_tree_from_choices(4, zeros, far, &tree, &error) == FW_ERROR_INPUT);
    CHECK(strstr(error.message, "D2 of node 3 is 4"));
    CHECK(fw_tree_from_rooms(0, zeros, zeros, zeros, &tree, NULL) == FW_ERROR_INPUT);
    CHECK(fw_tree_from_choices(FW_MAX_SIZE + 1, zeros, zeros, &tree, NULL) == FW_ERROR_INPUT);
}

/* The statement's rules, taken one by one. */
static bool is_legal_revenge(uint32_t n, const uint32_t *p, const uint32_t *f, const uint32_t *t) {
    uint32_t out[256][2] = {{0}};
    for (uint32_t i = 0; i < n; i++) out[p[i]][f[i]]++;
    bool legal = out[0][0] == 0 && out[0][1] == 1;
    for (uint32_t v = 1; v <= n; v++) {
        legal &= out[v][0] == out[v][1] && out[v][0] <= 1 && (out[v][0] || !t[v - 1]);
        uint32_t above = v;
        for (uint32_t step = 0; step < n && above; step++) above = p[above - 1];
        legal &= above == 0;
    }
    return legal;
}

TEST(every_small_table_of_rooms_is_accepted_just_if_it_is_legal) {
    for (uint32_t n = 1; n <= 5; n++) {
        uint32_t tables = 1;
        for (uint32_t i = 0; i < n; i++) tables *= 2 * (n + 1);
        for (uint32_t code = 0; code < tables; code++) {
            uint32_t p[5], f[5], t[5];
            for (uint32_t i = 0, rest = code; i < n; i++, rest /= 2 * (n + 1)) {
                p[i] = rest / 2 % (n + 1);
                f[i] = rest % 2;
                t[i] = random_below(8) == 0;
            }
            fw_tree *tree;
            fw_error error;
            const fw_status status = fw_tree_from_rooms(n, p, f, t, &tree, &error);
            fw_tree_free(tree);
            CHECK(status == (is_legal_revenge(n, p, f, t) ? FW_OK : FW_ERROR_INPUT));
            CHECK(status == FW_OK ||
                  (strstr(error.message, "room ") && !strstr(error.message, "room 0")));
        }
    }
}

TEST(a_damaged_large_table_of_rooms_is_accepted_just_if_it_is_legal) {
    for (uint32_t round = 0; round < 5000; round++) {
        uint32_t p[255], f[255];
        maze_random(&m, 20 + random_below(100), 1);
        p[m.root - 1] = 0;
        f[m.root - 1] = 1;
        for (uint32_t v = 1; v <= m.count; v++) {
            for (uint32_t side = 0; side < 2 && m.child[v][0]; side++) {
                p[m.child[v][side] - 1] = v;
                f[m.child[v][side] - 1] = !side;
            }
        }
        const uint32_t a = random_below(m.count), b = random_below(m.count), pa = p[a], fa = f[a];
        if (round % 4 == 0) m.traps[a + 1] = 1;
        else if (round % 4 == 1) f[a] ^= 1;
        else p[a] = p[b], f[a] = f[b];
        if (round % 4 == 3) p[b] = pa, f[b] = fa; /* swapped subtrees: legal, or a cycle */
        fw_tree *tree;
        const fw_status status = fw_tree_from_rooms(m.count, p, f, m.traps + 1, &tree, NULL);
        fw_tree_free(tree);
        CHECK(status == (is_legal_revenge(m.count, p, f, m.traps + 1) ? FW_OK : FW_ERROR_INPUT));
    }
}

TEST(every_small_table_of_choices_is_accepted_just_if_it_is_legal) {
    size_t accepted = 0;
    for (uint32_t code = 0; code < 390625; code++) {
        uint32_t d[2][4];
        for (uint32_t i = 0, rest = code; i < 8; i++, rest /= 5) d[i % 2][i / 2] = rest % 5;
        fw_tree *tree;
        accepted += fw_tree_from_choices(5, d[0], d[1], &tree, NULL) == FW_OK;
        fw_tree_free(tree);
    }
    CHECK(accepted == 84); /* 14 shapes, and 3! ways to number the nodes below the barn */
}
