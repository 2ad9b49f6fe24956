/* Edits to constants, types, names and what is printed. */
#include <inttypes.h>

#include "fix/edits/edit.h"
#include "term/phrase.h"

static bool is_whole_number(const token *at, uint64_t *value) {
    char *end;
    *value = strtoull(at->text.start, &end, 10);
    return at->kind == TOKEN_NUMBER && end + strspn(end, "LlUun") >= end_of(at->text);
}

static void propose_number(proposer *self, uint32_t rarity, const token *at, int64_t value) {
    const span digits = {at->text.start, strspn(at->text.start, "0123456789")};
    propose(self, rarity, digits, phrase_of("%" PRId64, value).text, NULL);
}

void change_small_constant(proposer *self, const token *at) {
    enum { SMALL = 10 };
    uint64_t value;
    if (!is_whole_number(at, &value) || value >= SMALL || token_is(at + 1, "**") ||
        token_is(at - 1, "**"))
        return;
    /* A term that would become "+ 0" or "1 *" is removed instead. */
    const bool is_term = token_is(at - 1, "+ -") || token_is(at + 1, "+"),
               is_factor = token_is(at - 1, "* /") || token_is(at + 1, "*");
    self->kind = CHANGES_CONSTANT;
    if (token_is(at - 1, "-") && at[-2].kind == TOKEN_SIGN && !token_is(at - 2, ") ]"))
        propose(self, 0, text_from(at - 1, at), "0", NULL);
    if (value > (is_factor ? 2u : is_term ? 1u : 0u))
        propose_number(self, 0, at, (int64_t)value - 1);
    propose_number(self, value ? 2 : 0, at, (int64_t)value + 1);
    if (!value && !is_term) propose_number(self, 3, at, -1);
    if (value == 2 && !is_term && !is_factor) propose_number(self, 3, at, 0);
    if (!value && token_is(at - 1, "=")) propose(self, 4, at->text, "1000000000", NULL);
}

/* Everywhere first, if it stands more than once: a size is often written out for each array. */
static void propose_everywhere(proposer *self, uint32_t rarity, const token *at,
                               const char *larger) {
    const token *first = self->code->tokens.item, *last = first + self->code->tokens.count - 1;
    while (!same_span(first->text, at->text)) first++;
    while (!same_span(last->text, at->text)) last--;
    char *const changed =
        with_tokens_changed(self->code, first, last, at->text, span_of(larger), false);
    if (at == first) propose(self, rarity, text_from(first, last), "$1", WITH(span_of(changed)));
    propose(self, rarity + 2, at->text, "$1", WITH(span_of(larger)));
    free(changed);
}

/* In brackets, or given a name that stands in them. */
static bool is_array_size(const code *source, const token *at) {
    const token *const name = token_is(at - 1, "=") ? at - 2 : at - 1;
    for (const token *use = source->tokens.item; use->kind && name->kind == TOKEN_NAME; use++)
        if (same_span(use->text, name->text) && token_is(use - 1, "[ *")) return true;
    return token_is(at - 1, "[");
}

/* As people write them: 2005 becomes 4005 or 20005, and 10**4 becomes 10**5. */
void enlarge_constant(proposer *self, const token *at) {
    static const int more_in_exponent[] = {1, 2, 3, 4, 5, 6, 9, 12, 20, 30};
    const char *const words = at->text.start, *const exponent =
                                                  at->kind == TOKEN_NUMBER && words[1] != 'x'
                                                      ? memchr(words, 'e', at->text.length)
                                                      : NULL;
    const int length = (int)at->text.length;
    uint64_t value;
    self->kind = ENLARGES;
    if (exponent ||
        (is_whole_number(at, &value) && token_is(at - 1, "** <<") && at[-2].kind == TOKEN_NUMBER)) {
        const char *const digits = exponent ? exponent + 1 : words;
        for (uint32_t i = 0; i < FW_COUNT(more_in_exponent); i++)
            propose(self, i / 3, (span){digits, strspn(digits, "0123456789")},
                    phrase_of("%ld", strtol(digits, NULL, 10) + more_in_exponent[i]).text, NULL);
    } else if (starts_with(at->text, "0x")) {
        propose_everywhere(self, 0, at, "0x3f3f3f3f");
    } else if (is_whole_number(at, &value) && value >= 10 && !token_is(at + 1, "**")) {
        if (*words < '5')
            propose_everywhere(
                self, 0, at,
                phrase_of("%c%.*s", *words + (*words - '0'), length - 1, words + 1).text);
        const int most_digits = is_array_size(self->code, at) ? 6 : 19;
        for (int zeros = 1; length + zeros <= most_digits; zeros += zeros < 6 ? 1 : 3)
            propose_everywhere(
                self, (uint32_t)zeros / 3, at,
                (words[length - 1] == '9'
                     ? phrase_of("%.*s%.*s", length, words, zeros, "999999999999999999")
                     : phrase_of("%c%0*d%.*s", *words, zeros, 0, length - 1, words + 1))
                    .text);
        if (value % 10 == 0 || value % 10 == 9)
            propose_everywhere(self, 0, at, phrase_of("%" PRIu64, value + 1).text);
    }
}

/* Within strings and names alike. Frees `words`, and returns a new string. */
static char *with_text_changed(char *words, const char *old, const char *new) {
    for (size_t from = 0; strstr(words + from, old);) {
        const int before = (int)(strstr(words + from, old) - words);
        char *const changed = xformat("%.*s%s%s", before, words, new, words + before + strlen(old));
        free(words);
        words = changed;
        from = (size_t)before + strlen(new);
    }
    return words;
}

static bool is_in_an_import(const code *source, const char *wanted) {
    for (const statement *next = source->statements; next < source->statements + source->count;
         next++)
        if (next->is_never_edited && find_in(text_from(next->first, next->last), wanted))
            return true;
    return false;
}

void widen_type(proposer *self, const token *at) {
    const code *const source = self->code;
    const statement *const within = statement_of(source, at);
    const token *const first = source->tokens.item, *const last = first + source->tokens.count - 1;
    self->kind = WIDENS;
    for (size_t i = 0; i < MOST_CHOICES && source->dialect->widenings[i].narrow; i++) {
        const widening *const way = &source->dialect->widenings[i];
        if (!span_is(at->text, way->narrow) || token_is(at + 1, "main .") ||
            token_is(at - 1, "long"))
            continue;
        const uint32_t rarity = token_is(at, "int const var") ? 3 : 0;
        const span wide = span_of(way->wide);
        if (token_is(at - 1, "unsigned signed"))
            propose(self, rarity, text_from(at - 1, at), "$1", WITH(wide));
        else propose(self, rarity, at->text, "$1", WITH(wide));
        char *const on_line =
            with_tokens_changed(source, within->first, within->last, at->text, wide, false);
        propose(self, rarity, text_from(within->first, within->last), "$1", WITH(span_of(on_line)));
        char *all = with_tokens_changed(source, first, last, at->text, wide, false);
        propose(self, 2 * rarity + 1, text_from(first, last), "$1", WITH(span_of(all)));
        if (way->narrow_io && !is_in_an_import(source, way->narrow_io))
            all = with_text_changed(all, way->narrow_io, way->wide_io);
        propose(self, 2 * rarity + 1, text_from(first, last), "$1", WITH(span_of(all)));
        free(on_line);
        free(all);
    }
}

typedef enum { PLAIN, INDEXED, CALLED, MEMBER } use;

static use use_at(const token *name) {
    return token_is(name + 1, "(")      ? CALLED
           : token_is(name - 1, ". ->") ? MEMBER
           : token_is(name + 1, "[")    ? INDEXED
                                        : PLAIN;
}

/* Whether `other` is a name that could stand for such a use within that statement. */
static bool could_stand_in(const code *source, const token *other, use wanted,
                           const statement *within) {
    const statement *const home = statement_of(source, other);
    if (!home || home->is_never_edited || !is_variable(other) || use_at(other) != wanted ||
        (wanted == PLAIN && token_is(other + 1, ". ::")))
        return false;
    if (wanted == CALLED) return home->is_function && !token_is(other, "main");
    const statement *const scope = home->is_function ? home : home->function;
    for (const statement *around = within->function; around; around = around->function)
        if (scope == around) return true;
    return !scope || wanted == MEMBER;
}

static bool stands_between(const token *first, const token *last, span name) {
    for (; first <= last; first++)
        if (first->kind && same_span(first->text, name)) return true;
    return false;
}

void change_name(proposer *self, const token *at) {
    const code *const source = self->code;
    const statement *const within = statement_of(source, at);
    const bool is_constant = token_is(at, "0 1");
    if ((!is_variable(at) && !is_constant) || is_declared_at(at) || within->is_function ||
        token_is(at, READS " range map list " PRINTS))
        return;
    const use wanted = is_constant ? PLAIN : use_at(at);
    const bool is_argument = token_is(at - 1, "( =") && token_is(at + 1, ") , ;");
    self->kind = CHANGES_NAME;
    for (const token *other = source->tokens.item; other->kind; other++) {
        /* A slip of the pen takes a name from nearby. */
        const uint32_t rarity =
            (is_constant && !is_argument ? 5u : 0u) +
            (other->line + 1 >= at->line && other->line <= at->line + 1 ? 0u : 2u) +
            (wanted == CALLED ? 3u : 0u);
        if (is_constant && is_argument && could_stand_in(source, other, INDEXED, within)) {
            const bool is_table = token_is(partner_of(source, other + 1) + 1, "[");
            propose(self, 1, at->text, is_table ? "$1[0][1]" : "$1[0]", WITH(other->text));
            propose(self, 2, at->text, "$1[0][0]", WITH(other->text));
        }
        if (same_span(other->text, at->text) || !could_stand_in(source, other, wanted, within))
            continue;
        propose(self, rarity, at->text, "$1", WITH(other->text));
        if (is_constant || !stands_between(at + 1, within->last, at->text)) continue;
        char *const all =
            with_tokens_changed(source, at, within->last, at->text, other->text, false);
        propose(self, rarity + 1, text_from(at, within->last), "$1", WITH(span_of(all)));
        free(all);
    }
    const token *const last = is_constant || token_is(at - 1, "&") ? NULL : operand_at(source, at);
    if (last && at != within->first && !token_is(last + 1, ASSIGNS)) {
        propose(self, 6, text_from(at, last), "0", NULL);
        propose(self, 6, text_from(at, last), "1", NULL);
    }
}

void swap_within(proposer *self, const statement *whole) {
    const code *const source = self->code;
    self->kind = SWAPS;
    for (const token *one = whole->first; one <= whole->last && !whole->is_function; one++) {
        for (const token *other = one + 1; other <= whole->last; other++) {
            const bool are_alike =
                one->kind == other->kind &&
                (token_is(one, "0 1") ? token_is(other, "0 1")
                                      : is_variable(one) && is_variable(other) &&
                                            use_at(one) == use_at(other) && use_at(one) != CALLED);
            if (!are_alike || same_span(one->text, other->text) || is_declared_at(one)) continue;
            propose(self, 1, text_from(one, other), "$3$2$1",
                    WITH(one->text, between(end_of(one->text), other->text.start), other->text));
            char *const all = with_tokens_changed(source, whole->first, whole->last, one->text,
                                                  other->text, true);
            propose(self, 2, text_from(whole->first, whole->last), "$1", WITH(span_of(all)));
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

/* printf's string becomes its last conversion and a line end; the arguments for the rest go. */
static void plain_format(proposer *self, const token *string) {
    static const char *const formats[] = {"\"%lld\\n\"", "\"%d\\n\"", "\"%.0f\\n\""};
    const token *const close = partner_of(self->code, string - 1), *argument = string + 2;
    if (!token_is(string + 1, ",") || !token_is(string - 1, "(") ||
        close > statement_of(self->code, string)->last)
        return;
    while (token_is(expression_end(self->code, argument) + 1, ","))
        argument = expression_end(self->code, argument) + 2;
    for (size_t i = 0; i < FW_COUNT(formats); i++)
        propose(self,
                !find_in(string->text, i == 0   ? "%lld"
                                       : i == 1 ? "%d"
                                                : "f"),
                text_from(string, close - 1), "$1, $2",
                WITH(span_of(formats[i]), text_from(argument, close - 1)));
}

static void change_printed_string(proposer *self, const token *at) {
    const token *const first =
        at[-1].kind == TOKEN_NAME && end_of(at[-1].text) == at->text.start ? at - 1 : at;
    const token *last_string = at;
    for (const token *next = at; next <= statement_of(self->code, at)->last; next++)
        if (next->kind == TOKEN_STRING && !token_is(next + 1, "; )") &&
            token_is(next + 1, ", + <<"))
            last_string = next;
    const char *const open = find_in(at->text, "{"), *inner = open;
    for (const char *next = open;
         next &&
         (next = find_in((span){next + 1, (size_t)(end_of(at->text) - next - 1)}, "{")) != NULL;)
        inner = next;
    if (token_is(at - 2, "printf format")) plain_format(self, at);
    if (inner)
        propose(self, 0, text_from(first, at), "$1", WITH({inner + 1, strcspn(inner + 1, ":}")}));
    if (token_is(at - 2, "input")) propose(self, 0, at->text, "", NULL);
    if (token_is(last_string + 1, ", + <<"))
        propose(self, 0, between(first->text.start, last_string[2].text.start), "", NULL);
    if (token_is(first - 1, ", + <<"))
        propose(self, 1, between(end_of(first[-2].text), end_of(at->text)), "", NULL);
    if (token_is(at - 2, "end sep") && token_is(at - 3, ","))
        propose(self, 0, text_from(at - 3, at), "", NULL);
    propose(self, 1, at->text, "$1\\n$1", WITH({at->text.start, 1}));
}

void change_output(proposer *self, const token *at) {
    const statement *const within = statement_of(self->code, at);
    self->kind = CHANGES_OUTPUT;
    if (!has_token(within, PRINTS " input join")) return;
    if (at->kind == TOKEN_STRING) change_printed_string(self, at);
    if (token_is(at, "print") && token_is(at - 1, ".")) propose(self, 0, at->text, "println", NULL);
    if (token_is(at, ";") && has_token(within, "cout"))
        propose(self, 0, at->text, " << '\\n';", NULL);
    const token *const last =
        token_is(at - 1, "<<") ? operand_at(self->code, at)
        : token_is(at - 2, PRINTS) && token_is(at - 1, "(") && !token_is(at, ")")
            ? expression_end(self->code, at)
            : NULL;
    if (!last || at->kind == TOKEN_STRING) return;
    propose(self, 3, text_from(at, last), self->code->dialect->as_whole_number,
            WITH(text_from(at, last)));
    if (token_is(at - 2, "write append"))
        propose(self, 1, text_from(at, last), "$1 + \"\\n\"", WITH(text_from(at, last)));
    if (is_variable(at) && at == last && self->code->dialect->one_a_line)
        propose(self, 2, at->text, self->code->dialect->one_a_line, WITH(at->text));
}
