#include "cases/shrink.h"

#include <stdlib.h>
#include <string.h>

/* Up to THOROUGH forks or cases, every cut is tried. Past that, at most SAMPLES of each width. */
enum { THOROUGH = 80, SAMPLES = 8 };

typedef struct {
    fw_cases *cases;
    fw_sketch *tree; /* the case being shrunk, which is tidy */
    fw_sketch draft; /* a copy of it to edit */
    uint32_t least_forks;
    fw_judge *judge;
    void *context;
    uint64_t edits_kept;
    fw_shrunk ending;
} shrinker;

static bool is_over(const shrinker *s) { return s->ending >= FW_SHRUNK_STOPPED; }

static bool run_out_of_memory(shrinker *s) {
    s->ending = FW_SHRUNK_NO_MEMORY;
    return false;
}

static bool still_fails(shrinker *s, const fw_cases *candidate) {
    const fw_trial trial = is_over(s) ? FW_TRIAL_DIFFERS : s->judge(s->context, candidate);
    if (trial == FW_TRIAL_STOP) s->ending = FW_SHRUNK_STOPPED;
    s->edits_kept += trial == FW_TRIAL_SAME_FAILURE;
    return trial == FW_TRIAL_SAME_FAILURE;
}

/* Tries `cut` on ranges of `count` items, from the end, halving their width each time round. */
static void sweep(shrinker *s, size_t (*count)(const shrinker *),
                  bool (*cut)(shrinker *, size_t from, size_t to)) {
    for (size_t width = count(s); width && !is_over(s); width = width > 1 ? (width + 1) / 2 : 0) {
        for (size_t to = count(s), tries = 0; to && !is_over(s); tries++) {
            const size_t from = to > width ? to - width : 0;
            const bool kept = cut(s, from, to), sampling = count(s) > THOROUGH;
            if (sampling && tries >= SAMPLES) break;
            const size_t step = sampling && !kept && count(s) / 3 > width ? count(s) / 3 : width;
            to = to > step ? to - step : 0;
            if (to > count(s)) to = count(s);
        }
    }
}

/* ---- Dropping cases ---- */

static size_t count_cases(const shrinker *s) { return s->cases->count; }

/* Keeps the cases from `first` to `end`, except those from `from` to `to`, if they still fail. */
static bool keep_cases(shrinker *s, size_t first, size_t from, size_t to, size_t end) {
    fw_cases *const cases = s->cases;
    const size_t count = from - first + end - to;
    if (!count || count == cases->count) return false;
    const fw_cases fewer = {calloc(count, sizeof *fewer.item), count, count};
    if (!fewer.item) return run_out_of_memory(s);
    memcpy(fewer.item, cases->item + first, (from - first) * sizeof *fewer.item);
    memcpy(fewer.item + (from - first), cases->item + to, (end - to) * sizeof *fewer.item);
    if (!still_fails(s, &fewer)) {
        free(fewer.item);
        return false;
    }
    for (size_t i = 0; i < cases->count; i++)
        if (i < first || (i >= from && i < to) || i >= end) fw_sketch_release(&cases->item[i]);
    free(cases->item);
    *cases = fewer;
    return true;
}

static bool drop_cases(shrinker *s, size_t from, size_t to) {
    return keep_cases(s, 0, from, to, s->cases->count);
}

/* The wrong case alone, or with the one before it, or without those after it. */
static void isolate(shrinker *s, size_t suspect) {
    const size_t end = suspect + 1;
    if (keep_cases(s, suspect, end, end, end)) return;
    if (suspect && keep_cases(s, suspect - 1, end, end, end)) return;
    keep_cases(s, 0, end, end, end);
}

/* ---- Editing one tree: copy it to the draft, change the draft, and try that ---- */

static size_t count_forks(const shrinker *s) { return s->tree->count / 2; }

static fw_sketch_node *start_draft(shrinker *s) {
    s->draft.count = s->tree->count;
    s->draft.root = s->tree->root;
    return memcpy(s->draft.node, s->tree->node, (s->tree->count + 1) * sizeof *s->draft.node);
}

static bool try_draft(shrinker *s) {
    fw_sketch before = *s->tree, after;
    if (is_over(s)) return false;
    if (!fw_sketch_tidy(&s->draft, &after)) return run_out_of_memory(s);
    const bool differs =
        after.count != before.count ||
        memcmp(after.node, before.node, (after.count + 1) * sizeof *after.node) != 0;
    *s->tree = after;
    const bool kept = differs && after.count / 2 >= s->least_forks && still_fails(s, s->cases);
    if (!kept) *s->tree = before;
    fw_sketch_release(kept ? &before : &after);
    return kept;
}

/* The node of fork number `k`, from 0, in the tidy order. */
static uint32_t find_fork(const shrinker *s, size_t k) {
    uint32_t v = 1;
    while (v <= s->tree->count && (!s->tree->node[v].child[0] || k--)) v++;
    return v;
}

/* Each fork of the range gives way to a child. On a chain that splices out levels; on a subtree it
 * leaves a leaf; at the root it promotes a subtree. */
static bool remove_forks(shrinker *s, size_t from, size_t to) {
    fw_sketch_node *const node = start_draft(s);
    for (uint32_t v = find_fork(s, to), first = find_fork(s, from); v-- > first;) {
        if (!node[v].child[0]) continue;
        const uint32_t taller = v + 1, other = node[v].child[node[v].child[0] == taller];
        node[v] = node[node[taller].child[0] || !node[other].child[0] ? taller : other];
    }
    return try_draft(s);
}

static void keep_longest_route(shrinker *s) {
    size_t length = 0;
    while (s->tree->node[length + 1].child[0]) length++;
    remove_forks(s, length, count_forks(s));
}

/* Makes a child of the root the root, if that child is neither most of the tree nor a twig. */
static bool promote_half(shrinker *s) {
    const uint32_t count = s->tree->count, *const child = s->tree->node[1].child;
    const uint32_t later = child[child[0] == 2];
    if (later < count / 4 || later > count - count / 4 || count_forks(s) <= SAMPLES) return false;
    start_draft(s);
    s->draft.root = later;
    if (try_draft(s)) return true;
    s->draft.root = 2;
    return try_draft(s);
}

static bool cut_at(shrinker *s, uint32_t v) {
    start_draft(s)[v] =
        (fw_sketch_node){.label = s->tree->node[v].label, .line = s->tree->node[v].line};
    if (try_draft(s)) return true;
    for (size_t side = 0; side < 2; side++) {
        start_draft(s)[v] = s->tree->node[s->tree->node[v].child[side]];
        if (try_draft(s)) return true;
    }
    start_draft(s);
    s->draft.root = v;
    return try_draft(s);
}

static void cut_each_fork(shrinker *s) {
    for (size_t k = 0, kept = 0; k < count_forks(s) && !is_over(s);) {
        const bool sampling = count_forks(s) > THOROUGH;
        if (!cut_at(s, find_fork(s, k))) k += sampling ? 7 * k + 1 : 1;
        else if (sampling && ++kept > SAMPLES) return;
    }
}

static bool clear_traps(shrinker *s, size_t from, size_t to) {
    fw_sketch_node *const node = start_draft(s);
    for (uint32_t v = find_fork(s, from), end = find_fork(s, to); v < end; v++) node[v].traps = 0;
    return try_draft(s);
}

static bool cap_traps(shrinker *s, uint32_t most) {
    fw_sketch_node *const node = start_draft(s);
    for (uint32_t v = 1; v <= s->draft.count; v++)
        if (node[v].traps > most) node[v].traps = most;
    return try_draft(s);
}

static bool halve_traps(shrinker *s) {
    fw_sketch_node *const node = start_draft(s);
    for (uint32_t v = 1; v <= s->draft.count; v++) node[v].traps /= 2;
    return try_draft(s);
}

static bool set_traps(shrinker *s, uint32_t v, uint32_t traps) {
    if (traps >= s->tree->node[v].traps) return false;
    start_draft(s)[v].traps = traps;
    return try_draft(s);
}

static void lower_traps(shrinker *s, uint32_t v) {
    const uint32_t traps = s->tree->node[v].traps;
    if (traps < 2 || set_traps(s, v, 1) || set_traps(s, v, 2)) return;
    /* Two less is tried as well, for failures that depend on parity. */
    if (!set_traps(s, v, traps / 2) && !set_traps(s, v, traps - 1) && !set_traps(s, v, traps - 2))
        return;
    for (uint32_t passing = 2; s->tree->node[v].traps > passing + 1 && !is_over(s);) {
        const uint32_t middle = passing + (s->tree->node[v].traps - passing) / 2;
        if (!set_traps(s, v, middle)) passing = middle;
    }
}

/* Turns every fork the same way. Cuts along such a chain give equal inputs, which a judge that
 * remembers need not run. */
static void straighten(shrinker *s) {
    size_t turns[2] = {0, 0};
    for (uint32_t v = 1; v <= s->tree->count; v++)
        if (s->tree->node[v].child[0]) turns[s->tree->node[v].child[1] == v + 1]++;
    for (size_t side = 0; side < 2 && turns[0] && turns[1]; side++) {
        fw_sketch_node *const node = start_draft(s);
        for (uint32_t v = 1; v <= s->draft.count; v++) {
            if (!node[v].child[0] || node[v].child[side] == v + 1) continue;
            node[v].child[!side] = node[v].child[side];
            node[v].child[side] = v + 1;
        }
        if (try_draft(s)) return;
    }
}

static void order_labels(shrinker *s) {
    start_draft(s);
    fw_sketch_label(&s->draft, FW_ORDERED, NULL);
    if (try_draft(s)) return;
    fw_sketch_node *const node = start_draft(s);
    for (uint32_t v = 1; v <= s->draft.count; v++) node[v].line = node[v].label;
    try_draft(s);
}

static void shrink_tree(shrinker *s) {
    while (promote_half(s)) continue;
    order_labels(s);
    if (!cap_traps(s, 0)) cap_traps(s, 1);
    keep_longest_route(s);
    sweep(s, count_forks, remove_forks);
    while (halve_traps(s)) continue;
    sweep(s, count_forks, clear_traps);
    const size_t before = count_forks(s);
    if (before > SAMPLES) straighten(s);
    cut_each_fork(s);
    /* Exact trap counts cost many runs, and are only worth finding on the final shape. */
    for (uint32_t v = 1; before <= THOROUGH && count_forks(s) == before && v <= s->tree->count; v++)
        lower_traps(s, v);
}

static void shrink_case(shrinker *s, fw_sketch *tree) {
    fw_sketch tidy;
    if (fw_sketch_open(&s->draft, tree->count / 2) && fw_sketch_tidy(tree, &tidy)) {
        fw_sketch_release(tree);
        *tree = tidy;
        s->tree = tree;
        shrink_tree(s);
    } else {
        run_out_of_memory(s);
    }
    fw_sketch_release(&s->draft);
}

static bool is_large(const fw_cases *cases) {
    for (size_t i = 0; i < cases->count; i++)
        if (cases->item[i].count / 2 > THOROUGH) return true;
    return cases->count > THOROUGH;
}

fw_shrunk fw_shrink(const fw_rules *rules, fw_cases *cases, size_t suspect, fw_judge *judge,
                    void *context) {
    shrinker s = {.cases = cases, .judge = judge, .context = context};
    s.least_forks = fw_forks_in(rules, rules->least_agreed_size);
    if (suspect < cases->count) isolate(&s, suspect);
    while (!is_over(&s)) {
        const uint64_t edits = s.edits_kept, before = fw_cases_nodes(cases);
        sweep(&s, count_cases, drop_cases);
        for (size_t i = cases->count; i-- > 0 && !is_over(&s);) shrink_case(&s, &cases->item[i]);
        if (is_over(&s)) break;
        /* Samples of a large tree can go on finding crumbs for a very long time. */
        if (is_large(cases) && fw_cases_nodes(cases) >= before - before / 16)
            return FW_SHRUNK_SAMPLED;
        if (s.edits_kept == edits) return FW_SHRUNK_MINIMAL;
    }
    return s.ending;
}
