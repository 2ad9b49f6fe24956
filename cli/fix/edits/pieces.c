#include "fix/edits/pieces.h"

#include <inttypes.h>

#include "fix/edits/roles.h"

/* With these, a op (b op c) needs no brackets. */
#define ASSOCIATIVE "+ && || and or"

static const char *binding_at_least(proposer *self, piece inner, precedence needed) {
    return inner.binds >= needed ? inner.text : words(self, "(%s)", inner.text);
}

piece piece_of(proposer *self, const node *whole) {
    whole = without_brackets(whole);
    return (piece){.text = text_of(self, whole), .binds = whole->binds};
}

piece number_piece(proposer *self, int64_t value) {
    return (piece){.text = words(self, "%" PRId64, value),
                   .binds = value < 0 ? BINDS_AS_PREFIX : BINDS_AS_OPERAND};
}

static precedence needed_on_the_right(span sign, precedence binds) {
    return is_one_of(sign, ASSOCIATIVE) ? binds : binds + 1;
}

piece joined(proposer *self, piece left, const char *sign, piece right) {
    precedence binds = BINDS_AS_ASSIGNMENT;
    find_operator(self->tree->grammar, span_of(sign), &binds);
    return (piece){
        .text = words(self, "%s %s %s", binding_at_least(self, left, binds), sign,
                      binding_at_least(self, right, needed_on_the_right(span_of(sign), binds))),
        .binds = binds};
}

piece prefixed(proposer *self, const char *prefix, piece inner) {
    const precedence binds = strcmp(prefix, "not ") ? BINDS_AS_PREFIX : BINDS_AS_WORD_NOT;
    return (piece){.text = words(self, "%s%s", prefix, binding_at_least(self, inner, binds)),
                   .binds = binds};
}

piece called(proposer *self, const char *function, piece argument) {
    return operand(words(self, "%s(%s)", function, argument.text));
}

piece method_called(proposer *self, piece object, const char *call) {
    return operand(words(self, "%s.%s", binding_at_least(self, object, BINDS_AS_OPERAND), call));
}

piece plus(proposer *self, const node *value, int64_t added) {
    const node *rest = without_brackets(value);
    int64_t number;
    if (number_in(rest, &number)) return number_piece(self, number + added);
    if (is_with_sign(rest, NODE_BINARY, "+ -") && number_in(part(rest, THE_RIGHT), &number)) {
        added += token_is(rest->sign, "+") ? number : -number;
        rest = part(rest, THE_LEFT);
    }
    if (!added) return piece_of(self, rest);
    return joined(self, piece_of(self, rest), added > 0 ? "+" : "-",
                  number_piece(self, llabs(added)));
}

/* Python and JavaScript take an empty list or a missing entry for false too. */
piece tested_for_zero(proposer *self, piece value) {
    if (self->tree->grammar->has_types) return joined(self, value, "==", operand("0"));
    return prefixed(self, self->dialect->negation, value);
}

piece tested_for_not_zero(proposer *self, piece value) {
    return self->tree->grammar->has_types ? joined(self, value, "!=", operand("0")) : value;
}

piece choice_of(proposer *self, piece test, piece one, piece other) {
    return (piece){.text = words(self, "%s ? %s : %s", test.text, one.text, other.text),
                   .binds = BINDS_AS_CHOICE};
}

piece better_of(proposer *self, way_to_be_better way, piece one, piece other) {
    const char *const function = way == THE_LARGER ? self->larger : self->smaller;
    if (function) return operand(words(self, "%s(%s, %s)", function, one.text, other.text));
    return choice_of(self, joined(self, one, way == THE_LARGER ? ">" : "<", other), one, other);
}

static precedence needed_in_place_of(const node *old) {
    const node *const user = old->parent;
    if (old->role == THE_OBJECT) return BINDS_AS_OPERAND;
    switch (user->kind) {
    case NODE_BINARY:
        return old->role == THE_LEFT ? user->binds
                                     : needed_on_the_right(user->sign->text, user->binds);
    case NODE_PREFIX:
    case NODE_POSTFIX:
    case NODE_CAST: return user->binds;
    case NODE_CHOICE: return old->next ? BINDS_AS_OR : BINDS_AS_CHOICE;
    default: return BINDS_AS_LIST;
    }
}

change replacement(proposer *self, const node *old, piece new) {
    /* Brackets that were there for the old value alone go with it. A macro's are for its user. */
    if (is_kind(old->parent, NODE_GROUP) && new.binds == BINDS_AS_OPERAND &&
        !enclosing(old, NODE_MACRO))
        old = old->parent;
    return change_of(extent_of(old), binding_at_least(self, new, needed_in_place_of(old)));
}

void replace(proposer *self, uint32_t rarity, const node *old, piece new) {
    const change made = replacement(self, old, new);
    propose(self, rarity, made.replaced, made.put);
}
