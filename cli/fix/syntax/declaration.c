/* Types, declarations and parameters. A type has no node, but the sizes in it have. */
#include "fix/syntax/parser.h"

#define NEVER_IN_A_TYPE                                                                            \
    "return else new delete throw goto case do sizeof not and or instanceof assert operator"

static bool is_word_of_a_type(const parser *self, const token *at) {
    return at < self->end && at->kind == TOKEN_NAME && !token_is(at, NEVER_IN_A_TYPE);
}

const token *past_type_arguments(const parser *self, const token *at) {
    enum { LONGEST = 60 }; /* tokens */
    if (!self->grammar->has_types || !token_is(at, "<")) return NULL;
    size_t open = 0;
    for (const token *next = at; next < self->end && next < at + LONGEST; next = past(self, next)) {
        if (token_is(next, "> >> >>>")) {
            if (next->text.length >= open) return next->text.length == open ? next + 1 : NULL;
            open -= next->text.length;
        } else if (token_is(next, "<")) {
            open++;
        } else if (next->kind == TOKEN_SIGN && !token_is(next, ", :: . * & ? [ ( + - <<")) {
            return NULL;
        }
    }
    return NULL;
}

/* Past one word, with its type arguments and any stars and empty brackets after it. */
static const token *past_word_of_type(const parser *self, const token *at) {
    const token *const after_arguments = past_type_arguments(self, at + 1);
    at = after_arguments ? after_arguments : at + 1;
    while (at < self->end) {
        const bool is_qualified = token_is(at, ":: .") && is_word_of_a_type(self, at + 1);
        if (token_is(at, "[") && token_is(at + 1, "]")) at = past(self, at);
        else if (is_qualified || token_is(at, "* ** & && ...")) at++;
        else break;
    }
    return at;
}

const token *past_type(const parser *self, const token *at) {
    if (!is_word_of_a_type(self, at)) return NULL;
    while (is_word_of_a_type(self, at)) at = past_word_of_type(self, at);
    return at;
}

/* Where the first declarator of `type name...` starts; or NULL if that is not what follows. */
static const token *first_declarator(const parser *self) {
    const token *at = self->at;
    if (!self->grammar->has_types) return sees(self, "let const var") ? at + 1 : NULL;
    const token *name = NULL;
    for (; is_word_of_a_type(self, at); at = past_word_of_type(self, at)) name = at;
    if (!name) return NULL;
    if (token_is(name, "auto") && token_is(at, "[")) return at;
    if (name == self->at || token_is(name - 1, ":: .")) return NULL;
    return at >= self->end || token_is(at, "= , ; [ ( { :") ? name : NULL;
}

static node *parse_declared_name(parser *self) {
    if (is_done(self)) return NULL;
    if (self->at->kind == TOKEN_NAME) {
        parser word = up_to(self, self->at + 1);
        return parse_name(&word);
    }
    if (!sees(self, "[ {")) return NULL;
    node *const pattern = begin(self, NODE_LIST);
    parser inner = inside_brackets(self);
    parse_elements(&inner, pattern, AN_ELEMENT);
    return finish(self, pattern);
}

static node *parse_declarator(parser *self) {
    while (takes(self, "* ** & ...")) continue;
    if (is_done(self) || (self->at->kind != TOKEN_NAME && !sees(self, "[ {"))) return NULL;
    node *const made = begin(self, NODE_DECLARATOR);
    attach(made, THE_TARGET, parse_declared_name(self));
    while (self->grammar->has_types && sees(self, "[ ( {")) {
        const node_role role = sees(self, "[") ? A_SIZE : AN_ARGUMENT;
        parser inner = inside_brackets(self);
        parse_elements(&inner, made, role);
    }
    if (takes(self, "=")) attach(made, THE_VALUE, parse_expression(self, BINDS_AS_ASSIGNMENT));
    return finish(self, made);
}

void parse_declarators(parser *self, node *declaration) {
    do {
        attach(declaration, AN_ELEMENT, parse_declarator(self));
    } while (takes(self, ","));
}

void parse_sizes_in_type(parser *type, node *whole) {
    bool has_sizes = false;
    while (!is_done(type)) {
        has_sizes |= sees(type, "array bitset");
        const bool follows_comma = has_sizes && sees(type, ",");
        const bool starts_bitset = sees(type, "<") && token_is(type->at - 1, "bitset");
        type->at++;
        if (!follows_comma && !starts_bitset) continue;
        const token *end = type->at;
        while (end < type->end && !token_is(end, "< , > >> >>>")) end = past(type, end);
        parser size = up_to(type, end);
        attach(whole, A_SIZE, parse_expression(&size, BINDS_AS_SHIFT));
    }
}

node *parse_declaration(parser *self) {
    const token *const first = first_declarator(self);
    if (!first) return NULL;
    node *const made = begin(self, NODE_DECLARATION);
    parser type = up_to(self, first);
    parse_declarators(self, made);
    parse_sizes_in_type(&type, made);
    return finish(self, made);
}

void parse_parameters(parser *self, node *function) {
    while (!is_done(self)) {
        const token *const after_type = self->grammar->has_types ? first_declarator(self) : NULL;
        if (after_type) self->at = after_type;
        if (!sees(self, "void")) attach(function, A_PARAMETER, parse_declarator(self));
        while (!is_done(self) && !takes(self, ",")) self->at = past(self, self->at);
    }
}
