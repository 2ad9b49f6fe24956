/* Every field of an explanation, against the literal simulation. */
#include <stdlib.h>

#include "check.h"
#include "forkwalk.h"
#include "guarded.h"
#include "oracle.h"

static char text[MOST_NODES * 24];

/* The reader is gone before the explanation is looked at, as the header allows. */
static fw_explanation *explain(fw_problem problem, size_t size, uint64_t hunter) {
    fw_reader *reader;
    const fw_tree *tree;
    fw_explanation *explanation;
    if (fw_reader_from_memory(problem, text, size, &reader) ||
        fw_reader_next(reader, &tree, NULL) || fw_explain(tree, hunter, &explanation))
        abort();
    fw_reader_free(reader);
    return explanation;
}

static void compare_hunter(const maze *m, const hunt *h, size_t size, uint64_t hunter) {
    fw_explanation *e = explain(FW_REVENGE, size, hunter);
    size_t length;
    const uint32_t *route = fw_explanation_route(e, &length);
    CHECK_ON(text, fw_explanation_hunter(e) == h->hunters && length == h->route_length);
    CHECK_ON(text, !memcmp(route, h->route, length * sizeof *route));
    for (uint32_t v = 1; v <= m->count; v++) {
        const fw_room *room = fw_explanation_room(e, v);
        CHECK_ON(text, room->arrivals == h->arrivals[v] && room->deaths == h->deaths[v]);
        CHECK_ON(text, room->traps_left == h->traps[v] &&
                           room->free_room == m->child[v][h->free_side[v]]);
    }
    CHECK(!fw_explanation_room(e, 0) && !fw_explanation_room(e, m->count + 1));
    fw_explanation_free(e);
}

static void compare_every_hunter(const maze *m) {
    static hunt h;
    const size_t size = revenge_text(m, text);
    hunt_start(&h, m);
    while (!hunt_send(&h, m)) compare_hunter(m, &h, size, h.hunters);
    compare_hunter(m, &h, size, h.hunters);
    compare_hunter(m, &h, size, random_below(2) ? h.hunters + 1 : FW_WINNER);
}

static void compare_walk(const maze *m) {
    static walk w;
    static uint32_t label[MOST_NODES];
    walk_every_route(&w, m);
    fw_explanation *e = explain(FW_STROLL, stroll_text(m, text, label), 0);
    size_t length;
    const uint32_t *route = fw_explanation_route(e, &length);
    CHECK_ON(text, length == w.paths + 1 && fw_explanation_farthest_pastures(e) == w.farthest);
    for (size_t i = 0; i < length; i++) CHECK_ON(text, route[i] == label[w.route[i]]);
    CHECK(!fw_explanation_room(e, 1) && !fw_explanation_hunter(e));
    fw_explanation_free(e);
}

/* Walks the library's tree beside the oracle's, and makes each node the root in turn. */
static void compare_below(fw_problem problem, const fw_tree *tree, const fw_explanation *e, maze *m,
                          uint32_t node, uint32_t number) {
    static walk w;
    m->root = node;
    walk_every_route(&w, m);
    CHECK_ON(text, fw_explanation_subtree_answer(e, number) ==
                       (problem == FW_STROLL ? w.paths : count_deaths(m)));
    CHECK_ON(text, problem == FW_STROLL ? !number == !m->child[node][0] : number == node);
    CHECK(fw_tree_traps(tree, number) == (problem == FW_STROLL ? 0 : m->traps[node]));
    for (uint32_t side = 0; side < 2; side++) {
        const uint32_t child = fw_tree_child(tree, number, side);
        if (m->child[node][0]) compare_below(problem, tree, e, m, m->child[node][side], child);
        else CHECK(child == 0);
    }
}

TEST(each_nodes_own_answer_is_that_of_its_subtree) {
    static maze m;
    static uint32_t label[MOST_NODES];
    for (int round = 0; round < 100; round++) {
        const fw_problem problem = (fw_problem)(round % 2);
        maze_random(&m, random_below(30), 5);
        const size_t size =
            problem == FW_STROLL ? stroll_text(&m, text, label) : revenge_text(&m, text);
        fw_reader *reader;
        const fw_tree *tree;
        fw_explanation *e;
        CHECK(!fw_reader_from_memory(problem, text, size, &reader) &&
              !fw_reader_next(reader, &tree, NULL));
        CHECK(!fw_explain(tree, 1 + random_below(3), &e));
        compare_below(problem, tree, e, &m, m.root, fw_tree_root(tree));
        CHECK(!fw_tree_child(tree, m.count + 1, 0) && !fw_tree_child(tree, 1, 2) &&
              !fw_tree_child(tree, 0, 0));
        CHECK(!fw_tree_traps(tree, 0) && !fw_tree_traps(tree, m.count + 1));
        CHECK(!fw_explanation_subtree_answer(e, m.count + 1));
        fw_explanation_free(e);
        fw_reader_free(reader);
    }
}

TEST(explanations_match_on_every_small_tree) {
    every_maze(5, 2, compare_every_hunter);
    every_maze(7, 0, compare_walk);
}

TEST(explanations_match_on_random_trees) {
    static maze m;
    for (int round = 0; round < 200; round++) {
        maze_random(&m, random_below(100), random_below(12));
        compare_every_hunter(&m);
        compare_walk(&m);
    }
}

TEST(explaining_fails_cleanly) {
    const uint32_t zero = 0, one = 1;
    fw_tree *trees[2];
    fw_explanation *e;
    CHECK(!fw_tree_from_rooms(1, &zero, &one, &zero, &trees[0], NULL));
    CHECK(!fw_tree_from_choices(2, &zero, &zero, &trees[1], NULL));
    CHECK(fw_explain(trees[0], 0, &e) == FW_ERROR_ARGUMENT && !e);
    for (size_t attempt = 0; attempt < 6; attempt++) {
        heap.fail_at = heap.calls + 1 + attempt % 3;
        CHECK(fw_explain(trees[attempt / 3], 1, &e) == FW_ERROR_MEMORY && !e);
    }
    fw_tree_free(trees[0]);
    fw_tree_free(trees[1]);
}
