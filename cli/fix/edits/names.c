/* One name or value for another, and two that have changed places. */
#include "fix/edits/rules.h"

static bool are_alike(const variable *one, const variable *other) {
    return one != other && one->is_function == other->is_function &&
           (one->dimensions == other->dimensions ||
            (one->is_indexed && other->is_indexed && other->dimensions > one->dimensions));
}

static size_t count_mentions(const variable *counted_one, const node *within) {
    size_t count = 0;
    for (const node *at = within; at; at = next_within(at, within))
        count += at->variable == counted_one;
    return count;
}

/* A slip is often repeated: in its statement, and in the like one after it. */
static void change_every_mention(proposer *self, uint32_t rarity, const node *name, span other) {
    const node *const statement = statement_of(name);
    if (part(statement, THE_BODY) || statement->kind == NODE_DECLARATION) return;
    if (count_mentions(name->variable, statement) > 1)
        propose(self, rarity, extent_of(statement),
                with_word_changed(self, statement, statement, name->sign->text, other, false));
    const node *const next = statement->role == A_STATEMENT ? statement->next : NULL;
    if (name->role == A_SUBSCRIPT && is_kind(next, NODE_ACTION) &&
        count_mentions(name->variable, next))
        propose(self, rarity, text_from(statement->first, next->last),
                with_word_changed(self, statement, next, name->sign->text, other, false));
}

void change_variable(proposer *self, const node *at) {
    if (!at->variable || is_declared(at) || at->variable->name == at) return;
    const bool counts_a_loop = at->parent->parent && at->parent->parent->kind == NODE_FOR &&
                               at->role != THE_RIGHT && !is_statement(at->parent);
    uint32_t of_use = at->variable->dimensions ? COST_FIRST : COST_COMMON;
    if (at->variable->is_function || counts_a_loop) of_use = COST_LESS_USUAL;
    for (size_t i = 0; i < self->sight.variable_count; i++) {
        const variable_in_sight *const other = &self->sight.variables[i];
        if (!are_alike(at->variable, other->variable)) continue;
        const span name = name_of(other->variable);
        /* A variable that is never used again was most likely meant to be. */
        const uint32_t rarity =
            other->variable->mentions <= 2 ? COST_FIRST : of_use + other->distance;
        propose(self, rarity, at->sign->text, string_of(self, name));
        change_every_mention(self, rarity + COST_COMMON, at, name);
    }
}

void change_member(proposer *self, const node *at) {
    if (at->kind != NODE_MEMBER || !start_of_chain(at)->variable) return;
    for (const token *other = NULL; (other = next_other_member(self, at, other)) != NULL;)
        propose(self, COST_FIRST, at->sign->text, string_of(self, other->text));
}

/* A number seldom stands for a name, unless it is all of an argument, a value or a bound. */
static bool stands_alone(const node *at) {
    return at->role == AN_ARGUMENT || at->role == THE_VALUE || at->role == AN_ELEMENT ||
           at->role == A_SUBSCRIPT ||
           (at->role == THE_RIGHT && is_with_sign(at->parent, NODE_BINARY, "< <="));
}

void change_value(proposer *self, const node *at) {
    const bool is_number = at->kind == NODE_NUMBER;
    const bool is_sum = at->kind == NODE_BINARY;
    if (((is_number || is_sum) && !stands_alone(at)) || has_token(at, READING_WORDS)) return;
    const uint32_t of_place = is_sum || at->role == A_SUBSCRIPT ? COST_USUAL : COST_FIRST;
    for (size_t i = 0; i < self->sight.value_count; i++) {
        const value_in_sight *const seen = &self->sight.values[i];
        const bool changes_shape =
            seen->is_element != (at->kind == NODE_INDEX || at->kind == NODE_MEMBER);
        replace(self, of_place + seen->distance + (changes_shape ? COST_COMMON : COST_FIRST), at,
                operand(seen->text.text));
    }
    if (is_number) return;
    replace(self, of_place + COST_COMMON, at, operand("0"));
    replace(self, of_place + COST_COMMON, at, operand("1"));
}

/* Room 1 for the entrance: which is in a variable, or is kept as the child of room 0. */
void look_up_entrance(proposer *self, const node *at) {
    if (!is_with_sign(at, NODE_NUMBER, "0 1") || !stands_alone(at) ||
        statement_of(at)->kind == NODE_FOR)
        return;
    const uint32_t of_number = token_is(at->sign, "1") ? COST_FIRST : COST_LESS_USUAL;
    for (size_t i = 0; i < self->sight.variable_count; i++) {
        const variable *const other = self->sight.variables[i].variable;
        const char *const name = string_of(self, name_of(other));
        if (other->is_function) continue;
        if (!other->dimensions && other->mentions <= 2) replace(self, of_number, at, operand(name));
        if (!other->is_indexed) continue;
        if (other->dimensions == 1) {
            replace(self, of_number, at, operand(words(self, "%s[0]", name)));
            replace(self, of_number + COST_USUAL, at, operand(words(self, "%s[1]", name)));
        } else {
            replace(self, of_number, at, operand(words(self, "%s[0][1]", name)));
            replace(self, of_number, at, operand(words(self, "%s[0][0]", name)));
        }
    }
}

static bool can_be_swapped(const node *one, const node *other) {
    if (same_span(one->sign->text, other->sign->text)) return false;
    if (is_with_sign(one, NODE_NUMBER, "0 1 2")) return is_with_sign(other, NODE_NUMBER, "0 1 2");
    return one->variable && other->variable && !one->variable->is_function && !is_declared(one) &&
           !is_declared(other) && are_alike(one->variable, other->variable);
}

static void swap(proposer *self, uint32_t rarity, const node *one, const node *other) {
    propose_both(self, rarity, change_of(extent_of(one), text_of(self, other)),
                 change_of(extent_of(other), text_of(self, one)));
}

/* Two in one statement; and all their mentions in it. */
void swap_names(proposer *self, const node *at) {
    enum { MOST_APART = 30 }; /* tokens */
    const node *const within = at->kind == NODE_IF ? part(at, THE_CONDITION) : at;
    if (part(within, THE_BODY) || within->kind == NODE_MACRO) return;
    for (const node *one = within; one; one = next_within(one, within)) {
        if (one->first_part) continue;
        for (const node *other = next_within(one, within);
             other && other->first - one->first < MOST_APART; other = next_within(other, within)) {
            if (!can_be_swapped(one, other)) continue;
            swap(self, COST_COMMON, one, other);
            propose(
                self, COST_USUAL, extent_of(within),
                with_word_changed(self, within, within, one->sign->text, other->sign->text, true));
        }
    }
}

/* Two arguments or elements, or the two sides of a choice. */
void swap_neighbours(proposer *self, const node *at) {
    if (at->kind == NODE_CHOICE) swap(self, COST_FIRST, part(at, THE_LEFT), part(at, THE_RIGHT));
    const bool is_listed =
        at->role == AN_ARGUMENT || (at->role == AN_ELEMENT && at->parent->kind == NODE_LIST);
    if (!is_listed || !at->next || at->next->role != at->role || at->kind == NODE_STRING ||
        !token_is(at->last + 1, ",") || is_call_of(at->parent, "min max printf memset map range"))
        return;
    swap(self, COST_USUAL, at, at->next);
}
