/* What the files of the parser share. Each parse_ function takes at least one token, unless it
 * returns NULL. */
#pragma once

#include "fix/syntax/tree.h"

#define ASSIGNMENTS "= += -= *= /= //= %= |= &= ^= <<= >>= :="

enum { DEEPEST_NESTING = 150 }; /* what lies deeper is one unknown node */

/* Reads the tokens from `at` up to `end`. */
typedef struct {
    syntax_tree *tree;
    const grammar *grammar;
    const token *at, *end;
    uint32_t depth;
    bool is_in_function;
} parser;

static inline bool is_done(const parser *self) { return self->at >= self->end; }

/* Whether the next token is one of the words. `takes` also moves past it. */
bool sees(const parser *self, const char *words);
bool takes(parser *self, const char *words);

/* The token after this one, or after its closing bracket. */
const token *past(const parser *self, const token *at);

/* At an opening bracket: a parser for what it holds. `self` moves past the closing one. */
parser inside_brackets(parser *self);

/* A parser for the tokens before `end`, past which `self` moves. */
parser up_to(parser *self, const token *end);

/* The first token of the next line, where brackets and backslashes join lines. */
const token *end_of_line(const parser *self);

/* A node that starts at the next token; or that starts with an earlier node as its part. */
node *begin(parser *self, node_kind kind);
node *begin_with(parser *self, node_kind kind, node_role role, node *first_part);

/* Does nothing with a NULL part. */
void attach(node *whole, node_role role, node *added);

/* Ends the node at the last token taken. If it lacks a part, it becomes one of unknown kind. */
node *finish(const parser *self, node *made);

/* All that is left, unread. */
node *parse_rest(parser *self, node_kind kind);

/* ---- expression.c ---- */

/* With no operator that binds more loosely than `loosest`. */
node *parse_expression(parser *self, precedence loosest);

/* One expression, or a list of them with commas between. */
node *parse_list(parser *self, precedence loosest);

/* All that is left, as parts of `whole`. */
void parse_elements(parser *self, node *whole, node_role role);

node *parse_name(parser *self);

/* ---- declaration.c ---- */

/* The token after the type or the type arguments that start there; or NULL if none do. */
const token *past_type(const parser *self, const token *at);
const token *past_type_arguments(const parser *self, const token *at);

/* All that is left is a type. The 500 of array<int, 500> becomes a part of `whole`. */
void parse_sizes_in_type(parser *type, node *whole);

/* NULL if none starts here. It takes no semicolon. */
node *parse_declaration(parser *self);

/* What follows a type: `a, b[9] = {0}`. */
void parse_declarators(parser *self, node *declaration);

/* All that is left, as parameters of the function. */
void parse_parameters(parser *self, node *function);

/* ---- braces.c, indentation.c, variables.c ---- */

/* All that is left, as statements of the block. */
void parse_braced_statements(parser *self, node *block);
void parse_indented_statements(parser *self, node *block);

/* At a brace. */
node *parse_braces(parser *self, bool is_in_function);

void find_variables(syntax_tree *self);
