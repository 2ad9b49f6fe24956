/* Edits that put one name or value for another. */
#include "fix/edits/edit.h"

static bool stands_between(const token *first, const token *last, span name) {
    for (; first <= last; first++)
        if (same_span(first->text, name)) return true;
    return false;
}

static void put_other_names(proposer *self, const token *at) {
    const code *const source = self->code;
    const token *const last = self->within->last;
    const uint32_t own = spelling_of(source, at)->uses;
    for (size_t i = 0; i < self->scope.name_count; i++) {
        const token *const other = self->scope.names[i];
        const uint32_t uses = spelling_of(source, other)->uses;
        /* A name by itself may be a whole array, and then so must the other be. */
        if (use_at(at) == PLAIN ? !(uses & PLAIN) || (uses == PLAIN) != (own == PLAIN)
                                : !(uses & use_at(at)))
            continue;
        const uint32_t rarity =
            (other->line + 1 >= at->line && other->line <= at->line + 1 ? 0u : 2u) +
            (use_at(at) == CALLED ? 3u : 0u) + (use_at(at) == PLAIN);
        propose(self, rarity, at->text, "$1", WITH(other->text));
        if (!stands_between(at + 1, last, at->text)) continue;
        char *const all = with_tokens_changed(source, at, last, at->text, other->text, false);
        propose(self, rarity + 1, text_from(at, last), "$1", WITH(span_of(all)));
        free(all);
    }
}

void change_name(proposer *self, const token *at) {
    const code *const source = self->code;
    const bool is_number = at->kind == TOKEN_NUMBER;
    if ((!spelling_of(source, at)->is_variable && !is_number) || is_declared_at(at) ||
        self->within->is_function || token_is(at, READS " range map list " PRINTS))
        return;
    self->kind = CHANGES_NAME;
    if (!is_number) put_other_names(self, at);
    const token *const last = token_is(at - 1, "&") ? NULL : operand_at(source, at);
    if (!last || (at == self->within->first && !token_is(last + 1, ASSIGNS)) ||
        statement_has(self->within, "scanf cin"))
        return;
    const span whole = text_from(at, last);
    /* A number seldom stands for a name, unless it is all of an argument, a value or a bound. */
    const bool stands_alone = token_is(at - 1, "( , = return < <=") &&
                              (token_is(last + 1, ") , ;") || last == self->within->last);
    const bool is_written = token_is(last + 1, ASSIGNS);
    propose_with_values(self,
                        is_number                   ? (stands_alone ? 2 : 9)
                        : is_written                ? 8
                        : last > at || stands_alone ? 3
                                                    : 4,
                        SIZE_MAX, whole, "$2");
    if (token_is(at - 1, "[") && token_is(last + 1, "+ -") && token_is(last + 3, "]"))
        propose_with_values(self, 2, MOST_IN_SCOPE / 4, text_from(at, last + 2), "$2");
    for (uint32_t i = 0; i < 2 && !is_number && !is_written; i++)
        propose(self, 5, whole, i ? "1" : "0", NULL);
    /* What is looked up under 0, such as the child of a node that stands for the outside. */
    for (size_t i = 0;
         i < self->scope.name_count && is_number && stands_alone && token_is(at, "0 1"); i++)
        for (uint32_t form = 0;
             form < 3 && spelling_of(source, self->scope.names[i])->uses & INDEXED; form++)
            propose(self, 2 + form, whole, (const char *[]){"$1[0]", "$1[0][1]", "$1[0][0]"}[form],
                    WITH(self->scope.names[i]->text));
}

void swap_within(proposer *self, const statement *whole) {
    const code *const source = self->code;
    enum { MOST_APART = 30 };
    self->kind = SWAPS;
    for (const token *one = whole->first; one <= whole->last && !whole->is_function; one++) {
        for (const token *other = one + 1; other <= whole->last && other < one + MOST_APART;
             other++) {
            const bool are_alike =
                one->kind == other->kind &&
                (one->kind == TOKEN_NUMBER
                     ? token_is(one, "0 1 2") && token_is(other, "0 1 2")
                     : spelling_of(source, one)->is_variable &&
                           spelling_of(source, other)->is_variable &&
                           use_at(one) == use_at(other) && use_at(one) != CALLED);
            if (!are_alike || same_span(one->text, other->text) || is_declared_at(one) ||
                (one == whole->first && use_at(one) == PLAIN && token_is(one + 1, "=")))
                continue;
            propose(self, 2, text_from(one, other), "$3$2$1",
                    WITH(one->text, between(end_of(one->text), other->text.start), other->text));
            char *const all = with_tokens_changed(source, whole->first, whole->last, one->text,
                                                  other->text, true);
            propose(self, 3, text_from(whole->first, whole->last), "$1", WITH(span_of(all)));
            free(all);
        }
        /* Two arguments, or the two sides of a choice. */
        const token *const end = token_is(one - 1, "( ,") ? expression_end(source, one)
                                 : token_is(one - 1, "?") ? operand_at(source, one)
                                                          : NULL;
        if (!end || end + 2 > whole->last || !token_is(end + 1, ", :") ||
            token_is(one - 2, "min max scanf printf"))
            continue;
        const token *const next_end = expression_end(source, end + 2);
        propose(self, 1, text_from(one, next_end), "$3$2$1",
                WITH(text_from(one, end), between(end_of(end->text), end[2].text.start),
                     text_from(end + 2, next_end)));
    }
}
