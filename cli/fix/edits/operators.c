/* One operator, or one word of the language, for another. */
#include "fix/edits/rules.h"

typedef struct {
    const char *written;
    const char *meant; /* with a space between them, the likeliest first */
} confusion;

// clang-format off
static const confusion of_signs[] = {
    {"<", "<= > != >="}, {"<=", "< >= == >"}, {">", ">= < != <="}, {">=", "> <= == <"},
    {"==", "!= <= >= >"}, {"!=", "== > <"}, {"===", "!== == <="}, {"!==", "=== != >"},
    {"&&", "||"}, {"||", "&&"}, {"and", "or"}, {"or", "and"},
    {"is", "=="}, {"is not", "!= is"}, {"not in", "in"},
    {"+", "- *"}, {"-", "+"}, {"*", "+"}, {"/", "// * %"}, {"//", "* %"}, {"%", "/"}, {"**", "*"},
    {"^", "* +"}, {"<<", "* >>"}, {">>", "<<"}, {"|", "& +"}, {"&", "&& |"},
    {"=", "+="}, {"+=", "= -= *="}, {"-=", "+= ="}, {"*=", "+= ="}, {"^=", "="},
    {"++", "--"}, {"--", "++"}};

static const confusion of_words[] = {
    {"true", "false"}, {"false", "true"}, {"True", "False"}, {"False", "True"}, {"None", "0"},
    {"min", "max"}, {"max", "min sum"}, {"sum", "max min"}, {"MIN", "MAX"}, {"MAX", "MIN"},
    {"fmin", "fmax"}, {"fmax", "fmin"}, {"fminf", "fmin"}, {"any", "all"}, {"all", "any"},
    {"break", "continue"}, {"continue", "break"}, {"return", "continue"},
    {"pop", "popleft shift poll"}, {"popleft", "pop"}, {"shift", "pop"},
    {"append", "appendleft extend"}, {"front", "back"}, {"back", "front"},
    {"first", "second"}, {"second", "first"}, {"keys", "values"},
    {"resize", "assign"}, {"reserve", "resize"}, {"EOF", "0"},
    {"INT_MAX", "LLONG_MAX"}, {"SHRT_MAX", "INT_MAX"},
    {"MAX_VALUE", "MIN_VALUE"}, {"MIN_VALUE", "MAX_VALUE"}};
// clang-format on

static void propose_meanings(proposer *self, uint32_t rarity, span written, const confusion *table,
                             size_t count) {
    for (const confusion *row = table; row < table + count; row++) {
        if (!span_is(written, row->written)) continue;
        span rest = span_of(row->meant);
        for (span meant; take_word(&rest, &meant);) {
            const bool starts_a_comment = span_is(meant, "//") && self->dialect->id != IN_PYTHON;
            if (!starts_a_comment) propose(self, rarity++, written, string_of(self, meant));
        }
    }
}

void change_operator(proposer *self, const node *at) {
    if (at->kind == NODE_BINARY && !is_stream(at)) {
        const span sign = text_from(at->sign, part(at, THE_RIGHT)->first - 1);
        propose_meanings(self, COST_FIRST, sign, of_signs, FW_COUNT(of_signs));
    }
    const bool changes_a_variable = at->kind == NODE_ASSIGNMENT || at->kind == NODE_POSTFIX ||
                                    is_with_sign(at, NODE_PREFIX, "++ --");
    if (changes_a_variable && !is_step_of_a_counter(self->tree, at))
        propose_meanings(self, COST_USUAL, at->sign->text, of_signs, FW_COUNT(of_signs));
}

void change_library_name(proposer *self, const node *at) {
    const bool is_word =
        at->kind == NODE_MEMBER || at->kind == NODE_JUMP ||
        (at->kind == NODE_RETURN && !at->first_part) ||
        (at->kind == NODE_NAME && !is_declared(at) && (!at->variable || at->variable->is_function));
    if (!is_word) return;
    const uint32_t rarity = token_is(at->sign, "return pop append") ? COST_USUAL : COST_FIRST;
    propose_meanings(self, rarity, at->sign->text, of_words, FW_COUNT(of_words));
}

void compare_for_assignment(proposer *self, const node *at) {
    if (is_with_sign(at, NODE_ASSIGNMENT, "=")) propose(self, COST_FIRST, at->sign->text, "==");
}

void assign_for_comparison(proposer *self, const node *at) {
    if (is_with_sign(at, NODE_BINARY, "==") && at->parent->kind == NODE_ACTION)
        propose(self, COST_FIRST, at->sign->text, "=");
}

/* Where the value of `i++` is used: `++i`, `i + 1` or `i`. */
void change_time_of_step(proposer *self, const node *at) {
    const bool is_step = at->kind == NODE_POSTFIX || is_with_sign(at, NODE_PREFIX, "++ --");
    if (!is_step || at->parent->kind == NODE_ACTION || at->role == THE_STEP) return;
    const node *const counter = part(at, THE_OPERAND);
    const char *const sign = string_of(self, at->sign->text);
    const piece name = piece_of(self, counter);
    if (at->kind == NODE_POSTFIX) replace(self, COST_FIRST, at, prefixed(self, sign, name));
    else replace(self, COST_FIRST, at, operand(words(self, "%s%s", name.text, sign)));
    replace(self, COST_COMMON, at, plus(self, counter, token_is(at->sign, "++") ? 1 : -1));
    replace(self, COST_USUAL, at, name);
}

void drop_prefix(proposer *self, const node *at) {
    if (is_with_sign(at, NODE_PREFIX, "! not ~ -"))
        replace(self, COST_FIRST, at, piece_of(self, part(at, THE_OPERAND)));
}

/* A flag of 0 or 1 that stands for the wrong side. */
void take_other_side(proposer *self, const node *at) {
    if (at->kind != NODE_NAME && at->kind != NODE_INDEX) return;
    const bool is_last_subscript =
        at->role == A_SUBSCRIPT && is_kind(part(at->parent, THE_OBJECT), NODE_INDEX);
    const bool is_kept_or_added = at->role == THE_VALUE || at->role == AN_ELEMENT ||
                                  is_with_sign(at->parent, NODE_BINARY, "+");
    if (!is_last_subscript && !is_kept_or_added) return;
    replace(self, is_last_subscript ? COST_FIRST : COST_COMMON, at,
            joined(self, operand("1"), "-", piece_of(self, at)));
}

void pop_other_end(proposer *self, const node *at) {
    if (!is_call_of(at, "pop")) return;
    const piece method = piece_of(self, part(at, THE_OBJECT));
    replace(self, COST_FIRST, at,
            called(self, method.text, operand(part(at, AN_ARGUMENT) ? "" : "0")));
}

/* == compares two boxed numbers as objects. */
void compare_by_equals(proposer *self, const node *at) {
    if (!is_with_sign(at, NODE_BINARY, "== !=") ||
        !has_token(self->tree->root, "Integer Long String"))
        return;
    if (is_kind(part(at, THE_RIGHT), NODE_NUMBER)) return;
    const piece same =
        method_called(self, piece_of(self, part(at, THE_LEFT)),
                      called(self, "equals", piece_of(self, part(at, THE_RIGHT))).text);
    replace(self, COST_FIRST, at, token_is(at->sign, "==") ? same : prefixed(self, "!", same));
}

/* A copy takes time, and a change to it is lost. */
void take_by_reference(proposer *self, const node *at) {
    if (at->kind != NODE_DECLARATOR || !token_is(at->first - 1, "auto > >>")) return;
    const bool is_a_copy =
        at->role == A_PARAMETER || part(at, THE_VALUE) || at->parent->role == THE_TARGET;
    if (is_a_copy) propose(self, COST_FIRST, extent_of(at), words(self, "&%s", text_of(self, at)));
}
