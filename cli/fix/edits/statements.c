/* Statements that are one too many, or in the wrong place. */
#include "fix/edits/rules.h"

static bool does_something(const node *at) {
    return at->kind == NODE_ACTION || at->kind == NODE_IF || at->kind == NODE_RETURN ||
           at->kind == NODE_JUMP || is_loop(at);
}

void remove_statement(proposer *self, const node *at) {
    if (!is_removable(self, at) || has_token(at, READING_WORDS)) return;
    if (!does_something(at) && at->kind != NODE_MACRO) return;
    uint32_t rarity = part(at, THE_BODY) || at->kind != NODE_ACTION ? COST_USUAL : COST_COMMON;
    if (prints(at)) rarity = COST_FIRST;
    if (keeps_a_memo(at)) rarity = COST_FAR_FETCHED;
    propose(self, rarity, removal(self, at, at).replaced, "");
}

/* All the statements of one line. */
void remove_line(proposer *self, const node *at) {
    if (!is_removable(self, at) || !does_something(at) || !indent_of(self->tree, at->first).start)
        return;
    const node *last = at;
    while (last->next && last->next->last->line == at->first->line &&
           is_removable(self, last->next))
        last = last->next;
    if (last != at) propose(self, COST_FIRST, removal(self, at, last).replaced, "");
}

/* One that hides the variable that was meant. */
void drop_declaration(proposer *self, const node *at) {
    const node *const declarator = at->kind == NODE_DECLARATION ? at->first_part : NULL;
    const node *const name = part(declarator, THE_TARGET);
    if (!name || !name->variable || !part(declarator, THE_VALUE)) return;
    if (name->variable->first_namesake->next_namesake)
        propose(self, COST_FIRST, between(at->first->text.start, name->first->text.start), "");
}

static void move_out_of_block(proposer *self, const node *at) {
    const node *const owner = owner_of(at);
    if (!is_loop(owner) && !is_kind(owner, NODE_IF)) return;
    move(self, at->next ? COST_LESS_USUAL : COST_COMMON, at, owner, AFTER);
    move(self, at->previous ? COST_RARE : COST_USUAL, at, owner, BEFORE);
}

/* To the end of the block before it, or to the start of a loop after it. */
static void move_into_block(proposer *self, const node *at) {
    enum { MOST_APART = 12 }; /* statements */
    if (at->previous && does_something(at->previous))
        move(self, COST_COMMON, at, last_statement(part(at->previous, THE_BODY)), AFTER);
    size_t apart = 0;
    for (const node *later = at->next; later && apart++ < MOST_APART; later = later->next)
        if (is_loop(later))
            move(self, COST_COMMON, at, first_statement(part(later, THE_BODY)), BEFORE);
}

void move_statement(proposer *self, const node *at) {
    enum { MOST_LINES = 4 };
    if (!is_removable(self, at) || (!does_something(at) && at->kind != NODE_DECLARATION) ||
        at->last->line >= at->first->line + MOST_LINES)
        return;
    move_out_of_block(self, at);
    move_into_block(self, at);
    if (at->next && does_something(at->next)) move(self, COST_LESS_USUAL, at, at->next, AFTER);
    if (at->previous && part(at->previous, THE_BODY) && does_something(at->previous))
        move(self, COST_LESS_USUAL, at, at->previous, BEFORE);
}
