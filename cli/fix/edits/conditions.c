/* Edits to the tests that a source already has. */
#include "fix/edits/rules.h"

void negate_condition(proposer *self, const node *at) {
    if (is_comparison(at) || is_clause_joint(at) || at->kind == NODE_PREFIX) return;
    replace(self, COST_FIRST, at, prefixed(self, self->dialect->negation, piece_of(self, at)));
}

/* Where 0 is not the only value that stands for nothing. */
void compare_with_number(proposer *self, const node *at) {
    if (is_with_sign(at, NODE_PREFIX, "! not")) {
        const piece value = piece_of(self, part(at, THE_OPERAND));
        replace(self, COST_FIRST, at, joined(self, value, "==", operand("-1")));
        replace(self, COST_COMMON, at, joined(self, value, "<", operand("0")));
        if (self->dialect->id == IN_PYTHON)
            replace(self, COST_FIRST, at, joined(self, value, "is", operand("None")));
    } else if (is_value(at)) {
        const piece value = piece_of(self, at);
        replace(self, COST_FIRST, at, joined(self, value, ">", operand("0")));
        replace(self, COST_FIRST, at, joined(self, value, "!=", operand("-1")));
        replace(self, COST_COMMON, at, joined(self, value, "==", operand("1")));
        replace(self, COST_COMMON, at, joined(self, value, ">", operand("1")));
    }
}

void add_mirrored_clause(proposer *self, const node *at) {
    if (is_clause_joint(at) || is_clause_joint(at->parent) || at->parent->kind == NODE_FOR) return;
    const piece clause = piece_of(self, at);
    const image_list images = mirror_images(self, at);
    for (const piece *image = images.item; image < images.item + images.count; image++) {
        replace(self, COST_FIRST, at, joined(self, clause, self->dialect->conjunction, *image));
        replace(self, COST_FIRST, at, joined(self, clause, self->dialect->disjunction, *image));
    }
}

/* Most often it is the 0 that ends the input. */
void add_test_for_zero(proposer *self, const node *at) {
    enum { MOST_TESTED = 8 };
    if (at->role != THE_CONDITION || at->parent->kind == NODE_FOR) return;
    const piece whole = piece_of(self, at);
    const uint32_t rarity = at->parent->kind == NODE_WHILE ? COST_FIRST : COST_LESS_USUAL;
    for (size_t i = 0; i < self->sight.value_count && i < MOST_TESTED; i++) {
        const value_in_sight *const seen = &self->sight.values[i];
        const piece value = operand(seen->text.text);
        replace(self, rarity + seen->distance, at,
                joined(self, whole, self->dialect->conjunction, tested_for_not_zero(self, value)));
        replace(self, COST_RARE + seen->distance, at,
                joined(self, tested_for_zero(self, value), self->dialect->disjunction, whole));
    }
}

void drop_clause(proposer *self, const node *at) {
    const node *const left = part(at, THE_LEFT);
    const node *const right = part(at, THE_RIGHT);
    if (!has_token(right, READING_WORDS))
        propose_dropping(self, right, replacement(self, at, piece_of(self, left)));
    if (!has_token(left, READING_WORDS))
        propose_dropping(self, left, replacement(self, at, piece_of(self, right)));
}

/* `continue`, or `return 0`; but not `return memo[v]`, which is there for speed. */
static bool only_leaves(const node *body) {
    const node *const alone = first_statement(body);
    if (!alone || alone != last_statement(body)) return false;
    int64_t number;
    return alone->kind == NODE_JUMP ||
           (alone->kind == NODE_RETURN &&
            (!alone->first_part || number_in(alone->first_part, &number)));
}

/* The body runs always; or if all that it does is to leave, never. */
void drop_guard(proposer *self, const node *at) {
    if (!is_with_sign(at, NODE_IF, "if") || part(at, THE_ALTERNATIVE) || reads(at) ||
        has_token(at, "import include require"))
        return;
    const node *const condition = part(at, THE_CONDITION);
    if (!only_leaves(part(at, THE_BODY))) propose_dropping(self, condition, unwrapping(self, at));
    else if (is_removable(self, at)) propose_dropping(self, at, removal(self, at, at));
}

/* `else if` where both tests were meant, and the reverse. */
void change_else(proposer *self, const node *at) {
    const bool is_python = self->dialect->id == IN_PYTHON;
    if (is_with_sign(at, NODE_IF, "elif")) propose(self, COST_FIRST, at->sign->text, "if");
    if (at->role == THE_ALTERNATIVE && !is_python)
        propose(self, at->kind == NODE_IF ? COST_FIRST : COST_LESS_USUAL,
                between(at->first[-1].text.start, at->first->text.start), "");
    if (at->kind == NODE_IF && at->role == A_STATEMENT && is_kind(at->previous, NODE_IF))
        propose(self, COST_LESS_USUAL, at->sign->text, is_python ? "elif" : "else if");
}

void exchange_if_and_while(proposer *self, const node *at) {
    if (is_with_sign(at, NODE_WHILE, "while")) propose(self, COST_USUAL, at->sign->text, "if");
    if (is_with_sign(at, NODE_IF, "if") && !part(at, THE_ALTERNATIVE) &&
        !only_leaves(part(at, THE_BODY)))
        propose(self, COST_FIRST, at->sign->text, "while");
}
