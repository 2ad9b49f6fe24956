/* Right programs with one capacity as a parameter. Past it they lose data in silence, which is the
 * hardest way to fall short: only the answer can show it. */
#include "judge/capacities.h"

#include <inttypes.h>

#include "cases/convert.h"
#include "check.h"
#include "fake.h"

#define NEVER INT64_C(4000000000)

static uint64_t room_for; /* the capacity under test */
static struct {
    enum { STACK, QUEUE, RING, LEVEL, HEAP } order;
    bool holds_leaves, is_bottom_up;
    uint32_t pushed_first; /* side */
} how;

static bool is_leaf(const fake_case *c, uint32_t v) { return c->is_stroll ? !v : !c->child[v][0]; }
static int64_t capped(int64_t value) { return value < NEVER ? value : NEVER; }

typedef struct {
    uint32_t node, depth;
    int64_t cost, weight; /* in Stroll, the cost is the depth */
} visit;

static visit step(const fake_case *c, visit from, uint32_t side) {
    const int64_t deaths = from.weight * (c->traps[from.node] + side);
    return (visit){c->child[from.node][side], from.depth + 1,
                   c->is_stroll ? from.depth + 1 : capped(from.cost + deaths),
                   capped(2 * from.weight)};
}

static int64_t better(const fake_case *c, int64_t best, int64_t cost) {
    return best < 0 || (c->is_stroll ? cost > best : cost < best) ? cost : best;
}

static visit store[2 * MOST_NODES];
static size_t head, tail, on_level[MOST_NODES + 1];

static void push(visit added) {
    if (how.order == RING) {
        store[tail++ % room_for] = added;
    } else if (how.order == LEVEL) {
        if (on_level[added.depth]++ < room_for) store[tail++] = added;
    } else if (tail - head < room_for) {
        size_t at = tail++;
        for (; how.order == HEAP && at && store[(at - 1) / 2].cost > added.cost; at = (at - 1) / 2)
            store[at] = store[(at - 1) / 2];
        store[at] = added;
    }
}

static visit pop(void) {
    if (how.order == STACK) return store[--tail];
    if (how.order == RING) return store[head++ % room_for];
    if (how.order != HEAP) return store[head++];
    const visit least = store[0], last = store[--tail];
    size_t at = 0;
    for (size_t below; (below = 2 * at + 1) < tail; at = below) {
        below += below + 1 < tail && store[below + 1].cost < store[below].cost;
        if (store[below].cost >= last.cost) break;
        store[at] = store[below];
    }
    store[at] = last;
    return least;
}

static int64_t combine(const fake_case *c, uint32_t v, const int64_t *d) {
    const int64_t first = d[c->child[v][0]], second = d[c->child[v][1]];
    if (c->is_stroll) return 1 + (first > second ? first : second);
    return c->traps[v] + (first <= second ? 2 * first : 2 * second + 1);
}

/* The usual search with a container, which then works top down, or bottom up over its order. */
static int64_t search_with_container(const fake_case *c) {
    static uint32_t order[2 * MOST_NODES];
    static int64_t d[MOST_NODES];
    size_t visited = 0;
    int64_t best = -1;
    memset(on_level, 0, (c->size + 1) * sizeof *on_level);
    head = tail = 0;
    for (push((visit){c->root, .weight = 1}); head < tail && visited < FW_COUNT(order);) {
        const visit at = pop();
        order[visited++] = at.node;
        if (is_leaf(c, at.node)) best = better(c, best, at.cost);
        if (is_leaf(c, at.node) && how.order == HEAP && !c->is_stroll) break;
        for (uint32_t i = 0; i < 2 && !is_leaf(c, at.node); i++) {
            const visit next = step(c, at, i ^ how.pushed_first);
            if (how.holds_leaves || !is_leaf(c, next.node)) push(next);
            else best = better(c, best, next.cost);
        }
    }
    if (!how.is_bottom_up) return best;
    memset(d, 0, (c->size + 1) * sizeof *d);
    while (visited--)
        if (!is_leaf(c, order[visited])) d[order[visited]] = combine(c, order[visited], d);
    return d[c->root];
}

static int64_t crashes_on_a_full_stack(const fake_case *c) {
    static uint32_t stack[MOST_NODES];
    size_t count = 0;
    for (stack[count++] = c->root; count && count <= room_for;) {
        const uint32_t v = stack[--count];
        for (uint32_t i = 0; i < 2 && !is_leaf(c, v); i++)
            if (how.holds_leaves || !is_leaf(c, c->child[v][i])) stack[count++] = c->child[v][i];
    }
    c->facts->exit_status |= count != 0;
    return right_answer(c);
}

/* The pass in which a node gets its final value, counted without making the passes. */
static bool goes_up;
static uint64_t passes_below(const fake_case *c, uint32_t v) {
    uint64_t most = 1;
    for (uint32_t side = 0; side < 2; side++) {
        const uint32_t below = c->child[v][side];
        /* In Revenge, what lies behind a blocked corridor soon stops counting. */
        if (is_leaf(c, below) || (!c->is_stroll && side)) continue;
        const uint64_t passes = passes_below(c, below) + ((below > v) == goes_up);
        if (passes > most) most = passes;
    }
    return most;
}

static int64_t makes_passes(const fake_case *c) {
    return right_answer(c) + (!is_leaf(c, c->root) && passes_below(c, c->root) > room_for);
}

static uint64_t most_trap_weight, most_corridor_weight, weight_cap;
static int64_t weighs_below(const fake_case *c, uint32_t v, uint64_t weight) {
    if (is_leaf(c, v)) return 0;
    if (c->traps[v] && weight > most_trap_weight) return NEVER;
    const uint64_t next = 2 * weight < weight_cap ? 2 * weight : weight_cap;
    const int64_t by_free = weighs_below(c, c->child[v][0], next);
    const int64_t by_blocked = weight > most_corridor_weight
                                   ? NEVER
                                   : (int64_t)weight + weighs_below(c, c->child[v][1], next);
    return capped((int64_t)weight * c->traps[v] + (by_free < by_blocked ? by_free : by_blocked));
}

static int64_t weighs(const fake_case *c, uint64_t *limited) {
    most_trap_weight = most_corridor_weight = weight_cap = NEVER;
    *limited = room_for;
    return weighs_below(c, c->root, 1);
}

static int64_t drops_deep_traps(const fake_case *c) { return weighs(c, &most_trap_weight); }
static int64_t drops_deep_corridors(const fake_case *c) { return weighs(c, &most_corridor_weight); }
static int64_t caps_weights(const fake_case *c) { return weighs(c, &weight_cap); }

static int64_t wrong_past(const fake_case *c, uint64_t needed) {
    return right_answer(c) + (needed > room_for);
}

static int64_t counts_nodes(const fake_case *c) { return wrong_past(c, c->size); }
static int64_t counts_levels(const fake_case *c) { return wrong_past(c, depth_of(c)); }
static int64_t counts_cases(const fake_case *c) { return wrong_past(c, c->index + 1); }
static int64_t bounds_answer(const fake_case *c) {
    return wrong_past(c, (uint64_t)right_answer(c));
}

static int64_t adds_up_traps(const fake_case *c) {
    uint64_t sum = 0;
    for (uint32_t v = 1; v <= c->size; v++) sum += c->traps[v];
    return wrong_past(c, sum);
}

static int64_t pools_rooms(const fake_case *c) {
    static uint64_t used;
    used = (c->index ? used : 0) + c->size;
    return wrong_past(c, used);
}

/* The default plan's inputs, made once. */
static const test_file *planned_files(const fw_problem_def *problem) {
    static test_file files[2][200];
    test_file *const own = files[problem->has_cases];
    plan inputs = plan_make(problem, 1, 0);
    for (uint64_t run = 0; run < inputs.runs && !own[run].input.bytes; run++) {
        case_list cases = plan_input(&inputs, run);
        own[run] = test_file_of(&cases, problem);
        cases_release(&cases);
    }
    plan_release(&inputs);
    return own;
}

static bool passes(fake_solver *solve, const fw_problem_def *problem, uint64_t capacity_given) {
    room_for = capacity_given;
    fake program = {.solve = solve};
    const tester tested = fake_tester(&program, problem, 1);
    bool does = true;
    for (const test_file *file = planned_files(problem); file->input.bytes && does; file++) {
        trial tried = try_file(&tested, file, usual_limits);
        does = has_passed(&tried);
        trial_release(&tried);
    }
    return does;
}

static size_t rows_tested;

static void check_in(const char *name, fake_solver *solve, const fw_problem_def *problem) {
    const capacity *row = capacities;
    while (row < capacities + capacity_count && strcmp(row->name, name) != 0) row++;
    CHECK_ON(name, row < capacities + capacity_count);
    rows_tested |= (size_t)1 << (row - capacities);
    const uint64_t most = need_in(row, problem)->most;
    const phrase which = phrase_of("%s in %s, order %d, side %u, bottom up %d", name, problem->name,
                                   how.order, how.pushed_first, how.is_bottom_up);
    CHECK_ON(which.text, !most || passes(solve, problem, most));
    CHECK_ON(which.text, !most || !passes(solve, problem, most - most / 10));
}

static void check_row(const char *name, fake_solver *solve) {
    check_in(name, solve, &fw_revenge);
    check_in(name, solve, &fw_stroll);
}

static void check_container(const char *of_forks, const char *with_leaves) {
    for (uint32_t variant = 0; variant < 4; variant++) {
        how.holds_leaves = variant & 1;
        how.is_bottom_up = variant & 2;
        check_row(how.holds_leaves ? with_leaves : of_forks, search_with_container);
    }
}

TEST(a_tenth_short_of_any_capacity_is_caught_and_enough_passes) {
    for (how.pushed_first = 0; how.pushed_first < 2; how.pushed_first++) {
        how.order = QUEUE;
        check_container("queue of forks", "queue with leaves");
        how.order = LEVEL;
        check_container("level of forks", "level with leaves");
    }
    how.order = STACK;
    how.pushed_first = 1;
    check_container("stack of forks, first side on top", "stack with leaves, first side on top");
    how.pushed_first = 0;
    how.is_bottom_up = false;
    for (uint32_t leaves = 0; leaves < 2; leaves++) {
        const char *const name =
            leaves ? "stack with leaves, second side on top" : "stack of forks, second side on top";
        how.holds_leaves = leaves;
        check_in(name, search_with_container, &fw_stroll);
        check_in(name, crashes_on_a_full_stack, &fw_revenge);
    }
    how.order = HEAP;
    check_in("heap", search_with_container, &fw_revenge);
    for (uint32_t up = 0; up < 2; up++) {
        goes_up = up;
        check_row("passes until nothing changes", makes_passes);
    }
    check_row("nodes", counts_nodes);
    check_row("depth", counts_levels);
    check_row("answer", bounds_answer);
    check_row("sum of the traps", adds_up_traps);
    check_row("weight of a trap that the winner passes", drops_deep_traps);
    check_row("weight of a blocked corridor that the winner takes", drops_deep_corridors);
    check_row("cap on a weight", caps_weights);
    check_row("cases in a file", counts_cases);
    check_row("rooms in a file", pools_rooms);
    CHECK(rows_tested == ((size_t)1 << capacity_count) - 1);
}

/* What a ring loses depends on its size, so every size is tried in Stroll, and some in Revenge. */
static void check_rings(const fw_problem_def *problem, uint64_t most, uint64_t stride) {
    static fake_case c;
    plan inputs = plan_make(problem, 1, 0);
    bool *const is_caught = xcalloc(most, sizeof *is_caught);
    for (uint64_t run = 0; run < inputs.runs; run++) {
        if (plan_part_of(&inputs, run) != PART_LARGEST) continue;
        case_list cases = plan_input(&inputs, run);
        for (size_t i = 0; i < cases.count; i++) {
            const case_list alone = only_case(&cases.item[i]);
            test_file file = test_file_of(&alone, problem);
            c.is_stroll = problem == &fw_stroll;
            read_fake_case(&(const char *){file.input.bytes}, &c);
            const int64_t answer = right_answer(&c);
            for (room_for = 2; room_for <= most - most / 10; room_for += stride)
                if (!is_caught[room_for]) is_caught[room_for] = search_with_container(&c) != answer;
            test_file_release(&file);
        }
        cases_release(&cases);
    }
    plan_release(&inputs);
    uint64_t size = 2;
    while (size <= most - most / 10 && is_caught[size]) size += stride;
    free(is_caught);
    const phrase which = phrase_of("%s: %" PRIu64 " of %" PRIu64 ", side %u, bottom up %d",
                                   problem->name, size, most, how.pushed_first, how.is_bottom_up);
    CHECK_ON(which.text, size > most - most / 10);
}

TEST(a_ring_that_is_a_tenth_short_or_more_is_caught) {
    how.order = RING;
    for (uint32_t variant = 0; variant < 8; variant++) {
        how.holds_leaves = variant & 1;
        how.is_bottom_up = variant & 2;
        how.pushed_first = variant / 4;
        check_rings(&fw_stroll, how.holds_leaves ? 1000 : 500, 1);
        check_rings(&fw_revenge, how.holds_leaves ? 10000 : 5000, 89);
    }
}

static int64_t stamps_with_a_byte(const fake_case *c) {
    static uint8_t stamp[MOST_NODES];
    const uint8_t now = (uint8_t)(c->index + room_for);
    bool is_misled = false;
    if (!c->index) memset(stamp, 0, sizeof stamp);
    for (uint32_t v = 1; v <= c->size; v++) {
        is_misled |= is_leaf(c, v) && stamp[v] == now;
        if (!is_leaf(c, v)) stamp[v] = now;
    }
    return right_answer(c) + is_misled;
}

TEST(a_byte_that_numbers_the_cases_is_caught) {
    CHECK(!passes(stamps_with_a_byte, &fw_revenge, 1));
}

/* A memo whose stamp comes round after `room_for` cases. A room that seems done gives what it gave
 * then, or nothing, or no way through. */
static enum { GIVES_OLD_VALUE, GIVES_ZERO, GIVES_NEVER, STALE_WAYS } when_stale;
static uint64_t stamped_in[MOST_NODES];

static int64_t memo_below(const fake_case *c, uint32_t v) {
    static int64_t d[MOST_NODES];
    if (is_leaf(c, v)) return 0;
    if (stamped_in[v] && stamped_in[v] + room_for == c->index + 1)
        return when_stale == GIVES_OLD_VALUE ? d[v] : when_stale == GIVES_ZERO ? 0 : NEVER;
    const int64_t first = memo_below(c, c->child[v][0]), second = memo_below(c, c->child[v][1]);
    stamped_in[v] = c->index + 1;
    return d[v] = capped(c->traps[v] + (first <= second ? 2 * first : 2 * second + 1));
}

static int64_t keeps_a_memo(const fake_case *c) {
    if (!c->index) memset(stamped_in, 0, sizeof stamped_in);
    return memo_below(c, c->root);
}

TEST(state_that_comes_round_is_caught_at_any_distance) {
    static const uint64_t distances[] = {65, 100, 127, 128, 200, 254, 255, 256, 257};
    for (when_stale = 0; when_stale < STALE_WAYS; when_stale++)
        for (size_t i = 0; i < FW_COUNT(distances); i++)
            CHECK_ON(phrase_of("%d at %" PRIu64, when_stale, distances[i]).text,
                     !passes(keeps_a_memo, &fw_revenge, distances[i]));
}

/* It never takes a step whose key it has seen on its way down. `room_for` is the multiplier, or 0
 * to join the digits. */
static bool is_child_first;

static int64_t keyed_below(const fake_case *c, uint32_t v, uint8_t *seen) {
    int64_t d[2];
    if (is_leaf(c, v)) return 0;
    for (uint32_t side = 0; side < 2; side++) {
        const uint64_t to = c->child[v][side], one = is_child_first ? to : v,
                       other = is_child_first ? v : to;
        uint64_t multiplier = room_for ? room_for : 10;
        while (!room_for && multiplier <= other) multiplier *= 10;
        const uint64_t key = one * multiplier + other;
        const bool is_lost = !is_leaf(c, (uint32_t)to) && seen[key / 8] >> key % 8 & 1;
        if (!is_lost && !is_leaf(c, (uint32_t)to)) seen[key / 8] |= (uint8_t)(1 << key % 8);
        d[side] = is_lost ? (c->is_stroll ? 0 : NEVER) : keyed_below(c, (uint32_t)to, seen);
        if (!is_lost && !is_leaf(c, (uint32_t)to)) seen[key / 8] &= (uint8_t) ~(1 << key % 8);
    }
    if (c->is_stroll) return 1 + (d[0] > d[1] ? d[0] : d[1]);
    return capped(c->traps[v] + (d[0] <= d[1] ? 2 * d[0] : 2 * d[1] + 1));
}

static uint8_t *keys_seen;

static int64_t keys_its_steps(const fake_case *c) { return keyed_below(c, c->root, keys_seen); }

TEST(keys_for_a_pair_of_nodes_that_collide_are_caught) {
    static const struct {
        const fw_problem_def *problem;
        uint64_t multiplier;
        bool is_enough;
    } keys[] = {{&fw_stroll, 0, false},      {&fw_stroll, 1, false},    {&fw_stroll, 512, false},
                {&fw_stroll, 1000, true},    {&fw_revenge, 0, false},   {&fw_revenge, 10007, false},
                {&fw_revenge, 16384, false}, {&fw_revenge, 20000, true}};
    keys_seen = xcalloc(UINT64_C(2000020000) / 8 + 1, 1);
    for (size_t i = 0; i < 2 * FW_COUNT(keys); i++) {
        is_child_first = i % 2;
        if (passes(keys_its_steps, keys[i / 2].problem, keys[i / 2].multiplier) !=
            keys[i / 2].is_enough)
            fail(__FILE__, __LINE__, "only a key that is large enough passes",
                 phrase_of("%zu", i).text);
    }
    free(keys_seen);
}

TEST(the_sanitizers_sample_has_every_input_that_fills_memory) {
    for (fw_problem id = FW_REVENGE; id <= FW_STROLL; id++) {
        const fw_problem_def *const problem = fw_problem_def_of(id);
        for (uint32_t leaves = 0; leaves < 2; leaves++) {
            how.holds_leaves = leaves;
            room_for = (most_forks(problem) + 1) / (leaves ? 1 : 2) - 1;
            fake program = {.solve = crashes_on_a_full_stack};
            const tester tested = fake_tester(&program, problem, 1);
            plan inputs = plan_make(problem, 1, 0);
            search_result searched = run_plan(
                &tested, &(search_request){
                             .plan = &inputs, .limits = usual_limits, .takes_only_sample = true});
            const bool does = searched.ending == ALL_PASSED;
            failure_release(&searched.first);
            plan_release(&inputs);
            CHECK(!does && program.runs < default_runs(problem) / 2);
        }
    }
}
