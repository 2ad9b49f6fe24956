/* Wider types, and conversions. */
#include "fix/edits/flow.h"
#include "fix/edits/rules.h"

typedef struct {
    uint32_t dialects;
    const char *narrow, *wide;
    const char *narrow_io, *wide_io; /* what reads or prints it must change too; or NULL */
} widening;

#define LIKE_C (IN_C | IN_CPP)

// clang-format off
static const widening widenings[] = {
    {LIKE_C, "char", "int", NULL, NULL},
    {LIKE_C, "short", "int", "%hd", "%d"},
    {LIKE_C, "int", "long long", "%d", "%lld"},
    {LIKE_C, "unsigned", "long long", "%u", "%lld"},
    {LIKE_C, "float", "double", NULL, NULL},
    {LIKE_C, "float", "long long", "%.0f", "%lld"},
    {LIKE_C, "double", "long long", "%.0f", "%lld"},
    {LIKE_C, "int8_t", "int32_t", NULL, NULL},
    {LIKE_C, "uint8_t", "uint32_t", NULL, NULL},
    {LIKE_C, "int16_t", "int32_t", "%hd", "%d"},
    {LIKE_C, "uint16_t", "uint32_t", "%hu", "%u"},
    {LIKE_C, "int32_t", "int64_t", NULL, NULL},
    {IN_JAVA, "byte", "int", "nextByte", "nextInt"},
    {IN_JAVA, "char", "int", NULL, NULL},
    {IN_JAVA, "short", "int", "nextShort", "nextInt"},
    {IN_JAVA, "int", "long", NULL, NULL},
    {IN_JAVA, "float", "double", NULL, NULL},
    {IN_JAVA, "float", "long", NULL, NULL},
    {IN_JAVA, "double", "long", NULL, NULL},
    {IN_JAVA, "Integer", "int", NULL, NULL},
    {IN_JAVASCRIPT, "Int8Array", "Int32Array", NULL, NULL},
    {IN_JAVASCRIPT, "Uint8Array", "Int32Array", NULL, NULL},
    {IN_JAVASCRIPT, "Int16Array", "Int32Array", NULL, NULL},
    {IN_JAVASCRIPT, "Uint16Array", "Int32Array", NULL, NULL},
    {IN_JAVASCRIPT, "Int32Array", "Float64Array", NULL, NULL},
    {IN_JAVASCRIPT, "Float32Array", "Float64Array", NULL, NULL},
    {IN_PYTHON, "float", "int", NULL, NULL},
    {IN_PYTHON, "'b'", "'q'", NULL, NULL},
    {IN_PYTHON, "'B'", "'q'", NULL, NULL},
    {IN_PYTHON, "'h'", "'q'", NULL, NULL},
    {IN_PYTHON, "'H'", "'q'", NULL, NULL},
    {IN_PYTHON, "'f'", "'q'", NULL, NULL}};
// clang-format on

/* With any `unsigned` before it. */
static change widened(const token *word, const widening *way) {
    const token *const first = token_is(word - 1, "unsigned signed") ? word - 1 : word;
    return change_of(text_from(first, word), way->wide);
}

static bool is_narrow(const token *word, const widening *way) {
    return span_is(word->text, way->narrow) && !token_is(word + 1, ". main") &&
           !token_is(word - 1, "long short");
}

/* ---- All that a value passes through ---- */

typedef struct {
    change *item;
    size_t count;
} change_list;

static bool have_one_in_common(const string_list *one, const string_list *other) {
    for (size_t i = 0; i < one->count; i++)
        if (strings_hold(other, one->item[i])) return true;
    return false;
}

static bool types_one_of(const syntax_tree *tree, const token *word, const string_list *names) {
    string_list typed = names_typed_by(tree, word);
    const bool does = have_one_in_common(&typed, names);
    strings_release(&typed);
    return does;
}

/* To widen the a of `short a, b` widens b too. */
static void add_declared_together(const syntax_tree *tree, const token *word, string_list *names) {
    string_list typed = names_typed_by(tree, word);
    const bool is_widened = have_one_in_common(&typed, names);
    for (size_t i = 0; is_widened && i < typed.count; i++)
        if (!strings_hold(names, typed.item[i])) strings_add(names, "%s", typed.item[i]);
    strings_release(&typed);
}

static string_list names_to_widen(const syntax_tree *tree, const token *start, const widening *way,
                                  bool takes_givers) {
    string_list names = names_typed_by(tree, start);
    for (size_t before = 0; before < names.count;) {
        before = names.count;
        follow_values(tree, &names, takes_givers);
        for (const token *word = tree->tokens.item; word->kind; word++)
            if (is_narrow(word, way)) add_declared_together(tree, word, &names);
    }
    return names;
}

static bool has_value_of_one(const node *value, const string_list *names) {
    for (const node *at = value; at; at = next_within(at, value))
        if (at->role != A_SUBSCRIPT && is_named_among(at, names)) return true;
    return false;
}

/* Of printf and scanf, for those of their arguments that are now wide. */
static void add_conversions(change_list *changes, const node *format, const widening *way,
                            const string_list *names) {
    span rest = extent_of(format);
    for (const node *argument = format->next; argument; argument = argument->next) {
        const char *const conversion = find_in(rest, "%");
        if (!conversion) return;
        if (starts_with(between(conversion, end_of(rest)), way->narrow_io) &&
            has_value_of_one(argument, names))
            APPEND(
                changes->item, changes->count,
                change_of(between(conversion, conversion + strlen(way->narrow_io)), way->wide_io));
        rest = between(conversion + 1, end_of(rest));
    }
}

static int by_place(const void *first, const void *second) {
    const change *const one = first;
    const change *const other = second;
    return one->replaced.start < other->replaced.start ? -1 : 1;
}

static void widen_names(proposer *self, uint32_t rarity, const widening *way,
                        const string_list *names) {
    const syntax_tree *const tree = self->tree;
    change_list changes = {.count = 0};
    for (const token *word = tree->tokens.item; word->kind; word++) {
        if (is_narrow(word, way) && types_one_of(tree, word, names))
            APPEND(changes.item, changes.count, widened(word, way));
        if (way->narrow_io && span_is(word->text, way->narrow_io) &&
            types_one_of(tree, word, names))
            APPEND(changes.item, changes.count, change_of(word->text, way->wide_io));
    }
    for (const node *at = tree->root; at && way->narrow_io; at = next_within(at, tree->root))
        if (at->kind == NODE_STRING && is_call_of(at->parent, "printf scanf"))
            add_conversions(&changes, at, way, names);
    if (changes.count) {
        qsort(changes.item, changes.count, sizeof *changes.item, by_place);
        propose_changes(self, rarity, changes.item, changes.count);
    }
    free(changes.item);
}

/* In this one place, in its whole statement, wherever its values go, and also where they come from.
 */
static void widen_from(proposer *self, const node *statement, const token *at,
                       const widening *way) {
    enum { MOST_TOKENS_FOLLOWED = 5000 }; /* the work grows as the square of the source */
    const uint32_t rarity = token_is(at, "int") ? COST_LESS_USUAL : COST_FIRST;
    propose(self, rarity, widened(at, way).replaced, way->wide);
    if (!part(statement, THE_BODY))
        propose(self, rarity, extent_of(statement),
                with_word_changed(self, statement, statement, at->text, span_of(way->wide), false));
    if (self->tree->tokens.count > MOST_TOKENS_FOLLOWED) return;
    string_list receivers = names_to_widen(self->tree, at, way, false);
    string_list with_givers = names_to_widen(self->tree, at, way, true);
    widen_names(self, rarity + COST_COMMON, way, &receivers);
    widen_names(self, rarity + COST_USUAL, way, &with_givers);
    strings_release(&receivers);
    strings_release(&with_givers);
}

void widen_type(proposer *self, const node *at) {
    const node *const body = part(at, THE_BODY);
    const token *const end = body ? body->first : at->last + 1;
    for (const token *word = at->first; word < end; word++) {
        for (const widening *way = widenings; way < widenings + FW_COUNT(widenings); way++)
            if (way->dialects & self->dialect->id && is_narrow(word, way))
                widen_from(self, at, word, way);
    }
}

/* A const can't be assigned to, and a var is shared by all the laps of a loop. */
void declare_with_let(proposer *self, const node *at) {
    if (at->kind == NODE_DECLARATION && token_is(at->first, "const var"))
        propose(self, COST_FIRST, at->first->text, "let");
}

void convert_value(proposer *self, const node *at) {
    const piece value = piece_of(self, at);
    const bool may_overflow = at->role == THE_LEFT && is_with_sign(at->parent, NODE_BINARY, "* <<");
    const bool may_be_fraction =
        is_printed(at) || is_with_sign(without_brackets(at), NODE_BINARY, "/");
    const bool may_be_text =
        is_result(at) && (at->kind == NODE_INDEX || has_token(at, READING_WORDS));
    switch (self->dialect->id) {
    case IN_PYTHON:
        if (may_be_fraction || may_be_text)
            replace(self, COST_FIRST, at, called(self, "int", value));
        break;
    case IN_JAVASCRIPT:
        if (may_be_fraction) replace(self, COST_FIRST, at, called(self, "Math.floor", value));
        if (is_printed(at)) replace(self, COST_FIRST, at, called(self, "String", value));
        if (may_be_text) replace(self, COST_FIRST, at, called(self, "Number", value));
        break;
    default:
        if (may_overflow || may_be_fraction)
            replace(
                self, COST_FIRST, at,
                prefixed(self, self->dialect->id == IN_JAVA ? "(long) " : "(long long)", value));
    }
}

void drop_conversion(proposer *self, const node *at) {
    const node *const argument = part(at, AN_ARGUMENT);
    if (is_call_of(at, "abs reversed sorted float") && argument)
        replace(self, COST_FIRST, at, piece_of(self, argument));
    if (is_call_of(at, "reverse") && !argument && at->parent->kind != NODE_ACTION)
        replace(self, COST_FIRST, at, piece_of(self, start_of_chain(at)));
    if (at->kind == NODE_CAST && !has_token(at, "nval malloc calloc"))
        replace(self, COST_USUAL, at, piece_of(self, part(at, THE_OPERAND)));
}
