/* Constants, sizes and limits. */
#include <inttypes.h>

#include "fix/edits/rules.h"

enum { SMALL = 10 };      /* below it, a number is seldom a size */
enum { USUAL_SPARE = 5 }; /* places that people add to a size */

/* As in 10**4 and 1 << 10. */
static bool is_in_a_power(const node *at) {
    return is_with_sign(at->parent, NODE_BINARY, "** <<") &&
           is_kind(part(at->parent, THE_LEFT), NODE_NUMBER) &&
           is_kind(part(at->parent, THE_RIGHT), NODE_NUMBER);
}

/* `+ 0` and `* 1` are left to the rule that drops a term. */
static bool has_no_effect(const node *at, int64_t value) {
    if (is_with_sign(at->parent, NODE_BINARY, "+ -")) return value <= 0;
    return is_with_sign(at->parent, NODE_BINARY, "* / //") && value <= 1;
}

static void propose_number(proposer *self, uint32_t rarity, const node *at, int64_t value) {
    if (has_no_effect(at, value)) return;
    if (value < 0 && (value < -1 || at->role == A_SIZE)) return;
    replace(self, rarity, at, number_piece(self, value));
}

void change_small_number(proposer *self, const node *at) {
    int64_t value;
    if (!number_in(at, &value) || value > INT32_MAX || is_in_a_power(at)) return;
    if (value >= SMALL) {
        /* An array that is one larger may pass, and still be short. */
        const bool is_size = is_a_size(self->tree, at);
        if (!is_size) propose_number(self, COST_LESS_USUAL, at, value - 1);
        if (!is_size || value + 1 >= self->problem->statement_size)
            propose_number(self, COST_LESS_USUAL, at, value + 1);
        return;
    }
    propose_number(self, value ? COST_FIRST : COST_USUAL, at, value - 1);
    propose_number(self, value > 0 ? COST_COMMON : COST_FIRST, at, value + 1);
    propose_number(self, COST_LESS_USUAL, at, value - 2);
    if (value) propose_number(self, COST_RARE, at, value + 2);
}

/* A best-so-far that starts at 0 where an infinity was meant, or the reverse. */
void change_first_value(proposer *self, const node *at) {
    const bool is_constant = at->kind == NODE_NUMBER || is_kind(part(at, THE_OPERAND), NODE_NUMBER);
    const bool is_first_value =
        at->role == THE_VALUE || at->role == AN_ELEMENT || at->parent->kind == NODE_CHOICE;
    if (!is_constant || !is_first_value || statement_of(at)->kind == NODE_FOR ||
        is_a_size(self->tree, at))
        return;
    replace(self, COST_FIRST, at, operand("0"));
    uint32_t rarity = at->role == THE_VALUE ? COST_COMMON : COST_LESS_USUAL;
    for (const problem_bound *bound = self->bounds.item;
         bound < self->bounds.item + self->bounds.count; bound++)
        if (!bound->is_a_count)
            replace(self, rarity++, at, operand(words(self, "%" PRIu64, bound->value)));
}

/* ---- Raising a number to a bound of the problem ---- */

/* Everywhere first: a size is often written out for each array. */
static void propose_everywhere(proposer *self, uint32_t rarity, const node *at,
                               const char *larger) {
    const node *const root = self->tree->root;
    const token *first = root->first;
    while (!same_span(first->text, at->sign->text)) first++;
    propose(self, rarity + COST_USUAL, extent_of(at), larger);
    if (first == at->sign)
        propose(self, rarity, extent_of(root),
                with_word_changed(self, root, root, at->sign->text, span_of(larger), false));
}

/* The number is `factor` times `base` to the power of `digits`. Each bound gets the least power
 * that reaches it. */
static void raise_exponent(proposer *self, span digits, double factor, double base) {
    enum { LARGEST_EXPONENT = 62 };
    const int64_t present = strtol(digits.start, NULL, 10);
    uint32_t proposed = 0;
    int64_t exponent = 0;
    double value = factor;
    for (const problem_bound *bound = self->bounds.item;
         bound < self->bounds.item + self->bounds.count; bound++) {
        const double needed = (double)bound->value + (bound->is_a_count ? 1 : 0);
        for (; value < needed && exponent < LARGEST_EXPONENT; exponent++) value *= base;
        if (exponent > present && value >= needed)
            propose(self, proposed++ / 2, digits, number_piece(self, exponent).text);
    }
}

/* What people add to be safe, such as the 10 of 2010, stays as it is. */
static uint64_t spare_in(uint64_t value) {
    enum { ROUND = 100, MOST_SPARE = 20 };
    const uint64_t spare = value % ROUND;
    return value > ROUND && spare && spare <= MOST_SPARE ? spare : USUAL_SPARE;
}

static void raise_number(proposer *self, const node *at, uint64_t value) {
    const bool is_size = is_a_size(self->tree, at);
    const span written = extent_of(at);
    const span suffix =
        between(written.start + strspn(written.start, "0123456789"), end_of(written));
    uint32_t proposed = 0;
    for (const problem_bound *bound = self->bounds.item;
         bound < self->bounds.item + self->bounds.count; bound++) {
        const uint64_t raised = bound->value + (bound->is_a_count ? spare_in(value) : 0);
        if (raised <= value || (is_size && !bound->is_a_count)) continue;
        const char *const larger = words(self, "%" PRIu64 "%s", raised, string_of(self, suffix));
        if (value < SMALL) propose(self, COST_USUAL + proposed / 2, written, larger);
        else propose_everywhere(self, proposed / 2, at, larger);
        proposed++;
    }
}

void enlarge_number(proposer *self, const node *at) {
    if (at->kind != NODE_NUMBER) return;
    const span written = extent_of(at);
    const char *const exponent = memchr(written.start, 'e', written.length);
    int64_t value;
    if (starts_with(written, "0x")) {
        propose_everywhere(self, COST_FIRST, at, "0x3f3f3f3f");
    } else if (exponent) {
        const double factor = strtod(string_of(self, between(written.start, exponent)), NULL);
        raise_exponent(self, between(exponent + 1, end_of(written)), factor, 10);
    } else if (is_in_a_power(at)) {
        const double before = strtod(at->parent->first->text.start, NULL);
        if (at->role == THE_LEFT) return;
        if (token_is(at->parent->sign, "<<")) raise_exponent(self, written, before, 2);
        else raise_exponent(self, written, 1, before);
    } else if (number_in(at, &value)) {
        const bool may_be_a_limit =
            is_comparison(at->parent) || at->role == THE_VALUE || is_a_size(self->tree, at);
        if (value >= SMALL || (value >= 2 && may_be_a_limit))
            raise_number(self, at, (uint64_t)value);
    }
}

/* After the imports. */
void allow_deep_recursion(proposer *self, const node *at) {
    const bool is_first = !owner_of(at) && (!at->previous || at->previous->kind == NODE_IMPORT);
    if (!is_first || has_token(self->tree->root, "setrecursionlimit")) return;
    const char *const allow = "sys.setrecursionlimit(10**6)";
    const bool has_sys =
        find_in(between(self->tree->text.start, at->first->text.start), "import sys");
    insert(self, COST_FIRST, at, BEFORE,
           has_sys ? allow : words(self, "import sys%s%s", line_end_of(self), allow));
}
