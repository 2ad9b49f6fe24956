#include "fix/syntax/node.h"

bool is_with_sign(const node *at, node_kind kind, const char *signs) {
    return is_kind(at, kind) && token_is(at->sign, signs);
}

const node *part(const node *whole, node_role role) {
    const node *at = whole ? whole->first_part : NULL;
    while (at && at->role != role) at = at->next;
    return at;
}

bool is_call_of(const node *at, const char *names) {
    if (!is_kind(at, NODE_CALL)) return false;
    const node *const called = part(at, THE_OBJECT);
    return is_with_sign(called, NODE_NAME, names) || is_with_sign(called, NODE_MEMBER, names);
}

const node *enclosing(const node *at, node_kind kind) {
    const node *above = at ? at->parent : NULL;
    while (above && above->kind != kind) above = above->parent;
    return above;
}

const node *without_brackets(const node *at) {
    while (is_kind(at, NODE_GROUP)) at = part(at, THE_OPERAND);
    return at;
}

size_t count_parts(const node *whole, node_role role) {
    size_t count = 0;
    for (const node *at = whole->first_part; at; at = at->next) count += at->role == role;
    return count;
}

const node *next_within(const node *at, const node *top) {
    if (at->first_part) return at->first_part;
    while (at != top && !at->next) at = at->parent;
    return at == top ? NULL : at->next;
}

bool contains(const node *outer, const node *inner) {
    return outer->first <= inner->first && inner->last <= outer->last;
}

static bool any_token_is(const token *first, const token *last, const char *words) {
    for (const token *at = first; at <= last; at++)
        if (token_is(at, words)) return true;
    return false;
}

bool has_token(const node *within, const char *words) {
    return any_token_is(within->first, within->last, words);
}

bool is_statement(const node *at) {
    return !at->parent || at->role == A_STATEMENT || at->role == THE_BODY ||
           at->role == THE_ALTERNATIVE;
}

const node *statement_of(const node *at) {
    while (!is_statement(at)) at = at->parent;
    return at;
}

bool is_loop(const node *at) {
    return is_kind(at, NODE_WHILE) || is_kind(at, NODE_FOR) || is_kind(at, NODE_FOR_EACH);
}

bool head_has_token(const node *statement, const char *words) {
    if (statement->kind == NODE_BLOCK) return false;
    for (const node *at = statement; at; at = next_within(at, statement))
        if (at != statement && at->role == THE_BODY)
            return any_token_is(statement->first, at->first - 1, words);
    return has_token(statement, words);
}

const node *end_of_chain(const node *at) {
    while (at->role == THE_OBJECT) at = at->parent;
    return at;
}

const node *start_of_chain(const node *at) {
    while (part(at, THE_OBJECT)) at = part(at, THE_OBJECT);
    return at;
}
