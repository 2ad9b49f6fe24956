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
            statement_has(statement_of(source, at), "vector Array malloc calloc resize assign"));
}

enum { SMALL = 10 };      /* below it, a number is seldom a size */
enum { USUAL_SPARE = 5 }; /* places that people add to a size */

/* An exponent is part of the number before it, as in 10**4 and 1 << 10. */
static bool is_an_exponent(const token *at) {
    return token_is(at - 1, "** <<") && at[-2].kind == TOKEN_NUMBER;
}

/* A small number where an infinity was meant, or a bound that was set by the sample. */
static void propose_large_values(proposer *self, uint32_t rarity, span replaced) {
    for (size_t i = 0; i < self->bounds.count; i++)
        if (!self->bounds.item[i].is_a_count)
            propose(self, rarity++, replaced,
                    phrase_of("%" PRIu64, self->bounds.item[i].value).text, NULL);
    propose(self, rarity, replaced,
            phrase_of("%" PRIu32, self->problem->statement_size + USUAL_SPARE).text, NULL);
}

void change_constant(proposer *self, const token *at) {
    uint64_t value;
    if (at->kind != TOKEN_NUMBER || token_is(at + 1, "**") || is_an_exponent(at)) return;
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
    /* An array that is one larger may pass, and still be short. */
    if (is_small || !is_array_size(self->code, at) || value + 1 >= self->problem->statement_size)
        propose_number(self, !value ? 0 : is_small ? 1 : 3, at, (int64_t)value + 1);
    if (!is_small) return;
    if (value >= 2) propose_number(self, 3, at, (int64_t)value - 2);
    propose_number(self, 4, at, (int64_t)value + 2);
    if (value < 2 && !is_term) propose_number(self, 2 + 2 * (uint32_t)value, at, -1);
    if (!is_term && !is_factor && (is_first_value || value > 1) && !token_is(at - 2, "for") &&
        !is_array_size(self->code, at))
        propose_large_values(self, token_is(at - 1 - is_negative, "= return") ? 3 : 6,
                             signed_whole);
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

/* The number is `factor` times `base` to the power of `digits`. Each bound gets the least power
 * that reaches it. */
static void raise_exponent(proposer *self, span digits, double factor, double base) {
    enum { LARGEST_EXPONENT = 62 };
    const long present = strtol(digits.start, NULL, 10);
    uint32_t rarity = 0;
    long exponent = 0;
    double value = factor;
    for (size_t i = 0; i < self->bounds.count; i++) {
        const problem_bound *const next = &self->bounds.item[i];
        const double needed = (double)next->value + (next->is_a_count ? 1 : 0);
        for (; value < needed && exponent < LARGEST_EXPONENT; exponent++) value *= base;
        if (exponent > present && value >= needed)
            propose(self, rarity++ / 2, digits, phrase_of("%ld", exponent).text, NULL);
    }
}

/* What people add to be safe, such as the 10 of 2010, stays as it is. */
static uint64_t spare_in(uint64_t value) {
    enum { ROUND = 100, MOST_SPARE = 20 };
    const uint64_t spare = value % ROUND;
    return value > ROUND && spare && spare <= MOST_SPARE ? spare : USUAL_SPARE;
}

static void raise_number(proposer *self, const token *at, uint64_t value, uint32_t rarity) {
    const bool is_size = is_array_size(self->code, at);
    const char *const suffix = at->text.start + strspn(at->text.start, "0123456789");
    uint32_t proposed = 0;
    for (size_t i = 0; i < self->bounds.count; i++) {
        const problem_bound *const next = &self->bounds.item[i];
        const uint64_t raised = next->value + (next->is_a_count ? spare_in(value) : 0);
        if (raised <= value || (is_size && !next->is_a_count)) continue;
        const phrase written =
            phrase_of("%" PRIu64 "%.*s", raised, (int)(end_of(at->text) - suffix), suffix);
        const uint32_t cost = rarity + proposed++ / 2;
        if (value < SMALL) propose(self, cost, at->text, "$1", WITH(span_of(written.text)));
        else propose_everywhere(self, cost, at, written.text);
    }
}

void enlarge_constant(proposer *self, const token *at) {
    if (at->kind != TOKEN_NUMBER || token_is(at + 1, "**")) return;
    const char *const exponent = memchr(at->text.start, 'e', at->text.length);
    uint64_t value;
    self->kind = ENLARGES;
    if (starts_with(at->text, "0x")) {
        propose_everywhere(self, 0, at, "0x3f3f3f3f");
    } else if (exponent) {
        const phrase factor = phrase_from(between(at->text.start, exponent));
        raise_exponent(self, between(exponent + 1, end_of(at->text)), strtod(factor.text, NULL),
                       10);
    } else if (!is_whole_number(at, &value)) {
        return;
    } else if (is_an_exponent(at)) {
        const double before = strtod(at[-2].text.start, NULL);
        if (token_is(at - 1, "<<")) raise_exponent(self, at->text, before, 2);
        else raise_exponent(self, at->text, 1, before);
    } else if (value >= SMALL) {
        raise_number(self, at, value, 0);
    } else if (value >= 2 && token_is(at - 1, "< > <= >= [ = (") && !token_is(at + 1, "*")) {
        raise_number(self, at, value, 2);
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
