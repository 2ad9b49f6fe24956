/* A source as statements, expressions and variables: as much of its shape as an edit needs.
 *
 * Any text gives a tree. A wrong reading does no harm, since the compiler or the tests throw out
 * the edits that it leads to. */
#pragma once

#include "fix/syntax/node.h"

/* Or a function, or a macro. */
typedef struct variable {
    const node *name;  /* where it is declared, or first given a value */
    const node *scope; /* in which it can be seen */
    /* All the variables of one spelling form a list. */
    const struct variable *first_namesake, *next_namesake;
    uint32_t mentions;
    uint32_t dimensions; /* 0 for a number; 2 for a where there is a[i][k] or a[i].size() */
    bool is_function;
    bool is_indexed, is_a_subscript; /* somewhere */
    bool is_written_again;           /* after its first value */
} variable;

typedef struct {
    span text;
    const grammar *grammar;
    token_list tokens;
    const node *root; /* a block */
    node **nodes;     /* in no order */
    size_t node_count;
    node **name_at; /* by token: the name that it is the sign of, or NULL */
    variable **variables;
    size_t variable_count;
} syntax_tree;

/* The tree points into `source`. */
syntax_tree parse(span source, const grammar *rules);
void tree_release(syntax_tree *self);

/* The variable that is spelt as this one and can be seen from that place; or NULL. */
const variable *namesake_at(const syntax_tree *self, const variable *spelt_as, const node *place);

/* Whether the name is being declared, or is a parameter. */
bool is_declared(const node *name);

/* Whether it is assigned to, read into, counted up or down, or has its address taken. */
bool is_written(const node *at);

/* How many indexes and members lead to it: 2 for a[i].size(). */
uint32_t dimensions_used(const node *chain);

/* The blanks before the token, if it starts its line; else a span whose start is NULL. */
span indent_of(const syntax_tree *self, const token *at);
