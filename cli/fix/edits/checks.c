/* A test for 0 that the source lacks: for a pasture, a treasure room or the end of the input. */
#include "fix/edits/rules.h"

enum { MOST_TESTED = 8 }; /* of the values in sight */

static void insert_checks(proposer *self, uint32_t rarity, const node *sibling, side where,
                          const char *action) {
    for (size_t i = 0; i < self->sight.value_count && i < MOST_TESTED; i++) {
        const value_in_sight *const seen = &self->sight.values[i];
        insert(self, rarity + seen->distance, sibling, where,
               guarded(self, tested_for_zero(self, operand(seen->text.text)), action));
    }
}

static bool is_near_start_of_body(const node *at) {
    return at->role == A_STATEMENT && (!at->previous || !at->previous->previous);
}

static bool returns_a_value(const node *function) {
    for (const node *at = function; at; at = next_within(at, function))
        if (at->kind == NODE_RETURN && at->first_part) return true;
    return false;
}

void add_base_case(proposer *self, const node *at) {
    const node *const function = owner_of(at);
    if (!is_kind(function, NODE_FUNCTION) || !part(function, A_PARAMETER) ||
        !is_near_start_of_body(at))
        return;
    const uint32_t rarity = at->previous ? COST_USUAL : COST_FIRST;
    if (returns_a_value(function)) {
        insert_checks(self, rarity, at, BEFORE, "return 0");
        insert_checks(self, rarity + COST_COMMON, at, BEFORE, "return 1");
    } else {
        insert_checks(self, rarity, at, BEFORE, "return");
    }
}

void stop_at_zero(proposer *self, const node *at) {
    if (!is_loop(owner_of(at)) || part(at, THE_BODY) || !is_near_start_of_body(at)) return;
    insert_checks(self, reads(at) ? COST_FIRST : COST_RARE, at, AFTER, "break");
    if (!at->previous && reads(owner_of(at))) insert_checks(self, COST_FIRST, at, BEFORE, "break");
}

void skip_zero(proposer *self, const node *at) {
    const bool follows_start = at->previous && is_near_start_of_body(at->previous);
    if (is_loop(owner_of(at)) && !reads(at) && (is_near_start_of_body(at) || follows_start))
        insert_checks(self, COST_FIRST, at, BEFORE, "continue");
}

/* Only by what the statement itself mentions. */
void guard_statement(proposer *self, const node *at) {
    if (at->kind != NODE_ACTION || !owner_of(at) || reads(at) || prints(at)) return;
    const char *const statement = text_of(self, at);
    const uint32_t rarity = is_kind(at->first_part, NODE_CALL) ? COST_FIRST : COST_USUAL;
    for (const node *inner = at; inner; inner = next_within(inner, at)) {
        if (!is_value(inner) || !start_of_chain(inner)->variable) continue;
        const piece value = piece_of(self, inner);
        propose(self, rarity, extent_of(at),
                guarded(self, tested_for_not_zero(self, value), statement));
        propose(self, COST_RARE, extent_of(at),
                guarded(self, tested_for_zero(self, value), statement));
    }
}
