#include "cases/collisions.h"

#include "term/memory.h"

typedef struct {
    uint32_t from, to;
} step;

/* The numbers of the route's nodes, from the root down, as far as they are chosen. */
typedef struct {
    uint32_t *number;
    uint32_t count, room;
    bool *is_used; /* by number */
    uint32_t highest;
} route_numbers;

/* False if the four numbers are not all different and free. */
static bool add_steps(route_numbers *self, step one, step other, bool are_backwards) {
    const uint32_t ends[] = {one.from, one.to, other.from, other.to};
    if (self->count + FW_COUNT(ends) > self->room) return false;
    for (size_t i = 0; i < FW_COUNT(ends); i++) {
        if (ends[i] > self->highest || self->is_used[ends[i]]) return false;
        for (size_t earlier = 0; earlier < i; earlier++)
            if (ends[earlier] == ends[i]) return false;
    }
    for (size_t i = 0; i < FW_COUNT(ends); i++) {
        self->number[self->count++] = ends[are_backwards ? i ^ 1 : i];
        self->is_used[ends[i]] = true;
    }
    return true;
}

/* u * M + (v + M) is (u + 1) * M + v. With an even u, a shift and an "or" collide too. */
static void add_multiplier(route_numbers *self, uint32_t multiplier, bool are_backwards) {
    for (uint32_t u = 2; u < self->highest; u += 2) {
        if (self->is_used[u] || self->is_used[u + 1]) continue;
        for (uint32_t v = 2; v + multiplier <= self->highest; v++)
            if (add_steps(self, (step){u, v + multiplier}, (step){u + 1, v}, are_backwards)) return;
    }
}

static void choose_numbers(route_numbers *self) {
    /* The largest first, since they leave the least choice. 1 is a plain sum. */
    static const uint32_t multipliers[] = {16384, 15000, 10010, 10009, 10007, 10005, 10001, 10000,
                                           9973,  8192,  5000,  4096,  2048,  2000,  1024,  1009,
                                           1001,  1000,  997,   512,   500,   256,   200,   131,
                                           128,   101,   100,   64,    37,    31,    10,    1};
    add_steps(self, (step){7, 345}, (step){73, 45}, false);
    add_steps(self, (step){9, 678}, (step){96, 78}, true);
    add_steps(self, (step){400, 602}, (step){401, 603}, false); /* by xor */
    add_steps(self, (step){420, 311}, (step){210, 622}, false); /* by their product */
    for (size_t i = 0; i < FW_COUNT(multipliers); i++) {
        add_multiplier(self, multipliers[i], false);
        add_multiplier(self, multipliers[i], true);
    }
}

void number_to_collide(draft *tree, const fw_problem_def *problem) {
    uint32_t *const height = draft_heights(tree);
    route_numbers chosen = {.number = xcalloc(tree->count, sizeof(uint32_t)),
                            .count = 1,
                            .room = height[tree->root],
                            .is_used = xcalloc(tree->count + 1, sizeof(bool)),
                            .highest = problem->numbers_leaves ? tree->count : draft_forks(tree)};
    chosen.number[0] = 1; /* as the barn must be */
    chosen.is_used[1] = true;
    choose_numbers(&chosen);
    for (uint32_t v = 1; v <= tree->count; v++) tree->node[v].label = 0;
    for (uint32_t i = 0, at = tree->root; i < chosen.count; i++) {
        const uint32_t *const child = tree->node[at].child;
        tree->node[at].label = chosen.number[i];
        at = child[height[child[1]] > height[child[0]]];
    }
    /* The forks first, since in Stroll only they have numbers. */
    for (uint32_t is_leaf = 0, next = 1; is_leaf < 2; is_leaf++) {
        for (draft_node *node = tree->node + 1; node <= tree->node + tree->count; node++) {
            if (node->label || (uint32_t)!node->child[0] != is_leaf) continue;
            while (chosen.is_used[next]) next++;
            node->label = next++;
        }
    }
    free(chosen.number);
    free(chosen.is_used);
    free(height);
}
