/* Wider types, and conversions. */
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
    {IN_JAVASCRIPT, "const", "let", NULL, NULL},
    {IN_JAVASCRIPT, "var", "let", NULL, NULL},
    {IN_PYTHON, "float", "int", NULL, NULL},
    {IN_PYTHON, "'b'", "'q'", NULL, NULL},
    {IN_PYTHON, "'B'", "'q'", NULL, NULL},
    {IN_PYTHON, "'h'", "'q'", NULL, NULL},
    {IN_PYTHON, "'H'", "'q'", NULL, NULL},
    {IN_PYTHON, "'f'", "'q'", NULL, NULL}};
// clang-format on

/* Within strings and names alike. */
static const char *with_text_changed(proposer *self, const char *source, const char *old,
                                     const char *new) {
    text changed;
    FILE *const out = text_open(&changed);
    for (const char *found; (found = strstr(source, old)) != NULL; source = found + strlen(old))
        fprintf(out, "%.*s%s", (int)(found - source), source, new);
    fputs(source, out);
    return words_written(self, out, &changed);
}

static bool is_first_of_its_spelling(const proposer *self, const token *at) {
    const token *first = self->tree->tokens.item;
    while (!same_span(first->text, at->text)) first++;
    return first == at;
}

/* In this one place, in its whole statement, and in the whole source. */
static void widen_from(proposer *self, const node *statement, const token *at,
                       const widening *way) {
    const node *const root = self->tree->root;
    const span wide = span_of(way->wide);
    const uint32_t rarity = token_is(at, "int const var") ? COST_LESS_USUAL : COST_FIRST;
    const token *const first = token_is(at - 1, "unsigned signed") ? at - 1 : at;
    if (!token_is(at + 1, "main")) propose(self, rarity, text_from(first, at), way->wide);
    if (!part(statement, THE_BODY))
        propose(self, rarity, extent_of(statement),
                with_word_changed(self, statement, statement, at->text, wide, false));
    if (!is_first_of_its_spelling(self, at)) return;
    const char *const everywhere = with_word_changed(self, root, root, at->text, wide, false);
    propose(self, rarity + COST_COMMON, extent_of(root), everywhere);
    if (way->narrow_io)
        propose(self, rarity + COST_COMMON, extent_of(root),
                with_text_changed(self, everywhere, way->narrow_io, way->wide_io));
}

void widen_type(proposer *self, const node *at) {
    const node *const body = part(at, THE_BODY);
    const token *const end = body ? body->first : at->last + 1;
    for (const token *word = at->first; word < end; word++) {
        if (token_is(word + 1, ".") || token_is(word - 1, "long")) continue;
        for (const widening *way = widenings; way < widenings + FW_COUNT(widenings); way++)
            if (way->dialects & self->dialect->id && span_is(word->text, way->narrow))
                widen_from(self, at, word, way);
    }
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
