/* max and min: where one is missing, and where one is too many. */
#include "fix/edits/rules.h"

static void replace_by_better(proposer *self, uint32_t rarity, const node *old, piece one,
                              piece other) {
    for (way_to_be_better way = 0; way < WAYS_TO_BE_BETTER; way++)
        replace(self, rarity, old, better_of(self, way, one, other));
}

/* `best = x` for `best = max(best, x)`. */
void keep_the_better(proposer *self, const node *at) {
    const node *const target = part(at, THE_TARGET);
    const node *const value = part(at, THE_VALUE);
    if (!is_with_sign(at, NODE_ASSIGNMENT, "= +=") || !is_value(value) ||
        value->kind == NODE_NUMBER || target->kind == NODE_LIST || reads(at))
        return;
    const bool is_plain = token_is(at->sign, "=") && target->kind == NODE_NAME;
    for (way_to_be_better way = 0; way < WAYS_TO_BE_BETTER; way++) {
        const piece kept = better_of(self, way, piece_of(self, target), piece_of(self, value));
        propose(self, is_plain ? COST_FIRST : COST_USUAL, text_from(at->sign, at->last),
                words(self, "= %s", kept.text));
    }
}

/* One side of a fork, where the better of both was meant. One of them may need a + 1. */
void take_better_side(proposer *self, const node *at) {
    const bool is_term_of_result =
        is_with_sign(at->parent, NODE_BINARY, "+") && is_result(at->parent);
    if ((!is_result(at) && !is_term_of_result) || at->kind == NODE_NUMBER ||
        has_token(at, READING_WORDS))
        return;
    const piece own = piece_of(self, at);
    const image_list images = mirror_images(self, at);
    for (const piece *image = images.item; image < images.item + images.count; image++) {
        replace_by_better(self, COST_FIRST, at, own, *image);
        replace_by_better(self, COST_USUAL, at, own, joined(self, *image, "+", operand("1")));
    }
    const node *const sum = without_brackets(at);
    if (!is_with_sign(sum, NODE_BINARY, "+") ||
        !is_with_sign(part(sum, THE_RIGHT), NODE_NUMBER, "1"))
        return;
    const image_list without_one = mirror_images(self, part(sum, THE_LEFT));
    for (const piece *image = without_one.item; image < without_one.item + without_one.count;
         image++)
        replace_by_better(self, COST_USUAL, at, *image, own);
}

void take_better_value(proposer *self, const node *at) {
    enum { MOST_TRIED = 8 };
    if (at->kind == NODE_NUMBER || has_token(at, READING_WORDS)) return;
    for (size_t i = 0; i < self->sight.value_count && i < MOST_TRIED; i++) {
        const value_in_sight *const seen = &self->sight.values[i];
        replace_by_better(self, seen->distance, at, piece_of(self, at), operand(seen->text.text));
    }
    replace(self, COST_FIRST, at, better_of(self, THE_LARGER, piece_of(self, at), operand("1")));
}

/* A sum where the better of its terms was meant. */
void take_better_term(proposer *self, const node *at) {
    if (!is_with_sign(at, NODE_BINARY, "+") || is_kind(part(at, THE_RIGHT), NODE_NUMBER)) return;
    const node *const left = part(at, THE_LEFT);
    const piece last = piece_of(self, part(at, THE_RIGHT));
    if (left->kind != NODE_NUMBER)
        replace_by_better(self, COST_FIRST, at, piece_of(self, left), last);
    if (!is_with_sign(left, NODE_BINARY, "+")) return;
    for (way_to_be_better way = 0; way < WAYS_TO_BE_BETTER; way++) {
        const piece better = better_of(self, way, piece_of(self, part(left, THE_RIGHT)), last);
        replace(self, COST_FIRST, at,
                joined(self, piece_of(self, part(left, THE_LEFT)), "+", better));
    }
}

void drop_better(proposer *self, const node *at) {
    if (!is_call_of(at, "min max MIN MAX") || count_parts(at, AN_ARGUMENT) != 2) return;
    for (const node *kept = part(at, AN_ARGUMENT); kept; kept = kept->next)
        replace(self, COST_FIRST, at, piece_of(self, kept));
}
