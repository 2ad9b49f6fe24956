/* A piece of a source: an expression or a statement, with its parts.
 *
 * What can't be understood becomes NODE_UNKNOWN, so a node of any other kind has
 * the parts that are listed here, except for those in brackets. */
#pragma once

#include "fix/syntax/grammar.h"

typedef enum {
    NODE_NAME, /* its sign is the last word, as `max` is of std::max */
    NODE_NUMBER,
    NODE_STRING,     /* [AN_ELEMENT...], the values that stand in it */
    NODE_GROUP,      /* THE_OPERAND in round brackets */
    NODE_LIST,       /* [AN_ELEMENT...], in any brackets or in none */
    NODE_PREFIX,     /* THE_OPERAND */
    NODE_POSTFIX,    /* THE_OPERAND */
    NODE_CAST,       /* THE_OPERAND */
    NODE_BINARY,     /* THE_LEFT, THE_RIGHT */
    NODE_ASSIGNMENT, /* THE_TARGET, THE_VALUE */
    NODE_CHOICE,     /* THE_CONDITION, THE_LEFT if it holds, THE_RIGHT if not */
    NODE_CALL,       /* THE_OBJECT, [AN_ARGUMENT...] */
    NODE_INDEX,      /* THE_OBJECT, [A_SUBSCRIPT...] */
    NODE_MEMBER,     /* THE_OBJECT; its sign is the member's name */
    NODE_DECLARATOR, /* THE_TARGET, [A_SIZE...], [THE_VALUE or AN_ARGUMENT...] */
    NODE_UNKNOWN,

    NODE_BLOCK,       /* [A_STATEMENT...] */
    NODE_ACTION,      /* THE_VALUE, which is worked out for its effect */
    NODE_DECLARATION, /* [AN_ELEMENT...], each a declarator; then [A_SIZE...] of its type */
    NODE_IF,          /* THE_CONDITION, THE_BODY, [THE_ALTERNATIVE] */
    NODE_WHILE,       /* THE_CONDITION, THE_BODY; a `do` loop too */
    NODE_FOR,         /* [THE_START], [THE_CONDITION], [THE_STEP], THE_BODY */
    NODE_FOR_EACH,    /* THE_TARGET, THE_RANGE, [THE_BODY]; a comprehension's has no body */
    NODE_RETURN,      /* [THE_VALUE] */
    NODE_JUMP,        /* break or continue */
    NODE_FUNCTION, /* [THE_TARGET], [A_PARAMETER...], [AN_ELEMENT...] for its members, THE_BODY or
                      THE_VALUE; a lambda too */
    NODE_CLASS,    /* THE_BODY */
    NODE_MACRO,    /* THE_TARGET, [A_PARAMETER...], [THE_VALUE or THE_BODY] */
    NODE_IMPORT,   /* or any other line for the preprocessor; it has no parts */
    NODE_OTHER_STATEMENT
} node_kind;

/* What a node is to its parent. */
typedef enum {
    A_STATEMENT,
    AN_ELEMENT,
    AN_ARGUMENT,
    A_PARAMETER,
    A_SUBSCRIPT,
    A_SIZE,
    THE_OPERAND,
    THE_LEFT,
    THE_RIGHT,
    THE_OBJECT,
    THE_TARGET,
    THE_VALUE,
    THE_CONDITION,
    THE_BODY,
    THE_ALTERNATIVE,
    THE_START,
    THE_STEP,
    THE_RANGE
} node_role;

typedef struct node {
    node_kind kind;
    node_role role;
    precedence binds;
    const token *first, *last;
    const token *sign; /* its operator or its name; otherwise its first token */
    struct node *parent, *first_part, *last_part;
    struct node *previous, *next; /* among its parent's parts */
    struct variable *variable;    /* that a name stands for; NULL for a library's names */
} node;

static inline span text_from(const token *first, const token *last) {
    return between(first->text.start, end_of(last->text));
}

static inline span extent_of(const node *whole) { return text_from(whole->first, whole->last); }

/* These take NULL for a node, and then give false or NULL. `signs` have a space between them. */

static inline bool is_kind(const node *at, node_kind kind) { return at && at->kind == kind; }

bool is_with_sign(const node *at, node_kind kind, const char *signs);

/* The first part with that role, or NULL. */
const node *part(const node *whole, node_role role);

/* Whether it calls a function or a method with one of these names. */
bool is_call_of(const node *at, const char *names);

/* The nearest node of that kind above it, or NULL. */
const node *enclosing(const node *at, node_kind kind);

const node *without_brackets(const node *at);

size_t count_parts(const node *whole, node_role role);

/* Each node within `top`, itself first, in the order of the source. NULL after the last. */
const node *next_within(const node *at, const node *top);

bool contains(const node *outer, const node *inner);
bool has_token(const node *within, const char *words);

/* Whether it stands in a block, or is the body of another statement. */
bool is_statement(const node *at);

/* The nearest statement, which may be the node itself. */
const node *statement_of(const node *at);

bool is_loop(const node *at);

/* Whether the statement has one of the words outside its body. */
bool head_has_token(const node *statement, const char *words);

/* The last of the indexes, members and calls that start with this node: a[i].b for a. */
const node *end_of_chain(const node *at);

/* The reverse: a for a[i].b. */
const node *start_of_chain(const node *at);
