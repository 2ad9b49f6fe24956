/* Statements that are missing. */
#include "fix/edits/rules.h"

static bool is_last_in_body(const node *at) { return at->role != A_STATEMENT || !at->next; }

static bool leaves(const node *at) { return at->kind == NODE_RETURN || at->kind == NODE_JUMP; }

/* A value that is worked out and dropped; or a function that ends without one. */
void return_value(proposer *self, const node *at) {
    enum { MOST_RETURNED = 6 };
    const node *const function = enclosing(at, NODE_FUNCTION);
    if (!part(function, A_PARAMETER) || leaves(at)) return;
    if (at->kind == NODE_ACTION) {
        const bool has_effect =
            is_kind(at->first_part, NODE_ASSIGNMENT) || is_kind(at->first_part, NODE_POSTFIX);
        const uint32_t rarity = is_last_in_body(at) ? COST_FIRST : COST_LESS_USUAL;
        propose(self, rarity + (has_effect ? COST_COMMON : COST_FIRST), extent_of(at),
                words(self, "return %s", text_of(self, at)));
    }
    if (!is_last_in_body(at) || owner_of(at) != function) return;
    for (size_t i = 0; i < self->sight.value_count && i < MOST_RETURNED; i++)
        insert(self, COST_USUAL + self->sight.values[i].distance, at, AFTER,
               words(self, "return %s", self->sight.values[i].text.text));
}

void leave_branch(proposer *self, const node *at) {
    const node *const owner = owner_of(at);
    if (!is_kind(owner, NODE_IF) || !is_last_in_body(at) || leaves(at) ||
        at->role == THE_ALTERNATIVE)
        return;
    if (enclosing(at, NODE_FUNCTION)) insert(self, COST_FIRST, at, AFTER, "return");
    if (!enclosing(at, NODE_WHILE) && !enclosing(at, NODE_FOR) && !enclosing(at, NODE_FOR_EACH))
        return;
    insert(self, COST_COMMON, at, AFTER, "continue");
    insert(self, COST_USUAL, at, AFTER, "break");
}

/* NULL if it has none. */
static const char *reverse_of(proposer *self, const node *done) {
    const node *const target = part(done, done->kind == NODE_ASSIGNMENT ? THE_TARGET : THE_OPERAND);
    if (is_with_sign(done, NODE_POSTFIX, "++") || is_with_sign(done, NODE_PREFIX, "++"))
        return words(self, "%s--", text_of(self, target));
    if (is_with_sign(done, NODE_ASSIGNMENT, "+= -= *=")) {
        const char *sign = self->dialect->division;
        if (token_is(done->sign, "+=")) sign = "-";
        if (token_is(done->sign, "-=")) sign = "+";
        return words(self, "%s %s= %s", text_of(self, target), sign,
                     text_of(self, part(done, THE_VALUE)));
    }
    if (is_call_of(done, "push append"))
        return words(self, "%s.pop()", text_of(self, start_of_chain(done)));
    if (is_call_of(done, "push_back"))
        return words(self, "%s.pop_back()", text_of(self, start_of_chain(done)));
    return NULL;
}

/* What a recursive function did on the way down, and must undo on the way up. */
void undo_change(proposer *self, const node *at) {
    const node *const function = enclosing(at, NODE_FUNCTION);
    const node *const name = part(function, THE_TARGET);
    if (!name || leaves(at) || at->role == THE_ALTERNATIVE ||
        !has_token(at, string_of(self, name->sign->text)))
        return;
    for (const node *earlier = function; earlier && earlier != at;
         earlier = next_within(earlier, function)) {
        const char *const undoing =
            earlier->kind == NODE_ACTION ? reverse_of(self, earlier->first_part) : NULL;
        if (undoing) insert(self, COST_FIRST, at, AFTER, undoing);
    }
}

void pop_what_was_read(proposer *self, const node *at) {
    const node *const statement = statement_of(at);
    if (!is_call_of(at, "front top back") || part(statement, THE_BODY)) return;
    insert(self, COST_FIRST, statement, AFTER,
           words(self, "%s.%s()", text_of(self, start_of_chain(at)),
                 is_call_of(at, "back") ? "pop_back" : "pop"));
}

void repeat_for_other_side(proposer *self, const node *at) {
    if ((at->kind != NODE_ACTION && at->kind != NODE_IF) || at->role == THE_ALTERNATIVE ||
        has_token(at, READING_WORDS " import require include"))
        return;
    const image_list images = mirror_images(self, at);
    for (size_t i = 0; i < images.count; i++) {
        const change added = insertion(self, at, AFTER, images.item[i].text);
        propose(self, (uint32_t)i / 2, added.replaced, added.put);
    }
}

/* In Python, to assign to a name makes it the function's own. */
void declare_global(proposer *self, const node *at) {
    const node *const function = owner_of(at);
    if (!is_kind(function, NODE_FUNCTION) || at->previous) return;
    for (size_t i = 0; i < self->sight.variable_count; i++) {
        const variable *const own = self->sight.variables[i].variable;
        if (own->scope != function || is_declared(own->name)) continue;
        const variable *const outer = namesake_at(self->tree, own, function->parent);
        if (!outer) continue;
        const char *const keyword = outer->scope == self->tree->root ? "global" : "nonlocal";
        insert(self, COST_FIRST, at, BEFORE,
               words(self, "%s %s", keyword, string_of(self, name_of(own))));
    }
}
