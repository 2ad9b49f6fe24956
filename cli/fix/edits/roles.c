#include "fix/edits/roles.h"

bool reads(const node *statement) { return head_has_token(statement, READING_WORDS); }

bool prints(const node *statement) { return head_has_token(statement, PRINTING_WORDS); }

bool is_stream(const node *at) {
    if (!is_with_sign(at, NODE_BINARY, "<< >>")) return false;
    while (is_kind(at, NODE_BINARY)) at = part(at, THE_LEFT);
    return is_with_sign(at, NODE_NAME, "cin cout cerr fin fout");
}

bool is_comparison(const node *at) {
    return is_with_sign(at, NODE_BINARY, "< <= > >= == != === !== is in not");
}

bool is_clause_joint(const node *at) { return is_with_sign(at, NODE_BINARY, "&& || and or"); }

static bool chain_gives_number(const node *chain) {
    if (is_call_of(chain, "range map list split join require malloc calloc " PRINTING_WORDS))
        return false;
    const variable *const start = start_of_chain(chain)->variable;
    if (!start) return chain->kind != NODE_NAME;
    if (start->is_function) return chain->kind != NODE_NAME;
    return dimensions_used(chain) == start->dimensions;
}

static bool gives_number(const node *at) {
    switch (at->kind) {
    case NODE_NUMBER:
    case NODE_CAST:
    case NODE_CHOICE: return true;
    case NODE_NAME:
    case NODE_INDEX:
    case NODE_MEMBER:
    case NODE_CALL: return chain_gives_number(at);
    case NODE_PREFIX: return token_is(at->sign, "- ++ --");
    case NODE_BINARY:
        return !is_comparison(at) && !is_clause_joint(at) && !is_stream(at) &&
               !is_kind(part(at, THE_LEFT), NODE_LIST) && !is_kind(part(at, THE_LEFT), NODE_STRING);
    default: return false;
    }
}

bool is_value(const node *at) {
    if (is_statement(at) || at->role == THE_OBJECT || at->role == THE_RANGE ||
        at->role == THE_STEP || at->role == THE_START)
        return false;
    /* Brackets stand for what they hold, and a minus sign belongs to its number. */
    if (at->parent->kind == NODE_ACTION || at->parent->kind == NODE_GROUP ||
        is_with_sign(at->parent, NODE_PREFIX, "- new sizeof"))
        return false;
    return !is_written(at) && !is_call_of(at->parent, "scanf sizeof") &&
           gives_number(without_brackets(at));
}

bool is_tested(const node *at) {
    if (at->kind == NODE_GROUP) return false;
    while (is_kind(at->parent, NODE_GROUP)) at = at->parent;
    return at->role == THE_CONDITION || is_clause_joint(at->parent);
}

bool is_printed(const node *at) {
    if (is_kind(at->parent, NODE_STRING)) return true;
    if (at->role == AN_ARGUMENT) return is_call_of(at->parent, PRINTING_WORDS);
    return at->role == THE_RIGHT && is_stream(at->parent) && token_is(at->parent->sign, "<<");
}

bool is_result(const node *at) { return is_value(at) && (at->role == THE_VALUE || is_printed(at)); }

bool keeps_a_memo(const node *statement) {
    if (statement->kind != NODE_IF)
        return is_kind(statement->next, NODE_RETURN) &&
               is_kind(part(statement->first_part, THE_TARGET), NODE_INDEX);
    const node *const body = part(statement, THE_BODY);
    const node *const first = is_kind(body, NODE_BLOCK) ? body->first_part : body;
    return is_kind(first, NODE_RETURN) && is_kind(part(first, THE_VALUE), NODE_INDEX);
}

/* The whole sum or product that it is a term of. */
static const node *whole_term(const node *at) {
    while ((is_kind(at->parent, NODE_BINARY) && !is_kind(part(at->parent, THE_LEFT), NODE_LIST) &&
            !is_comparison(at->parent)) ||
           is_kind(at->parent, NODE_GROUP) || is_kind(at->parent, NODE_CAST))
        at = at->parent;
    return at;
}

static bool stands_as_a_size(const node *at) {
    const node *const whole = whole_term(at);
    const node *const user = whole->parent;
    if (whole->role == A_SIZE) return true;
    if (whole->role == THE_RIGHT) return is_kind(part(user, THE_LEFT), NODE_LIST); /* [0] * n */
    if (whole->role == AN_ELEMENT) return token_is(whole->first - 2, "length");
    if (whole->role != AN_ARGUMENT || whole != part(user, AN_ARGUMENT)) return false;
    return user->kind == NODE_DECLARATOR || token_is(user->first - 1, "new") ||
           is_call_of(user, "vector Array malloc calloc resize assign");
}

bool is_a_size(const syntax_tree *tree, const node *at) {
    if (stands_as_a_size(at)) return true;
    const node *const whole = whole_term(at);
    const node *const name = whole->role == THE_VALUE ? part(whole->parent, THE_TARGET) : NULL;
    if (!name || !name->variable) return false;
    for (size_t i = 0; i < tree->tokens.count; i++) {
        const node *const mention = tree->name_at[i];
        if (mention && mention->variable == name->variable && stands_as_a_size(mention))
            return true;
    }
    return false;
}

bool number_in(const node *at, int64_t *value) {
    const bool is_negative = is_with_sign(at, NODE_PREFIX, "-");
    const node *const digits = is_negative ? part(at, THE_OPERAND) : at;
    if (!is_kind(digits, NODE_NUMBER)) return false;
    char *end;
    const int64_t size = strtoll(digits->sign->text.start, &end, 10);
    *value = is_negative ? -size : size;
    return size < INT64_MAX / 2 && end + strspn(end, "LlUun") >= end_of(digits->sign->text);
}
