#include "stress/diagnose/rule.h"

#include <assert.h>
#include <inttypes.h>

#include "problems/table.h"
#include "stress/diagnose/words.h"
#include "term/memory.h"

rule right_rule(const fw_problem_def *problem) {
    if (problem == &fw_revenge)
        return (rule){.choice = CHOOSE_MIN,
                      .traps_side = BOTH_SIDES,
                      .weight = 1,
                      .factor = {2, 2},
                      .constant = {0, 1}};
    return (rule){.choice = CHOOSE_MAX, .traps_side = BOTH_SIDES, .own = 1, .factor = {1, 1}};
}

sample sample_of(const draft *tree) {
    assert(draft_forks(tree) <= MOST_SAMPLE_FORKS);
    sample made = {0};
    uint32_t *const order = draft_level_order(tree, &made.count);
    uint32_t place[2 * MOST_SAMPLE_FORKS + 2] = {0};
    for (uint32_t i = 0; i < made.count; i++) {
        const draft_node *const from = &tree->node[order[made.count - 1 - i]];
        struct sample_node *const node = &made.node[i];
        place[order[made.count - 1 - i]] = i;
        node->is_leaf = !from->child[0];
        node->key[BY_TRAPS] = node->key[BY_TRAPS_BELOW] = from->traps;
        for (size_t side = 0; side < 2 && !node->is_leaf; side++) {
            node->child[side] = place[from->child[side]];
            const struct sample_node *const below = &made.node[node->child[side]];
            node->key[BY_SIZE] += below->key[BY_SIZE] + 1;
            node->key[BY_TRAPS_BELOW] += below->key[BY_TRAPS_BELOW];
            node->key[BY_FORKS_NEXT] += below->is_leaf ? 1 : 2;
            if (!side || below->key[BY_NEAREST_LEAF] < node->key[BY_NEAREST_LEAF])
                node->key[BY_NEAREST_LEAF] = below->key[BY_NEAREST_LEAF] + 1;
        }
    }
    free(order);
    return made;
}

static uint32_t greedy_side(const rule *used, const sample *tree, const uint32_t *child,
                            const int64_t *d) {
    int64_t key[2];
    for (size_t side = 0; side < 2; side++)
        key[side] =
            used->key == BY_ANSWER ? d[child[side]] : tree->node[child[side]].key[used->key];
    return key[0] == key[1] ? used->tie_side : (key[1] > key[0]) == used->prefers_more;
}

static int64_t apply_at_fork(const rule *used, const sample *tree, const struct sample_node *fork,
                             const int64_t *d) {
    const bool is_leaf[2] = {tree->node[fork->child[0]].is_leaf,
                             tree->node[fork->child[1]].is_leaf};
    const bool has_one_leaf = is_leaf[0] != is_leaf[1];
    const bool stops = used->habit == LEAF_STOPS
                           ? has_one_leaf
                           : (used->habit == FIRST_LEAF_STOPS && is_leaf[0]) ||
                                 (used->habit == SECOND_LEAF_STOPS && is_leaf[1]);
    const int64_t traps = used->weight * fork->key[BY_TRAPS];
    if (used->habit == NO_TRAPS_MEANS_LEAF && !fork->key[BY_TRAPS]) return used->leaf;
    int64_t sides[2];
    for (uint32_t side = 0; side < 2; side++) {
        const int64_t below = stops ? used->leaf : d[fork->child[side]];
        sides[side] = used->factor[side] * below + used->constant[side] +
                      (used->traps_side == side ? traps : 0);
    }
    const int64_t own = used->own + (used->traps_side == BOTH_SIDES ? traps : 0);
    if (has_one_leaf && used->habit == LEAF_IS_SKIPPED) return own + sides[is_leaf[0]];
    switch (used->choice) {
    case CHOOSE_MIN: return own + sides[sides[1] < sides[0]];
    case CHOOSE_MAX: return own + sides[sides[1] > sides[0]];
    case CHOOSE_BOTH: return own + sides[0] + sides[1];
    case CHOOSE_FIRST: return own + sides[0];
    case CHOOSE_SECOND: return own + sides[1];
    default: return own + sides[greedy_side(used, tree, fork->child, d)];
    }
}

int64_t apply_rule(const rule *used, const sample *tree) {
    int64_t d[FW_COUNT(tree->node)];
    int64_t latest = 0;
    for (uint32_t i = 0; i < tree->count; i++)
        latest = d[i] =
            tree->node[i].is_leaf ? used->leaf : apply_at_fork(used, tree, &tree->node[i], d);
    return latest + used->offset;
}

/* ---- In words ---- */

static phrase times(int64_t factor, const char *name) {
    return factor == 1 ? phrase_of("%s", name) : phrase_of("%" PRId64 "*%s", factor, name);
}

static phrase plus(phrase term, int64_t constant) {
    if (!constant) return term;
    return phrase_of("%s %c %" PRId64, term.text, constant < 0 ? '-' : '+',
                     constant < 0 ? -constant : constant);
}

static const struct {
    const char *name, *legend;
} keys[GREEDY_KEYS] = {
    [BY_SIZE] = {.name = "size", .legend = "\nsize counts all that lies beyond one side."},
    [BY_ANSWER] = {.name = "d", .legend = ""},
    [BY_NEAREST_LEAF] = {.name = "nearest_end",
                         .legend =
                             "\nnearest_end is how far one side is from its nearest dead end."},
    [BY_FORKS_NEXT] = {.name = "forks_next",
                       .legend = "\nforks_next is how much one side forks within its next step."},
    [BY_TRAPS] = {.name = "traps", .legend = "\ntraps counts those of the next room alone."},
    [BY_TRAPS_BELOW] = {.name = "all_traps",
                        .legend =
                            "\nall_traps counts those of the next room and of all beyond it."}};

const char *legend_of_choice(const rule *used) {
    return used->choice == CHOOSE_GREEDILY ? keys[used->key].legend : "";
}

static phrase choice_words(const rule *used, const char *const name[2], const phrase side[2]) {
    static const char *const signs[2][2] = {{"<=", "<"}, {">=", ">"}};
    switch (used->choice) {
    case CHOOSE_MIN: return phrase_of("min(%s, %s)", side[0].text, side[1].text);
    case CHOOSE_MAX: return phrase_of("max(%s, %s)", side[0].text, side[1].text);
    case CHOOSE_BOTH: return phrase_of("%s + %s", side[0].text, side[1].text);
    case CHOOSE_FIRST: return side[0];
    case CHOOSE_SECOND: return side[1];
    default:
        return phrase_of("(%s if %s(%s) %s %s(%s) else %s)", side[0].text, keys[used->key].name,
                         name[0], signs[used->prefers_more][used->tie_side], keys[used->key].name,
                         name[1], side[1].text);
    }
}

phrase formula_of(const rule *used, const fw_problem_def *problem) {
    const char *const *const name = words_of(problem)->side;
    const char *const leaf = words_of(problem)->leaf;
    const phrase traps = times(used->weight, "t");
    /* People write max(D1, D2 + 1), not 1 + max(D1 - 1, D2). */
    const bool moves_own_inside = used->own > 0 && used->choice != CHOOSE_BOTH &&
                                  (used->constant[0] < 0 || used->constant[1] < 0);
    const int64_t inside = moves_own_inside ? used->own : 0;
    const int64_t own = used->own - inside;
    phrase side[2];
    for (uint32_t i = 0; i < 2; i++) {
        side[i] = plus(times(used->factor[i], name[i]), used->constant[i] + inside);
        if (used->traps_side == i) side[i] = phrase_of("%s + %s", traps.text, side[i].text);
    }
    phrase whole = choice_words(used, name, side);
    if (used->weight && used->traps_side == BOTH_SIDES)
        whole = phrase_of("%s + %s", plus(traps, own).text, whole.text);
    else if (own) whole = phrase_of("%" PRId64 " + %s", own, whole.text);
    if (used->habit == LEAF_STOPS)
        whole = phrase_of("%s, stopping as soon as either side is a %s", whole.text, leaf);
    if (used->habit == FIRST_LEAF_STOPS || used->habit == SECOND_LEAF_STOPS)
        whole = phrase_of("%s, stopping as soon as the %s side is a %s", whole.text,
                          name[used->habit == SECOND_LEAF_STOPS], leaf);
    if (used->habit == NO_TRAPS_MEANS_LEAF)
        whole = phrase_of("%s, taking a room with no traps for a %s", whole.text, leaf);
    if (used->habit == LEAF_IS_SKIPPED)
        whole = phrase_of("%s, but taking the other side where just one is a %s", whole.text, leaf);
    if (used->leaf)
        whole = phrase_of("%s, counting %" PRId64 " for a %s", whole.text, used->leaf, leaf);
    if (used->offset)
        whole =
            phrase_of("%s, then%s at the end", whole.text, plus((phrase){""}, used->offset).text);
    return whole;
}
