#include "judge/plan.h"

#include <assert.h>

#include "cases/collisions.h"
#include "judge/capacities.h"
#include "problems/table.h"

/* A run holds enough cases to hide a slow start-up, and few enough for Python: even a solution
 * that builds full-size lists for every case stays well inside the time limit. */
enum { MOST_CASES = 64, MOST_NODES = 39000 /* two trees of the largest size */ };
enum { SMALLEST_FORKS = 3, LABEL_ORDERS = 3, SMALLEST_TRAP_COUNTS = 3 /* 0, 1 and 2 */ };
enum { FILLER_FORKS = 6, TRAP_STYLES = 4 /* from none to the most */ };

static const label_order label_orders[LABEL_ORDERS] = {LABELS_SHUFFLED, LABELS_ORDERED,
                                                       LABELS_REVERSED};

typedef struct {
    uint32_t small[6]; /* in forks, up to the first 0; Revenge's pass depths of 32 and 64 bits */
    uint64_t runs;     /* the listed ones, and then some random mixes */
} plan_sizes;

static const plan_sizes *sizes_of(const fw_problem_def *problem) {
    static const plan_sizes revenge = {.small = {2, 6, 12, 40, 75}, .runs = 40};
    static const plan_sizes stroll = {.small = {6, 12}, .runs = 72};
    return problem == &fw_revenge ? &revenge : &stroll;
}

typedef struct {
    plan *plan;
    random_source random;
    plan_part part;
    uint64_t nodes; /* in the last run */
} planner;

static bool is_full(const fw_problem_def *problem, size_t cases, uint64_t nodes) {
    return cases >= (problem->has_cases ? MOST_CASES : 1) || nodes >= MOST_NODES;
}

static void start_run(planner *self) {
    plan *const made = self->plan;
    APPEND(made->listed, made->listed_count,
           (planned_run){.part = self->part, .first = made->case_count});
    self->nodes = 0;
}

static void add_case(planner *self, planned_case added) {
    plan *const made = self->plan;
    const planned_run *const last =
        made->listed_count ? &made->listed[made->listed_count - 1] : NULL;
    /* The first case goes alone, so that a program that never works is told so at once. */
    if (!last || made->case_count == 1 || last->part != self->part ||
        (self->part != PART_LONG_FILE && is_full(made->problem, last->count, self->nodes)))
        start_run(self);
    APPEND(made->cases, made->case_count, added);
    made->listed[made->listed_count - 1].count++;
    self->nodes += 2 * added.recipe.forks + 1;
}

static recipe random_recipe(const fw_problem_def *problem, uint32_t forks, random_source *random) {
    static const trap_style traps[] = {TRAPS_FEW, TRAPS_FEW, TRAPS_RANDOM, TRAPS_MAX};
    const uint32_t least = least_forks(problem);
    const shape_list shapes = general_shapes_of(problem);
    recipe drawn = {.shape = shapes.item[0], .labels = LABELS_SHUFFLED};
    /* The first shape, "random", has the most variety, so it gets a third of the draws. */
    if (random_below(random, 3))
        drawn.shape = shapes.item[random_below(random, (uint32_t)shapes.count)];
    drawn.forks = least + random_below(random, forks - least + 1);
    drawn.traps =
        places_traps(drawn.shape) ? TRAPS_OF_SHAPE : traps[random_below(random, FW_COUNT(traps))];
    if (!random_below(random, 4)) drawn.labels = LABELS_ORDERED;
    return drawn;
}

static void add_filler(planner *self) {
    add_case(self, (planned_case){
                       .recipe = random_recipe(self->plan->problem, FILLER_FORKS, &self->random),
                       .code = 0});
}

static void add_shape(planner *self, const shape *form, uint32_t forks, trap_style traps,
                      label_order labels) {
    const bool is_followed = self->plan->case_count % 3 == 0;
    add_case(self, (planned_case){.recipe = {.shape = form,
                                             .forks = forks,
                                             .traps = places_traps(form) ? TRAPS_OF_SHAPE : traps,
                                             .labels = labels},
                                  .code = 0});
    /* A small tree after a larger one meets whatever that one left behind. */
    if (self->plan->problem->has_cases && is_followed && self->nodes < MOST_NODES) add_filler(self);
}

/* Reads `code` as one digit a node, level by level: 0 for a leaf, or 1 plus the traps of a fork.
 * False if it stands for no tree with exactly `forks` forks. */
static bool tree_from_code(draft *tree, uint32_t code, uint32_t base, uint32_t forks) {
    for (uint32_t v = 1; code && v <= tree->count; v++, code /= base) {
        if (code % base == 0) continue;
        if (draft_forks(tree) == forks) return false;
        draft_fork(tree, v);
        tree->node[v].traps = code % base - 1;
    }
    return !code && draft_forks(tree) == forks;
}

static uint32_t code_base(const fw_problem_def *problem) {
    return 1 + (problem->has_traps ? SMALLEST_TRAP_COUNTS : 1);
}

static void add_every_tree(planner *self, uint32_t forks, label_order labels) {
    const uint32_t base = code_base(self->plan->problem);
    uint32_t codes = 1;
    for (uint32_t digit = 1; digit < 2 * forks; digit++) codes *= base;
    draft tree = draft_open(forks);
    for (uint32_t code = 0; code < codes; code++, draft_clear(&tree))
        if (tree_from_code(&tree, code, base, forks))
            add_case(self,
                     (planned_case){.recipe = {.forks = forks, .labels = labels}, .code = code});
    draft_release(&tree);
}

static void add_smallest(planner *self) {
    const fw_problem_def *const problem = self->plan->problem;
    add_case(self, (planned_case){.recipe = {.shape = shape_named(problem, "random"),
                                             .forks = 1,
                                             .traps = TRAPS_FEW,
                                             .labels = LABELS_ORDERED},
                                  .code = 0});
    /* With no traps to vary, that was the only tree with one fork. */
    const uint32_t least = problem->has_traps ? 0 : 2;
    for (uint32_t forks = least; forks <= SMALLEST_FORKS; forks++)
        add_every_tree(self, forks, LABELS_ORDERED);
    for (uint32_t forks = least; forks <= SMALLEST_FORKS; forks++) {
        add_every_tree(self, forks, LABELS_REVERSED);
        /* Where each tree costs a run, the shapes that follow do the shuffling. */
        if (problem->has_cases) add_every_tree(self, forks, LABELS_SHUFFLED);
    }
}

/* Each shape with every style of traps, from TRAPS_RANDOM on. The label orders take turns. */
static void add_every_shape(planner *self, uint32_t forks) {
    const uint32_t styles = self->plan->problem->has_traps ? TRAP_STYLES : 1;
    const shape_list shapes = general_shapes_of(self->plan->problem);
    const uint32_t turn = random_below(&self->random, LABEL_ORDERS);
    for (uint32_t style = 0; style < styles; style++)
        for (size_t i = 0; i < shapes.count; i++)
            add_shape(self, shapes.item[i], forks,
                      (trap_style)((TRAPS_RANDOM + style) % TRAP_STYLES),
                      label_orders[(turn + style + i) % LABEL_ORDERS]);
}

static void add_small(planner *self) {
    const fw_problem_def *const problem = self->plan->problem;
    for (const uint32_t *forks = sizes_of(problem)->small; *forks; forks++)
        add_every_shape(self, *forks);
    /* Every depth at which 2^depth times the traps passes 32 or 64 bits. */
    for (uint32_t forks = 14; problem->has_traps && forks <= 66; forks++)
        add_shape(self, shape_named(problem, "deep-ambush"), forks, TRAPS_OF_SHAPE,
                  LABELS_SHUFFLED);
}

/* The run that has such a case; or NULL. */
static planned_run *run_with(const plan *made, const recipe *wanted) {
    for (planned_run *run = made->listed; run < made->listed + made->listed_count; run++) {
        for (size_t i = run->first; i < run->first + run->count; i++) {
            const recipe *const planned = &made->cases[i].recipe;
            if (planned->shape == wanted->shape && planned->forks == wanted->forks &&
                planned->traps == wanted->traps && planned->labels == wanted->labels)
                return run;
        }
    }
    return NULL;
}

/* Unless the plan has it already. Returns its run. */
static planned_run *add_capacity_input(planner *self, const capacity_input *input) {
    const fw_problem_def *const problem = self->plan->problem;
    recipe wanted = {.shape = shape_named(problem, input->shape),
                     .forks = most_forks(problem),
                     .traps = input->has_most_traps ? TRAPS_MAX : TRAPS_RANDOM,
                     .labels = input->labels};
    if (places_traps(wanted.shape)) wanted.traps = TRAPS_OF_SHAPE;
    if (!run_with(self->plan, &wanted))
        add_shape(self, wanted.shape, wanted.forks, wanted.traps, wanted.labels);
    return run_with(self->plan, &wanted);
}

static void add_all_inputs_of(planner *self, const capacity *row) {
    const capacity_input *const inputs = need_in(row, self->plan->problem)->inputs;
    for (size_t i = 0; i < MOST_CAPACITY_INPUTS && inputs[i].shape; i++)
        add_capacity_input(self, &inputs[i]);
}

/* In Revenge, a lost room may be taken for a dead end or for treasure, so both a winner and a loser
 * go that way. */
static void add_colliding_pairs(planner *self) {
    const fw_problem_def *const problem = self->plan->problem;
    const char *const shapes[] = {problem->has_traps ? "deep-free" : "deep", "deep-trap"};
    for (size_t i = 0; i < FW_COUNT(shapes) && shape_named(problem, shapes[i]); i++)
        add_case(self, (planned_case){.recipe = {.shape = shape_named(problem, shapes[i]),
                                                 .forks = most_forks(problem),
                                                 .traps = TRAPS_OF_SHAPE,
                                                 .labels = LABELS_SHUFFLED},
                                      .has_colliding_pairs = true});
}

/* The first row's plain shapes lead, since a failure on them shrinks best. Those that fill memory
 * follow together, so that the sanitizers need few runs for them. */
static void add_largest(planner *self) {
    add_all_inputs_of(self, &capacities[0]);
    for (const capacity *row = capacities; row < capacities + capacity_count; row++) {
        const capacity_input *const fullest = need_in(row, self->plan->problem)->inputs;
        if (row->is_memory && fullest->shape)
            add_capacity_input(self, fullest)->fills_memory = true;
    }
    for (size_t i = 0; i < capacity_count; i++) add_all_inputs_of(self, &capacities[i]);
    add_colliding_pairs(self);
}

/* For a fault that shows only in some range of sizes. */
static void add_middle(planner *self) {
    static const uint32_t forks[] = {40, 75, 300};
    const shape_list shapes = general_shapes_of(self->plan->problem);
    /* Where each tree costs a run, the sizes take turns. */
    const size_t rounds = self->plan->problem->has_cases ? FW_COUNT(forks) : 1;
    for (size_t round = 0; round < rounds; round++)
        for (size_t i = 0; i < shapes.count; i++)
            add_shape(self, shapes.item[i], forks[(round + i) % FW_COUNT(forks)], TRAPS_RANDOM,
                      label_orders[random_below(&self->random, LABEL_ORDERS)]);
}

static void add_equal_cases(planner *self, uint32_t count) {
    const recipe tiny = {.shape = shape_named(self->plan->problem, "balanced"),
                         .forks = 1,
                         .traps = TRAPS_MAX,
                         .labels = LABELS_ORDERED};
    while (count--) add_case(self, (planned_case){.recipe = tiny});
}

static void add_random_tree(planner *self, uint32_t forks) {
    const recipe tree = {.shape = shape_named(self->plan->problem, "random"),
                         .forks = forks,
                         .traps = TRAPS_RANDOM,
                         .labels = LABELS_SHUFFLED};
    add_case(self, (planned_case){.recipe = tree});
}

/* Each case is two rooms smaller than the one before, so its last two rooms, which are forks, keep
 * what it wrote. The chain that follows then meets a stamp of every age on its one route. */
static void add_staircase(planner *self, const char *chain) {
    enum { STEPS = 262 }; /* a byte's values and a few more */
    const fw_problem_def *const problem = self->plan->problem;
    for (uint32_t forks = STEPS; forks > 0; forks--)
        add_case(self, (planned_case){.recipe = {.shape = shape_named(problem, "balanced"),
                                                 .forks = forks,
                                                 .traps = TRAPS_RANDOM,
                                                 .labels = LABELS_REVERSED}});
    add_case(self, (planned_case){.recipe = {.shape = shape_named(problem, chain),
                                             .forks = STEPS + 1,
                                             .traps = TRAPS_OF_SHAPE,
                                             .labels = LABELS_ORDERED}});
}

/* As many cases and rooms as a judge's file may have. Some solutions clear nothing, and stamp each
 * room with the number of its case. If that number is a byte, it comes round to 0 while most rooms
 * have never been stamped, and later to the stamps of earlier trees. */
static void add_long_file(planner *self) {
    enum { BYTE_VALUES = 256, STAMPED_FORKS = 40, LARGE_CASES = 5 };
    const fw_problem_def *const problem = self->plan->problem;
    if (!problem->has_cases) return;
    const size_t first_large = self->plan->case_count + MOST_CASES_IN_A_FILE - LARGE_CASES;
    add_equal_cases(self, BYTE_VALUES + 1);
    add_random_tree(self, STAMPED_FORKS);
    add_staircase(self, "deep-free");
    add_staircase(self, "deep-trap");
    while (self->plan->case_count < first_large) add_filler(self);
    for (size_t i = 0; i < LARGE_CASES; i++) add_random_tree(self, most_forks(problem));
    assert(self->nodes <= MOST_ROOMS_IN_A_FILE);
    self->plan->listed[self->plan->listed_count - 1].fills_memory = true;
}

uint64_t default_runs(const fw_problem_def *problem) { return sizes_of(problem)->runs; }

plan plan_make(const fw_problem_def *problem, uint64_t seed, uint64_t runs) {
    static void (*const add_part[PART_MIXED])(planner *) = {add_smallest, add_small, add_largest,
                                                            add_middle, add_long_file};
    plan made = {.problem = problem, .seed = seed};
    planner self = {.plan = &made, .random = {seed}};
    for (; self.part < PART_MIXED; self.part++) add_part[self.part](&self);
    made.runs = runs ? runs : default_runs(problem);
    return made;
}

void plan_release(plan *self) {
    free(self->cases);
    free(self->listed);
}

static draft make_case(const plan *self, const planned_case *wanted, random_source *random) {
    if (wanted->recipe.shape) {
        draft grown = generate(&wanted->recipe, random);
        if (wanted->has_colliding_pairs) number_to_collide(&grown, self->problem);
        return grown;
    }
    draft tree = draft_open(wanted->recipe.forks);
    tree_from_code(&tree, wanted->code, code_base(self->problem), wanted->recipe.forks);
    number_nodes(&tree, wanted->recipe.labels, random);
    return tree;
}

/* Three runs in four are of small trees, where a rare coincidence is likeliest. */
static void add_random_mix(const fw_problem_def *problem, random_source *random, case_list *cases) {
    const uint32_t small = 8 + random_below(random, 24);
    const uint32_t large = most_forks(problem) >> random_below(random, 6);
    const uint32_t forks = random_below(random, 4) ? small : large;
    while (!is_full(problem, cases->count, cases_nodes(cases) + 2 * (uint64_t)forks)) {
        recipe drawn = random_recipe(problem, forks, random);
        if (!problem->has_cases) drawn.forks = forks; /* a tiny tree would waste a whole run */
        cases_add(cases, generate(&drawn, random));
    }
}

case_list plan_input(const plan *self, uint64_t run) {
    assert(run < self->runs);
    if (self->own) return cases_copy(&self->own[run].cases);
    /* Each run has numbers of its own: the seed and the run, scrambled. */
    random_source random = {random_wide(&(random_source){self->seed}) + run};
    random.counter = random_wide(&random);
    case_list cases = {0};
    if (run >= self->listed_count) add_random_mix(self->problem, &random, &cases);
    for (size_t i = 0; run < self->listed_count && i < self->listed[run].count; i++)
        cases_add(&cases, make_case(self, &self->cases[self->listed[run].first + i], &random));
    return cases;
}

plan_part plan_part_of(const plan *self, uint64_t run) {
    if (self->own && run < self->runs && self->own[run].is_long_file) return PART_LONG_FILE;
    return run < self->listed_count ? self->listed[run].part : PART_MIXED;
}

bool is_in_sample(const plan *self, uint64_t run) {
    enum { ONE_IN = 4 };
    if (self->own) return true;
    if (run < self->listed_count && self->listed[run].fills_memory) return true;
    return run % ONE_IN == 0 && plan_part_of(self, run) != PART_LARGEST;
}

const char *plan_part_name(const plan *self, plan_part part) {
    static const char *const names[PLAN_PARTS] = {
        "smallest trees", "small shapes", "every limit at full size",
        "middle sizes",   "a long file",  "random mixes"};
    return part == PART_LONG_FILE && !self->problem->has_cases ? NULL : names[part];
}

bool plan_cuts_off(const plan *self, plan_part part) {
    if (part == PART_MIXED) return self->runs < default_runs(self->problem);
    return plan_part_of(self, self->runs) <= part;
}
