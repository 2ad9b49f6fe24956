#include "cases/shrink.h"

#include <string.h>

#include "cases/complexity.h"
#include "cases/fresh_start.h"
#include "cases/numbering.h"
#include "term/memory.h"

/* Up to THOROUGH forks or cases, every cut is tried: enough for a chain that overflows 64 bits.
 * Past that, at most SAMPLES cuts of each width, so that the runs grow only as log(size). */
enum { THOROUGH = 80, SAMPLES = 8 };

typedef struct {
    case_list *cases;
    draft *tree;  /* the case being shrunk, in preorder */
    draft edited; /* a copy of it to change */
    uint32_t least_forks;
    candidate_test *test;
    void *context;
    uint64_t edits_kept;
    bool is_stopped;
} shrinker;

static bool still_fails(shrinker *s, const case_list *candidate) {
    const candidate_result result = s->is_stopped ? CANDIDATE_STOP : s->test(s->context, candidate);
    s->is_stopped = result == CANDIDATE_STOP;
    s->edits_kept += result == CANDIDATE_FAILS_ALIKE;
    return result == CANDIDATE_FAILS_ALIKE;
}

/* Tries `cut` on ranges of `count` items, from the end, halving their width each time round. */
static void sweep(shrinker *s, size_t (*count)(const shrinker *),
                  bool (*cut)(shrinker *, size_t from, size_t to)) {
    for (size_t width = count(s); width && !s->is_stopped;
         width = width > 1 ? (width + 1) / 2 : 0) {
        for (size_t to = count(s), tries = 0; to && !s->is_stopped; tries++) {
            const size_t from = to > width ? to - width : 0;
            const bool kept = cut(s, from, to);
            const bool sampling = count(s) > THOROUGH;
            if (sampling && tries >= SAMPLES) break;
            /* A sample is of the end, the middle and the start. */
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
    case_list *const cases = s->cases;
    const size_t count = from - first + end - to;
    if (!count || count == cases->count) return false;
    const case_list fewer = {.item = xcalloc(count, sizeof *fewer.item), .count = count};
    memcpy(fewer.item, cases->item + first, (from - first) * sizeof *fewer.item);
    memcpy(fewer.item + (from - first), cases->item + to, (end - to) * sizeof *fewer.item);
    if (!still_fails(s, &fewer)) {
        free(fewer.item);
        return false;
    }
    for (size_t i = 0; i < cases->count; i++)
        if (i < first || (i >= from && i < to) || i >= end) draft_release(&cases->item[i]);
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

/* Where the failure needs a distance between two cases, those between them can't be dropped. They
 * may all become single rooms. */
static void empty_cases_between(shrinker *s) {
    enum { MANY = 8 };
    const size_t count = s->cases->count;
    if (count < MANY) return;
    case_list emptied = {0};
    for (size_t i = 0; i < count; i++)
        cases_add(&emptied,
                  i == 0 || i == count - 1 ? draft_copy(&s->cases->item[i]) : draft_open(0));
    const bool is_kept = cases_nodes(&emptied) < cases_nodes(s->cases) && still_fails(s, &emptied);
    cases_release(is_kept ? s->cases : &emptied);
    if (is_kept) *s->cases = emptied;
}

/* ---- Editing one tree: copy it, change the copy, and try that ---- */

static size_t count_forks(const shrinker *s) { return draft_forks(s->tree); }

static draft_node *start_edit(shrinker *s) {
    s->edited.count = s->tree->count;
    s->edited.root = s->tree->root;
    return memcpy(s->edited.node, s->tree->node, (s->tree->count + 1) * sizeof *s->edited.node);
}

static bool try_edit(shrinker *s) {
    if (s->is_stopped) return false;
    draft before = *s->tree;
    draft after = copy_in_preorder(&s->edited);
    *s->tree = after;
    const bool kept = draft_forks(&after) >= s->least_forks &&
                      is_simpler(complexity_of(&after), complexity_of(&before)) &&
                      still_fails(s, s->cases);
    if (!kept) *s->tree = before;
    draft_release(kept ? &before : &after);
    return kept;
}

/* The node of fork number `k`, from 0, in preorder. */
static uint32_t find_fork(const shrinker *s, size_t k) {
    uint32_t v = 1;
    while (v <= s->tree->count && (!s->tree->node[v].child[0] || k--)) v++;
    return v;
}

/* Each fork of the range gives way to a child. On a chain that splices out levels; on a subtree it
 * leaves a leaf; at the root it promotes a subtree. */
static bool remove_forks(shrinker *s, size_t from, size_t to) {
    draft_node *const node = start_edit(s);
    for (uint32_t v = find_fork(s, to), first = find_fork(s, from); v-- > first;) {
        if (!node[v].child[0]) continue;
        const uint32_t taller = v + 1;
        const uint32_t other = node[v].child[node[v].child[0] == taller];
        node[v] = node[node[taller].child[0] || !node[other].child[0] ? taller : other];
    }
    return try_edit(s);
}

static void keep_longest_route(shrinker *s) {
    size_t length = 0;
    while (s->tree->node[length + 1].child[0]) length++;
    remove_forks(s, length, count_forks(s));
}

/* Makes a child of the root the root, if that child is neither most of the tree nor a twig. */
static bool promote_half(shrinker *s) {
    const uint32_t count = s->tree->count;
    const uint32_t *const child = s->tree->node[1].child;
    const uint32_t later = child[child[0] == 2];
    if (later < count / 4 || later > count - count / 4 || count_forks(s) <= SAMPLES) return false;
    start_edit(s);
    s->edited.root = later;
    if (try_edit(s)) return true;
    s->edited.root = 2;
    return try_edit(s);
}

static bool cut_at(shrinker *s, uint32_t v) {
    start_edit(s);
    draft_prune(&s->edited, v);
    if (try_edit(s)) return true;
    for (size_t side = 0; side < 2; side++) {
        start_edit(s)[v] = s->tree->node[s->tree->node[v].child[side]];
        if (try_edit(s)) return true;
    }
    start_edit(s);
    s->edited.root = v;
    return try_edit(s);
}

static void cut_each_fork(shrinker *s) {
    for (size_t k = 0, kept = 0; k < count_forks(s) && !s->is_stopped;) {
        const bool sampling = count_forks(s) > THOROUGH;
        /* A sample is of forks 0, 1, 9, 73...: cuts near the root remove the most. */
        if (!cut_at(s, find_fork(s, k))) k = sampling ? SAMPLES * k + 1 : k + 1;
        else if (sampling && ++kept > SAMPLES) return;
    }
}

static bool clear_traps(shrinker *s, size_t from, size_t to) {
    draft_node *const node = start_edit(s);
    for (uint32_t v = find_fork(s, from), end = find_fork(s, to); v < end; v++) node[v].traps = 0;
    return try_edit(s);
}

static bool cap_traps(shrinker *s, uint32_t most) {
    draft_node *const node = start_edit(s);
    for (uint32_t v = 1; v <= s->edited.count; v++)
        if (node[v].traps > most) node[v].traps = most;
    return try_edit(s);
}

static bool halve_traps(shrinker *s) {
    draft_node *const node = start_edit(s);
    for (uint32_t v = 1; v <= s->edited.count; v++) node[v].traps /= 2;
    return try_edit(s);
}

static bool set_traps(shrinker *s, uint32_t v, uint32_t traps) {
    if (traps >= s->tree->node[v].traps) return false;
    start_edit(s)[v].traps = traps;
    return try_edit(s);
}

static void lower_traps(shrinker *s, uint32_t v) {
    const uint32_t traps = s->tree->node[v].traps;
    if (traps < 2 || set_traps(s, v, 1) || set_traps(s, v, 2)) return;
    /* Two less is tried as well, for failures that depend on parity. */
    if (!set_traps(s, v, traps / 2) && !set_traps(s, v, traps - 1) && !set_traps(s, v, traps - 2))
        return;
    for (uint32_t passing = 2; s->tree->node[v].traps > passing + 1 && !s->is_stopped;) {
        const uint32_t middle = passing + (s->tree->node[v].traps - passing) / 2;
        if (!set_traps(s, v, middle)) passing = middle;
    }
}

/* Puts every fork's taller child on the same side. Cuts along such a chain give equal inputs, which
 * a test that remembers need not run. */
static void straighten(shrinker *s) {
    for (size_t side = 0; side < 2; side++) {
        draft_node *const node = start_edit(s);
        for (uint32_t v = 1; v <= s->edited.count; v++) {
            if (!node[v].child[0] || node[v].child[side] == v + 1) continue;
            node[v].child[!side] = node[v].child[side];
            node[v].child[side] = v + 1;
        }
        if (try_edit(s)) return;
    }
}

static void order_labels(shrinker *s) {
    start_edit(s);
    number_plainly(&s->edited);
    if (try_edit(s)) return;
    start_edit(s);
    put_lines_in_order(&s->edited);
    try_edit(s);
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

static void shrink_case(shrinker *s, draft *tree) {
    s->edited = *tree;
    *tree = copy_in_preorder(&s->edited);
    s->tree = tree;
    shrink_tree(s);
    draft_release(&s->edited);
}

static bool is_large(const case_list *cases) {
    for (size_t i = 0; i < cases->count; i++)
        if (draft_forks(&cases->item[i]) > THOROUGH) return true;
    return cases->count > THOROUGH;
}

shrink_ending shrink(const fw_problem_def *problem, case_list *cases, size_t suspect,
                     candidate_test *test, void *context) {
    shrinker s = {.cases = cases, .test = test, .context = context};
    s.least_forks = least_forks(problem);
    if (suspect < cases->count) isolate(&s, suspect);
    for (;;) {
        const uint64_t edits = s.edits_kept;
        const uint64_t before = cases_nodes(cases);
        sweep(&s, count_cases, drop_cases);
        empty_cases_between(&s);
        for (size_t i = cases->count; i-- > 0 && !s.is_stopped;) shrink_case(&s, &cases->item[i]);
        if (s.is_stopped) return SHRUNK_STOPPED;
        /* Stop when a pass over a large input removes under 1/16 of its nodes. */
        const bool is_stuck =
            is_large(cases) ? cases_nodes(cases) >= before - before / 16 : s.edits_kept == edits;
        if (!is_stuck) continue;
        if (!is_large(cases)) return SHRUNK_MINIMAL;
        if (cases->count > 1 || !draft_most_traps(cases->item) ||
            !try_smaller_shapes(problem, cases, test, context))
            return SHRUNK_SAMPLED;
    }
}
