#include "fix/edits/counters.h"

#include "fix/edits/roles.h"

static bool adds_one(const node *at) {
    if (is_with_sign(at, NODE_ASSIGNMENT, "+="))
        return is_with_sign(part(at, THE_VALUE), NODE_NUMBER, "1");
    return is_with_sign(at, NODE_POSTFIX, "++") || is_with_sign(at, NODE_PREFIX, "++");
}

static bool starts_low(const variable *tested) {
    const node *const binder = tested->name->parent;
    const node *const first_value = part(binder, THE_VALUE);
    if (first_value) return is_with_sign(first_value, NODE_NUMBER, "0 1");
    return binder->kind == NODE_DECLARATOR && binder->role != A_PARAMETER;
}

/* From 0 or 1, and in one place. */
static bool only_counts_up(const syntax_tree *tree, const variable *tested) {
    if (!tested || tested->dimensions || !starts_low(tested)) return false;
    size_t steps = 0;
    for (size_t i = 0; i < tree->tokens.count; i++) {
        const node *const name = tree->name_at[i];
        if (!name || name->variable != tested || name == tested->name || !is_written(name))
            continue;
        if (!adds_one(name->parent)) return false;
        steps++;
    }
    return steps == 1;
}

static bool steps_towards_its_bound(const node *step) {
    const node *const test = step->role == THE_STEP ? part(step->parent, THE_CONDITION) : NULL;
    if (!is_kind(test, NODE_BINARY) || test->first_part->variable != step->first_part->variable)
        return false;
    return token_is(test->sign, token_is(step->sign, "++ +=") ? "< <=" : "> >=");
}

bool is_step_of_a_counter(const syntax_tree *tree, const node *at) {
    if (!token_is(at->sign, "++ -- += -=") || !at->first_part) return false;
    return steps_towards_its_bound(at) ||
           (adds_one(at) && only_counts_up(tree, at->first_part->variable));
}

static bool is_compared_with_an_element(const node *name) {
    const node *const other = name->next ? name->next : name->previous;
    return is_with_sign(name->parent, NODE_BINARY, "== != === !==") &&
           (is_kind(other, NODE_INDEX) || is_kind(other, NODE_MEMBER));
}

bool is_a_stamp(const syntax_tree *tree, const node *at) {
    if (!at->variable || (at->role != THE_VALUE && !is_compared_with_an_element(at))) return false;
    bool is_compared = false;
    for (size_t i = 0; i < tree->tokens.count; i++) {
        const node *const name = tree->name_at[i];
        is_compared |= name && name->variable == at->variable && is_compared_with_an_element(name);
    }
    return is_compared && only_counts_up(tree, at->variable);
}
