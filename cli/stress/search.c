#include "stress/search.h"

/* A run holds enough cases to hide a slow start-up, and few enough for Python: even a solution
 * that builds full-size lists for every case stays well inside the time limit. */
enum { MOST_CASES = 64, MOST_NODES = 41000 };
enum { SMALLEST_FORKS = 3, LABELINGS = 3, TRAP_COUNTS = 3 };

static const fw_labels labelings[LABELINGS] = {FW_ORDERED, FW_SHUFFLED, FW_REVERSED};

/* Forks: past 32 and 64 bits of depth, past a byte, and past a double's exponent. */
static const uint32_t rungs[] = {1, 2, 6, 12, 40, 75, 300, 1100, UINT32_MAX};

uint64_t search_default_runs(const fw_rules *rules) { return rules->has_cases ? 120 : 400; }

static uint32_t most_forks(const fw_rules *rules) {
    return fw_forks_in(rules, rules->statement_size);
}

static bool is_full(const search *self, const fw_cases *cases) {
    return cases->count >= (self->rules->has_cases ? MOST_CASES : 1) ||
           fw_cases_nodes(cases) >= MOST_NODES;
}

static bool add_recipe(search *self, const fw_recipe *recipe, fw_cases *cases) {
    fw_sketch sketch;
    return fw_generate(recipe, &self->random, &sketch) && fw_cases_add(cases, &sketch);
}

static bool add_random(search *self, uint32_t forks, fw_cases *cases) {
    static const fw_trap_style traps[] = {FW_TRAPS_FEW, FW_TRAPS_FEW, FW_TRAPS_RANDOM,
                                          FW_TRAPS_MAX};
    const uint32_t least = fw_forks_in(self->rules, self->rules->least_agreed_size);
    size_t count;
    const fw_shape *const shapes = fw_shapes(self->rules, &count);
    fw_recipe recipe = {.shape = shapes, .labels = FW_SHUFFLED};
    if (fw_random_below(&self->random, 3))
        recipe.shape += fw_random_below(&self->random, (uint32_t)count);
    recipe.forks = least + fw_random_below(&self->random, forks - least + 1);
    recipe.traps = traps[fw_random_below(&self->random, FW_COUNT(traps))];
    if (recipe.shape->places_traps) recipe.traps = FW_TRAPS_OF_SHAPE;
    if (!fw_random_below(&self->random, 4)) recipe.labels = FW_ORDERED;
    return add_recipe(self, &recipe, cases);
}

/* Reads `code` as one digit a node, level by level: 0 for a leaf, or 1 plus the traps of a fork.
 * False if it spells no tree with exactly `forks` forks. */
static bool spell(fw_sketch *sketch, uint32_t code, uint32_t base, uint32_t forks) {
    fw_sketch_clear(sketch);
    for (uint32_t v = 1; code && v <= sketch->count; v++, code /= base) {
        if (code % base == 0) continue;
        if (sketch->count / 2 == forks) return false;
        fw_sketch_fork(sketch, v);
        sketch->node[v].traps = code % base - 1;
    }
    return !code && sketch->count / 2 == forks;
}

/* One round for each number of forks and labeling; its steps are the codes. */
static bool add_smallest(search *self, fw_cases *cases) {
    const uint32_t forks = self->round / LABELINGS;
    const uint32_t base = 1 + (fw_has_traps(self->rules) ? TRAP_COUNTS : 1);
    uint32_t codes = 1;
    for (uint32_t digit = 1; digit < 2 * forks; digit++) codes *= base;
    fw_sketch sketch;
    if (!fw_sketch_open(&sketch, forks)) return false;
    while (self->step < codes && !spell(&sketch, self->step, base, forks)) self->step++;
    if (self->step++ < codes && fw_size_of(self->rules, forks) >= self->rules->least_agreed_size) {
        fw_sketch_label(&sketch, labelings[self->round % LABELINGS], &self->random);
        return fw_cases_add(cases, &sketch);
    }
    fw_sketch_release(&sketch);
    self->step = 0;
    if (++self->round == (SMALLEST_FORKS + 1) * LABELINGS) {
        self->stage = SEARCH_SHAPES;
        self->round = fw_has_traps(self->rules) ? 0 : 2; /* tiny trees again, with many traps */
    }
    return true;
}

/* One round for each rung; its steps are every shape, labeling and style of traps. */
static bool add_shape(search *self, fw_cases *cases) {
    size_t count;
    const fw_shape *const shapes = fw_shapes(self->rules, &count);
    const uint32_t step = self->step++, most = most_forks(self->rules);
    const uint32_t style = step / (uint32_t)count / LABELINGS;
    const fw_shape *const shape = &shapes[step % count];
    const fw_recipe recipe = {shape, rungs[self->round] < most ? rungs[self->round] : most,
                              shape->places_traps ? FW_TRAPS_OF_SHAPE : (fw_trap_style)style,
                              labelings[step / count % LABELINGS]};
    if (style == (fw_has_traps(self->rules) ? FW_TRAPS_OF_SHAPE : 1)) {
        self->step = 0;
        self->round++;
        if (recipe.forks == most) self->stage = SEARCH_MIXED;
        return true;
    }
    if (shape->places_traps && style) return true;
    if (!add_recipe(self, &recipe, cases)) return false;
    /* A small tree after a large one meets whatever the large one left behind. */
    return !self->rules->has_cases || step % 2 || add_random(self, rungs[2], cases);
}

/* Half the runs are of small trees, where a rare coincidence is likeliest. */
static uint32_t pick_scale(search *self) {
    const uint32_t most = most_forks(self->rules);
    if (fw_random_below(&self->random, 2)) return 4 + fw_random_below(&self->random, 20);
    return most >> fw_random_below(&self->random, 8);
}

bool search_next(search *self, fw_cases *cases) {
    if (self->stage == SEARCH_FIRST) {
        /* One tiny case alone, so that a program that never works is told so at once. */
        const fw_recipe first = {fw_shape_named(self->rules, "random"), 1, FW_TRAPS_FEW,
                                 FW_ORDERED};
        self->stage = SEARCH_SMALLEST;
        return add_recipe(self, &first, cases);
    }
    const uint32_t scale = pick_scale(self);
    bool added = true;
    while (added && !is_full(self, cases)) {
        if (self->stage == SEARCH_SMALLEST) added = add_smallest(self, cases);
        else if (self->stage == SEARCH_SHAPES) added = add_shape(self, cases);
        else added = add_random(self, scale, cases);
    }
    return added;
}

bool search_long_file(search *self, fw_cases *cases) {
    enum { SMALL_CASES = 1100, LARGE_CASES = 11 };
    const fw_recipe large = {fw_shape_named(self->rules, "random"), most_forks(self->rules),
                             FW_TRAPS_RANDOM, FW_SHUFFLED};
    bool added = true;
    while (added && cases->count < SMALL_CASES) added = add_random(self, rungs[2], cases);
    while (added && cases->count < SMALL_CASES + LARGE_CASES)
        added = add_recipe(self, &large, cases);
    return added;
}

bool search_heavy_case(const fw_rules *rules, size_t index, fw_cases *cases) {
    static const char *const names[] = {"balanced", "deep"};
    if (index >= FW_COUNT(names)) return false;
    const fw_recipe recipe = {fw_shape_named(rules, names[index]), most_forks(rules), FW_TRAPS_MAX,
                              FW_ORDERED};
    return add_recipe(&(search){.rules = rules}, &recipe, cases);
}
