/* A weight that doubles with each level. No type is wide enough for the deepest maze, so it must
 * stop growing once it is past every answer. */
#include <inttypes.h>

#include "fix/edits/rules.h"

static bool is_two(const node *at) {
    return is_with_sign(at, NODE_NUMBER, "2 2.0 2n 2L 2l 2LL 2ll 2u 2U 2ULL 2ull");
}

static bool are_the_same(const node *one, const node *other) {
    return same_span(extent_of(one), extent_of(other));
}

/* The w of `w * 2`, `2 * w`, `w << 1`, `w + w` and `w *= 2`; or NULL. */
static const node *doubled_in(const node *at) {
    if (at->kind != NODE_BINARY && at->kind != NODE_ASSIGNMENT) return NULL;
    const node *const left = at->first_part;
    const node *const right = at->last_part;
    if (token_is(at->sign, "* *=") && is_two(right)) return left;
    if (token_is(at->sign, "*") && is_two(left)) return right;
    if (token_is(at->sign, "<< <<=") && is_with_sign(right, NODE_NUMBER, "1 1n")) return left;
    return token_is(at->sign, "+ +=") && are_the_same(left, right) ? left : NULL;
}

/* The depth of `t << depth`, `2 ** depth` and `pow(2, depth)`; or NULL. */
static const node *exponent_in(const node *at) {
    const bool is_shift = is_with_sign(at, NODE_BINARY, "<<") && !is_stream(at);
    const bool is_power = is_with_sign(at, NODE_BINARY, "**") && is_two(at->first_part);
    const bool calls_power = is_call_of(at, "pow powl") && is_two(part(at, AN_ARGUMENT));
    return is_shift || is_power || calls_power ? at->last_part : NULL;
}

/* The part of it that grows from level to level; or NULL. */
static const node *growing_part(const proposer *self, const node *at) {
    const node *const grows = doubled_in(at) ? doubled_in(at) : exponent_in(at);
    if (!grows || !self->problem->has_traps || at->role == A_SUBSCRIPT) return NULL;
    const node_kind kind = without_brackets(grows)->kind;
    if (kind == NODE_NUMBER || kind == NODE_CALL || has_token(grows, "++ --")) return NULL;
    return is_a_size(self->tree, at) ? NULL : grows;
}

/* ---- A cap ---- */

/* std::min takes only two of one type, so C++ may need the choice written out. */
typedef enum { BY_FUNCTION, BY_CHOICE } way_to_cap;

static piece capped(proposer *self, way_to_cap way, piece value, piece cap) {
    if (way == BY_FUNCTION) return better_of(self, THE_SMALLER, value, cap);
    return choice_of(self, joined(self, value, "<", cap), value, cap);
}

static piece above_any_answer(proposer *self, const char *suffix) {
    return operand(words(self, "%" PRIu64 "%s", self->bounds.above_any_answer, suffix));
}

static change capping(proposer *self, way_to_cap way, const node *at) {
    if (!doubled_in(at)) {
        const piece levels = number_piece(self, (int64_t)self->bounds.levels_that_count);
        return replacement(self, exponent_in(at),
                           capped(self, way, piece_of(self, exponent_in(at)), levels));
    }
    const bool needs_long_long = way == BY_FUNCTION && self->dialect->id == IN_CPP;
    const piece cap = above_any_answer(self, needs_long_long ? "LL" : "");
    if (at->kind == NODE_BINARY)
        return replacement(self, at, capped(self, way, piece_of(self, at), cap));
    const piece twice = joined(self, piece_of(self, doubled_in(at)), "*", operand("2"));
    return change_of(text_from(at->sign, at->last),
                     words(self, "= %s", capped(self, way, twice, cap).text));
}

/* It is often doubled once for each corridor. */
static void cap_everywhere(proposer *self, way_to_cap way, const node *first) {
    enum { MOST_PLACES = 8 };
    change changes[MOST_PLACES];
    size_t count = 0;
    const node *const root = self->tree->root;
    for (const node *at = first; at && count < MOST_PLACES; at = next_within(at, root)) {
        const node *const grows = growing_part(self, at);
        if (grows && are_the_same(grows, growing_part(self, first)))
            changes[count++] = capping(self, way, at);
    }
    propose_changes(self, way == BY_FUNCTION ? COST_FIRST : COST_COMMON, changes, count);
}

void cap_doubling(proposer *self, const node *at) {
    if (!growing_part(self, at)) return;
    cap_everywhere(self, BY_FUNCTION, at);
    if (self->dialect->id == IN_CPP) cap_everywhere(self, BY_CHOICE, at);
}

/* ---- Leaving the branch ---- */

static bool is_within_a_loop(const node *statement) {
    for (const node *owner = owner_of(statement); owner && owner->kind != NODE_FUNCTION;
         owner = owner_of(owner))
        if (is_loop(owner)) return true;
    return false;
}

static void leave_if_costly(proposer *self, const node *statement, const char *cost) {
    const piece is_costly = joined(self, operand(cost), ">", above_any_answer(self, ""));
    if (is_within_a_loop(statement))
        insert(self, COST_COMMON, statement, BEFORE, guarded(self, is_costly, "continue"));
    if (!enclosing(statement, NODE_FUNCTION)) return;
    insert(self, COST_FIRST, statement, BEFORE, guarded(self, is_costly, "return"));
    insert(self, COST_FIRST, statement, BEFORE,
           guarded(self, is_costly, words(self, "return %s", cost)));
}

/* Any number that is used beside the weight may be the cost so far. The weight itself is not: a
 * route with no traps costs nothing, however deep it goes. */
void leave_costly_branch(proposer *self, const node *at) {
    const node *const grows = growing_part(self, at);
    if (!grows || statement_of(at)->role == THE_ALTERNATIVE) return;
    for (size_t i = 0; i < self->sight.variable_count; i++) {
        const variable *const seen = self->sight.variables[i].variable;
        if (self->sight.variables[i].distance || seen->is_function || seen->dimensions ||
            seen->is_a_subscript || seen == grows->variable)
            continue;
        leave_if_costly(self, statement_of(at), string_of(self, name_of(seen)));
    }
}
