/* Edits to terms and brackets, and the functions around a value. */
#include "fix/edits/edit.h"

#define COMPARES "< <= > >= == != === !=="
#define MULTIPLIES "* / // % <<"

static bool is_written_to(const code *source, const token *first, const token *last) {
    const statement *const within = statement_of(source, first);
    /* As b is in "a, b, c = ...". */
    while (token_is(first - 1, ",") && token_is(last + 1, ",") && last[2].kind == TOKEN_NAME)
        last += 2;
    return token_is(last + 1, ASSIGNS " in of =>") || token_is(first - 1, "++ -- for") ||
           (token_is(first - 1, "&") && token_is(first - 2, ", (")) ||
           (token_is(first - 1, ">>") && statement_has(within, "cin")) || first == within->first;
}

/* The last token of an operand that is read, and may be computed with; or NULL. */
static const token *value_at(const code *source, const token *at) {
    const token *const last = operand_at(source, at);
    return last && !is_written_to(source, at, last) && !token_is(at, "range map list " PRINTS)
               ? last
               : NULL;
}

static void remove_term(proposer *self, const token *first, const token *last) {
    const span before = between(end_of(first[-2].text), end_of(last->text));
    const bool is_added = token_is(first - 1, "+ - |") && !token_is(last + 1, MULTIPLIES);
    const uint32_t rarity = first->kind == TOKEN_NUMBER ? 0 : 2;
    if ((is_added || token_is(first - 1, MULTIPLIES)) &&
        (first[-2].kind != TOKEN_SIGN || token_is(first - 2, ") ]")))
        propose(self, rarity, before, "", NULL);
    if (token_is(last + 1, "*") ||
        (token_is(last + 1, rarity ? "+" : "+ -") && !token_is(first - 1, MULTIPLIES)))
        propose(self, rarity, between(first->text.start, last[2].text.start), "", NULL);
}

/* Where a sum may start: all that is assigned, returned, passed or printed. */
static bool starts_a_sum(const token *at) {
    return token_is(at - 1, "= += return , ? : else =>") ||
           (token_is(at - 1, "(") && !token_is(at - 2, "if while for"));
}

void change_term(proposer *self, const token *at) {
    const code *const source = self->code;
    const token *last = value_at(source, at);
    self->kind = CHANGES_TERM;
    if (!last) return;
    const bool is_factor = token_is(at - 1, MULTIPLIES) || token_is(last + 1, MULTIPLIES),
               is_number = at->kind == TOKEN_NUMBER;
    /* An index is seldom off by one, and a size often. */
    const bool is_size =
        token_is(at - 1, "* [ ( ,") && at->kind == TOKEN_NAME && at == last &&
        statement_has(self->within,
                      "new Array vector malloc calloc range resize assign memset fill ] ");
    const bool is_index = token_is(at - 1, "[") && token_is(last + 1, "]") && !is_size;
    const uint32_t rarity = is_index || token_is(at, READS) ? 4 : 1;
    span whole = text_from(at, last);
    remove_term(self, at, last);
    if ((!is_number || is_factor) && !token_is(last + 1, MULTIPLIES)) {
        propose(self, rarity + token_is(last + 1, "+ -"), whole, "$1 + 1", &whole);
        propose(self, rarity + token_is(last + 1, "+ -"), whole, "$1 - 1", &whole);
    }
    if (!is_number) {
        propose(self, rarity + 2, whole, is_factor ? "($1 + 1)" : "2 * $1", &whole);
        propose(self, rarity + (is_factor ? 3 : 7), whole, is_factor ? "($1 - 1)" : "$1 $2 2",
                WITH(whole, span_of(source->dialect->division)));
    }
    if (statement_has(self->within, "scanf cin") || token_is(at, READS)) return;
    /* What a sum most often lacks is an element of an array. */
    const bool is_whole = token_is(at - 1, "= += return");
    if (starts_a_sum(at) || token_is(at - 1, COMPARES " [")) {
        const uint32_t of_sum = is_whole ? 3 : is_index || is_number ? 10 : 7;
        last = token_is(at - 1, COMPARES) ? last : expression_end(source, at);
        whole = text_from(at, last);
        /* A choice binds more loosely than a sum. */
        const bool is_choice =
            operand_at(source, at) != last && statement_has(&(statement){at, .last = last}, "? if");
        if (is_choice) propose(self, 1, whole, "1 + ($1)", &whole);
        propose_with_values(self, of_sum, SIZE_MAX, whole, is_choice ? "$2 + ($1)" : "$2 + $1");
        propose_with_values(self, of_sum + 5, MOST_IN_SCOPE / 3, whole,
                            is_choice ? "($1) - $2" : "$1 - $2");
        propose_with_values(self, of_sum + 7, MOST_IN_SCOPE / 3,
                            text_from(at, operand_at(source, at)), "$2 * $1");
    }
}

/* In max or min, with its twin for the other side or with another value. */
static void wrap_in_better(proposer *self, uint32_t rarity, const token *first, const token *last) {
    const span whole = text_from(first, last);
    phrase twins[MOST_TWINS];
    const size_t count = twins_of(&self->scope, self->code, first, last, twins);
    for (size_t which = 0; which < 2; which++) {
        const char *const better = self->better[which].text;
        for (size_t i = 0; i < count; i++) {
            const span twin = span_of(twins[i].text);
            propose(self, rarity, whole, better, WITH(whole, twin));
            propose(self, rarity + 1, whole, better,
                    WITH(whole, span_of(phrase_of("%s + 1", twins[i].text).text)));
            if (token_is(last, "1") && token_is(last - 1, "+"))
                propose(self, rarity + 1, whole, better,
                        WITH(trimmed((span){twin.start,
                                            (size_t)(strrchr(twin.start, '+') - twin.start)}),
                             whole));
        }
        propose_with_values(self, rarity + 3, MOST_IN_SCOPE / 2, whole, better);
        for (uint32_t least = 0; least < 2; least++)
            propose(self, rarity + 5, whole, better, WITH(whole, span_of(least ? "1" : "0")));
        const token *const target = self->within->first + is_declared_at(self->within->first + 1);
        if (token_is(first - 1, "= +=") && operand_at(self->code, target) == first - 2) {
            char *const kept = filled_in(better, WITH(text_from(target, first - 2), whole));
            propose(self, token_is(first - 1, "=") ? 0 : 2, text_from(first - 1, last), "= $1",
                    WITH(span_of(kept)));
            free(kept);
        }
    }
}

void wrap_value(proposer *self, const token *at) {
    const code *const source = self->code;
    const token *const last = value_at(source, at), *const open = last && token_is(last, ")")
                                                                      ? partner_of(source, last)
                                                                      : at;
    if (!last || token_is(at - 1, "[ &") || statement_has(self->within, "scanf cin define")) return;
    const token *const end =
        starts_a_sum(at) || token_is(at - 1, "+") ? expression_end(source, at) : last;
    const uint32_t rarity = token_is(at - 1, "= += return +") ? 0 : 3;
    self->kind = WRAPS;
    for (uint32_t i = 0; at->kind != TOKEN_NUMBER && source->dialect->conversions[i]; i++) {
        propose(self, 4 + rarity + i, text_from(at, last), source->dialect->conversions[i],
                WITH(text_from(at, last)));
        propose(self, 4 + rarity + i, text_from(at, end), source->dialect->conversions[i],
                WITH(text_from(at, end)));
    }
    if (token_is(at, READS)) return;
    wrap_in_better(self, rarity + (at == end && at->kind == TOKEN_NUMBER ? 4 : 0), at, end);
    if (last != end && at->kind != TOKEN_NUMBER) wrap_in_better(self, rarity + 1, at, last);
    /* A sum where the better of its terms was meant; and one side where the better was not. */
    for (const token *sign = last + 1; sign < end;
         sign = (token_is(sign, "( [") ? partner_of(source, sign) : sign) + 1)
        for (size_t which = 0; which < 2 && token_is(sign, "+"); which++) {
            const token *const second = operand_at(source, sign + 1);
            propose(self, 1, text_from(at, end), self->better[which].text,
                    WITH(text_from(at, sign - 1), text_from(sign + 1, end)));
            if (second)
                propose(self, 1, text_from(at, second), self->better[which].text,
                        WITH(text_from(at, sign - 1), text_from(sign + 1, second)));
        }
    if (!token_is(open - 1, "min max MIN MAX") || open + 1 >= last) return;
    const token *const comma = expression_end(source, open + 1) + 1;
    if (comma + 1 >= last) return;
    propose(self, 2, text_from(at, last), "$1", WITH(text_from(open + 1, comma - 1)));
    propose(self, 2, text_from(at, last), "$1", WITH(text_from(comma + 1, last - 1)));
}

/* A term moves into or out of the brackets that it follows or ends. */
static void move_closing_bracket(proposer *self, const token *close) {
    const token *const after =
        token_is(close + 1, "+ -") ? operand_at(self->code, close + 2) : NULL;
    if (after) propose(self, 0, text_from(close, after), " $1)", WITH(text_from(close + 1, after)));
    for (const token *sign = partner_of(self->code, close) + 2; sign < close; sign++)
        if (token_is(sign, "+ -") && operand_at(self->code, sign + 1) == close - 1)
            propose(self, 0, between(end_of(sign[-1].text), end_of(close->text)), ") $1",
                    WITH(text_from(sign, close - 1)));
}

void regroup(proposer *self, const token *at) {
    const code *const source = self->code;
    self->kind = REGROUPS;
    if (token_is(at, ")") &&
        statement_of(source, partner_of(source, at)) == statement_of(source, at))
        move_closing_bracket(self, at);
    const token *const last = operand_at(source, at);
    if (!last || is_written_to(source, at, last)) return;
    if (token_is(at, "(") && last == partner_of(source, at) && last > at + 1)
        propose(self, 0, text_from(at, last), "$1", WITH(text_from(at + 1, last - 1)));
    const token *const second =
        token_is(last + 1, "+ - << |") ? operand_at(source, last + 2) : NULL;
    if (second && (token_is(at - 1, "* - /") || token_is(second + 1, "* / + -")))
        propose(self, 0, text_from(at, second), "($1)", WITH(text_from(at, second)));
    const token *const end = expression_end(source, at);
    if (token_is(at - 1, "+ - * <<") && end != last &&
        statement_has(&(statement){at, .last = end}, "? if + " COMPARES))
        propose(self, 0, text_from(at, end), "($1)", WITH(text_from(at, end)));
}
