/* Terms and factors that are missing, or one too many. */
#include "fix/edits/rules.h"

static bool is_term(const node *at) { return is_with_sign(at->parent, NODE_BINARY, "+ -"); }

static bool is_factor(const node *at) { return is_with_sign(at->parent, NODE_BINARY, "* / // %"); }

/* A sum gets it at its end, and a number is left to its own rule. */
void add_or_take_one(proposer *self, const node *at) {
    int64_t number;
    if (number_in(at, &number) || (is_term(at) && at->kind != NODE_BINARY) ||
        has_token(at, READING_WORDS) || is_a_stamp(self->tree, at))
        return;
    uint32_t rarity = COST_COMMON;
    if (is_factor(at) || is_term(at)) rarity = COST_USUAL;
    /* An index is seldom off by one, and a size often. */
    if (at->role == A_SUBSCRIPT || is_tested(at)) rarity = COST_RARE;
    if (is_result(at) || is_a_size(self->tree, at)) rarity = COST_FIRST;
    /* To adjust what is printed mostly makes up for a slip elsewhere. */
    if (is_printed(at)) rarity = COST_USUAL;
    replace(self, rarity, at, plus(self, at, 1));
    replace(self, is_printed(at) ? rarity : rarity + COST_COMMON, at, plus(self, at, -1));
}

void double_value(proposer *self, const node *at) {
    if (at->kind == NODE_NUMBER || is_factor(at) || is_tested(at) || has_token(at, READING_WORDS))
        return;
    const bool is_likely =
        at->kind != NODE_BINARY && at->role != A_SUBSCRIPT && !is_comparison(at->parent);
    replace(self, is_likely ? COST_FIRST : COST_LESS_USUAL, at,
            joined(self, operand("2"), "*", piece_of(self, at)));
}

void drop_term(proposer *self, const node *at) {
    const node *const whole = without_brackets(at);
    if (whole->kind != NODE_BINARY) return;
    const node *const left = part(whole, THE_LEFT);
    const node *const right = part(whole, THE_RIGHT);
    replace(self, right->kind == NODE_NUMBER ? COST_FIRST : COST_USUAL, at, piece_of(self, left));
    if (right->kind != NODE_NUMBER && token_is(whole->sign, "+ *"))
        replace(self, left->kind == NODE_NUMBER ? COST_FIRST : COST_USUAL, at,
                piece_of(self, right));
}

/* What a sum most often lacks is an element of an array. */
void add_term(proposer *self, const node *at) {
    enum { MOST_IN_AN_ARGUMENT = 10 };
    const bool is_whole = is_result(at);
    if ((!is_whole && at->role != AN_ARGUMENT && at->role != AN_ELEMENT) ||
        has_token(at, READING_WORDS) || is_a_size(self->tree, at) ||
        statement_of(at)->kind == NODE_FOR)
        return;
    const piece sum = piece_of(self, at);
    const uint32_t of_place = is_whole && at->kind != NODE_NUMBER ? COST_FIRST : COST_LESS_USUAL;
    for (size_t i = 0; i < self->sight.value_count && (is_whole || i < MOST_IN_AN_ARGUMENT); i++) {
        const value_in_sight *const seen = &self->sight.values[i];
        const uint32_t rarity =
            of_place + seen->distance + (seen->is_element ? COST_FIRST : COST_USUAL);
        replace(self, rarity, at, joined(self, operand(seen->text.text), "+", sum));
        if (is_whole && !seen->distance)
            replace(self, rarity + COST_RARE, at, joined(self, sum, "-", operand(seen->text.text)));
    }
}
