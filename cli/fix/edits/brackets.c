/* Brackets that are missing, or in the wrong place. */
#include "fix/edits/rules.h"

static bool is_operation(const node *at) {
    return is_kind(at, NODE_CHOICE) || (is_kind(at, NODE_BINARY) && !is_stream(at));
}

enum { MOST_OPERANDS = 8 };

/* Those that the operators of `whole` join with no brackets between. Returns how many. */
static size_t list_operands(const node *whole, const node *operands[MOST_OPERANDS]) {
    size_t count = 0;
    for (const node *at = whole; at && count < MOST_OPERANDS; at = next_within(at, whole))
        if (!is_operation(at) && (!count || at->first > operands[count - 1]->last))
            operands[count++] = at;
    return count;
}

/* Whether brackets around these operands would change the meaning, and would not cut a choice. */
static bool regroups(const node *whole, const node *first, const node *last) {
    for (const node *at = whole; at; at = next_within(at, whole)) {
        if (at->first == first->first && at->last == last->last) return false;
        if (at->kind != NODE_CHOICE) continue;
        const token *const colon = at->last_part->first - 1;
        const bool holds_question = first->first < at->sign && at->sign < last->last;
        const bool holds_colon = first->first < colon && colon < last->last;
        if (holds_question != holds_colon) return false;
    }
    return true;
}

void add_brackets(proposer *self, const node *at) {
    if (!is_operation(at) || is_operation(at->parent)) return;
    const node *operands[MOST_OPERANDS];
    const size_t count = list_operands(at, operands);
    /* People misjudge how tightly ?: and << bind, and seldom + and *. */
    const bool is_mixed = at->kind == NODE_CHOICE || has_token(at, "<< >> & | ^");
    const uint32_t rarity = is_mixed ? COST_FIRST : COST_LESS_USUAL;
    for (size_t first = 0; first < count; first++) {
        for (size_t last = first + 1; last < count; last++) {
            if (!regroups(at, operands[first], operands[last])) continue;
            const span held = text_from(operands[first]->first, operands[last]->last);
            propose(self, rarity, held, words(self, "(%s)", string_of(self, held)));
        }
    }
}

void drop_brackets(proposer *self, const node *at) {
    if (at->kind != NODE_GROUP || !is_operation(at->parent)) return;
    const node *const inner = part(at, THE_OPERAND);
    if (inner->binds <= at->parent->binds)
        propose(self, COST_FIRST, extent_of(at), text_of(self, inner));
}

/* Between min(a, b) + 1 and min(a, b + 1). */
void move_term_across_bracket(proposer *self, const node *at) {
    if (!is_with_sign(at, NODE_BINARY, "+ -")) return;
    const node *const left = part(at, THE_LEFT);
    const char *const term =
        string_of(self, between(end_of(left->last->text), end_of(at->last->text)));
    const bool ends_brackets = token_is(at->last + 1, ") ]") && at->parent->last == at->last + 1;
    if (ends_brackets && !is_statement(at->parent))
        propose(self, at->role == A_SUBSCRIPT ? COST_LESS_USUAL : COST_FIRST,
                between(end_of(left->last->text), end_of(at->last[1].text)),
                words(self, "%s%s", string_of(self, at->last[1].text), term));
    if (token_is(left->last, ") ]"))
        propose(self, token_is(left->last, "]") ? COST_LESS_USUAL : COST_FIRST,
                text_from(left->last, at->last),
                words(self, "%s%s", term, string_of(self, left->last->text)));
}

/* A macro's text is pasted in, so its whole value and each parameter need brackets. */
void bracket_macro(proposer *self, const node *at) {
    const node *const value = at->kind == NODE_MACRO ? part(at, THE_VALUE) : NULL;
    if (!value || !is_operation(without_brackets(value))) return;
    const bool has_brackets = value->kind == NODE_GROUP;
    change *changes = NULL;
    size_t count = 0;
    APPEND(changes, count, insertion_at(value->first->text.start, has_brackets ? "" : "("));
    for (const node *name = value; name; name = next_within(name, value))
        if (name->variable && name->variable->scope == at && name->parent->kind != NODE_GROUP)
            APPEND(changes, count,
                   change_of(extent_of(name), words(self, "(%s)", text_of(self, name))));
    APPEND(changes, count, insertion_at(end_of(value->last->text), has_brackets ? "" : ")"));
    propose_changes(self, COST_FIRST, changes, count);
    free(changes);
}
