/* Edits to constants and types. */
#include <inttypes.h>

#include "fix/edits/edit.h"

static bool is_whole_number(const token *at, uint64_t *value) {
    char *end;
    *value = strtoull(at->text.start, &end, 10);
    return at->kind == TOKEN_NUMBER && end + strspn(end, "LlUun") >= end_of(at->text);
}

static void propose_number(proposer *self, uint32_t rarity, const token *at, int64_t value) {
    const span digits = {at->text.start, strspn(at->text.start, "0123456789")};
    propose(self, rarity, digits, phrase_of("%" PRId64, value).text, NULL);
}

/* In brackets, or given a name that stands in them. */
static bool is_array_size(const code *source, const token *at) {
    const token *const name = token_is(at - 1, "=") ? at - 2 : at - 1;
    for (const token *next = name;
         name->kind == TOKEN_NAME && next <= spelling_of(source, name)->last; next++)
        if (spelling_of(source, next) == spelling_of(source, name) &&
            (token_is(next - 1, "[ *") || (token_is(next - 1, "(") && is_declared_at(next - 2))))
            return true;
    return token_is(at - 1, "[") || (token_is(at - 1, "*") && token_is(at - 2, "]")) ||
           (token_is(at - 1, "(") &&
            has_token(statement_of(source, at), "vector Array malloc calloc resize assign"));
}

void change_constant(proposer *self, const token *at) {
    enum { SMALL = 10 };
    uint64_t value;
    if (at->kind != TOKEN_NUMBER || token_is(at + 1, "**") || token_is(at - 1, "**")) return;
    /* A term that would become "+ 0" or "1 *" is removed instead. */
    const bool is_term = token_is(at - 1, "+ -") || token_is(at + 1, "+"),
               is_factor = token_is(at - 1, "* /") || token_is(at + 1, "*"),
               is_negative = token_is(at - 1, "-") &&
                             (at[-2].kind == TOKEN_SIGN ? !token_is(at - 2, ") ]")
                                                        : token_is(at - 2, "return"));
    const bool is_first_value = token_is(at - 1 - is_negative, "= return ( [ , ? :") &&
                                !is_factor && !token_is(at - 2, "+ -");
    const span signed_whole = text_from(at - is_negative, at);
    self->kind = CHANGES_CONSTANT;
    const bool is_small = is_whole_number(at, &value) && value < SMALL;
    if (is_negative || (!is_small && is_first_value))
        propose(self, is_negative ? 0 : 3, signed_whole, "0", NULL);
    if (is_negative) propose(self, 2, signed_whole, "$1", WITH(at->text));
    if (!is_whole_number(at, &value) || value > INT32_MAX) return;
    if (value > (is_factor ? 2u : is_term ? 1u : 0u))
        propose_number(self, is_small ? 0 : 3, at, (int64_t)value - 1);
    propose_number(self, !value ? 0 : is_small ? 1 : 3, at, (int64_t)value + 1);
    if (!is_small) return;
    if (value >= 2) propose_number(self, 3, at, (int64_t)value - 2);
    propose_number(self, 4, at, (int64_t)value + 2);
    if (value < 2 && !is_term) propose_number(self, 2 + 2 * (uint32_t)value, at, -1);
    /* An infinity, or a bound that was set by the sample. */
    for (uint32_t i = 0; i < 3 && !is_term && !is_factor && (is_first_value || value > 1) &&
                         !token_is(at - 2, "for") && !is_array_size(self->code, at);
         i++)
        propose(self, (token_is(at - 1 - is_negative, "= return") ? 3 : 6) + i, signed_whole,
                (const char *[]){"1000000000", "1000000000000000000", "20005"}[i], NULL);
}

/* Everywhere first, if it stands more than once: a size is often written out for each array. */
static void propose_everywhere(proposer *self, uint32_t rarity, const token *at,
                               const char *larger) {
    const spelling *const same = spelling_of(self->code, at);
    propose(self, rarity + 2, at->text, "$1", WITH(span_of(larger)));
    if (at != same->first) return;
    char *const changed =
        with_tokens_changed(self->code, at, same->last, at->text, span_of(larger), false);
    propose(self, rarity, text_from(at, same->last), "$1", WITH(span_of(changed)));
    free(changed);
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
    } else if (is_whole_number(at, &value) && value >= 2 && value < 10 &&
               token_is(at - 1, "< > <= >= [ = (") && !token_is(at + 1, "*")) {
        propose(self, 2, at->text, "1005", NULL);
        propose(self, 3, at->text, "20005", NULL);
        if (!is_array_size(self->code, at)) propose(self, 4, at->text, "1000000000", NULL);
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
        for (uint64_t more = 1; more <= 5; more += 4)
            propose_everywhere(self, more > 1, at, phrase_of("%" PRIu64, value + more).text);
    }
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
        if (!span_is(at->text, way->narrow) || token_is(at + 1, ".") || token_is(at - 1, "long"))
            continue;
        const uint32_t rarity = token_is(at, "int const var") ? 3 : 0;
        const span wide = span_of(way->wide);
        if (token_is(at - 1, "unsigned signed"))
            propose(self, rarity, text_from(at - 1, at), "$1", WITH(wide));
        else if (!token_is(at + 1, "main")) propose(self, rarity, at->text, "$1", WITH(wide));
        char *const on_line =
            with_tokens_changed(source, within->first, within->last, at->text, wide, false);
        propose(self, rarity, text_from(within->first, within->last), "$1", WITH(span_of(on_line)));
        free(on_line);
        if (at != spelling_of(source, at)->first) continue;
        char *all = with_tokens_changed(source, first, last, at->text, wide, false);
        propose(self, 2 * rarity + 1, text_from(first, last), "$1", WITH(span_of(all)));
        if (way->narrow_io && !is_in_an_import(source, way->narrow_io))
            all = with_text_changed(all, way->narrow_io, way->wide_io);
        propose(self, 2 * rarity + 1, text_from(first, last), "$1", WITH(span_of(all)));
        free(all);
    }
}
