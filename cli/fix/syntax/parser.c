#include "fix/syntax/parser.h"

bool sees(const parser *self, const char *words) {
    return !is_done(self) && token_is(self->at, words);
}

bool takes(parser *self, const char *words) {
    if (!sees(self, words)) return false;
    self->at++;
    return true;
}

const token *past(const parser *self, const token *at) {
    if (at >= self->end) return self->end;
    const token *const partner = self->tree->tokens.item + at->partner;
    return partner > at && partner < self->end ? partner + 1 : at + 1;
}

parser up_to(parser *self, const token *end) {
    parser inner = *self;
    inner.end = end;
    inner.depth++;
    self->at = end;
    return inner;
}

parser inside_brackets(parser *self) {
    parser inner = up_to(self, past(self, self->at));
    inner.at++;
    if (inner.end > inner.at) inner.end--;
    return inner;
}

const token *end_of_line(const parser *self) {
    const token *at = past(self, self->at);
    while (at < self->end && !ends_its_line(at - 1)) at = past(self, at);
    return at;
}

node *begin(parser *self, node_kind kind) {
    node *const made = xcalloc(1, sizeof *made);
    *made = (node){.kind = kind,
                   .binds = BINDS_AS_OPERAND,
                   .first = self->at,
                   .last = self->at,
                   .sign = self->at};
    syntax_tree *const tree = self->tree;
    tree->nodes = with_room_for_one_more(tree->nodes, tree->node_count, sizeof(node *));
    tree->nodes[tree->node_count++] = made;
    return made;
}

node *begin_with(parser *self, node_kind kind, node_role role, node *first_part) {
    node *const made = begin(self, kind);
    made->first = first_part->first;
    attach(made, role, first_part);
    return made;
}

void attach(node *whole, node_role role, node *added) {
    if (!added) return;
    added->parent = whole;
    added->role = role;
    added->previous = whole->last_part;
    if (whole->last_part) whole->last_part->next = added;
    else whole->first_part = added;
    whole->last_part = added;
}

static bool has_both(const node *made, node_role one, node_role other) {
    return part(made, one) && part(made, other);
}

static bool is_complete(const node *made) {
    switch (made->kind) {
    case NODE_GROUP:
    case NODE_PREFIX:
    case NODE_CAST: return part(made, THE_OPERAND);
    case NODE_BINARY: return part(made, THE_RIGHT);
    case NODE_ASSIGNMENT:
    case NODE_ACTION: return part(made, THE_VALUE);
    case NODE_CHOICE: return part(made, THE_CONDITION) && has_both(made, THE_LEFT, THE_RIGHT);
    case NODE_DECLARATOR:
    case NODE_MACRO: return part(made, THE_TARGET);
    case NODE_IF:
    case NODE_WHILE: return has_both(made, THE_CONDITION, THE_BODY);
    case NODE_FOR:
    case NODE_CLASS: return part(made, THE_BODY);
    case NODE_FOR_EACH: return has_both(made, THE_TARGET, THE_RANGE);
    case NODE_FUNCTION: return part(made, THE_BODY) || part(made, THE_VALUE);
    default: return true;
    }
}

node *finish(const parser *self, node *made) {
    made->last = self->at > made->first ? self->at - 1 : made->first;
    if (!is_complete(made)) made->kind = NODE_UNKNOWN;
    return made;
}

node *parse_rest(parser *self, node_kind kind) {
    if (is_done(self)) return NULL;
    node *const made = begin(self, kind);
    self->at = self->end;
    return finish(self, made);
}

syntax_tree parse(span source, const grammar *rules) {
    syntax_tree tree = {
        .text = source, .grammar = rules, .tokens = tokens_of(source, rules->tokens)};
    tree.name_at = xcalloc(tree.tokens.count + 1, sizeof(node *));
    parser whole = {.tree = &tree,
                    .grammar = rules,
                    .at = tree.tokens.item,
                    .end = tree.tokens.item + tree.tokens.count};
    node *const root = begin(&whole, NODE_BLOCK);
    if (rules->has_indented_blocks) parse_indented_statements(&whole, root);
    else parse_braced_statements(&whole, root);
    tree.root = finish(&whole, root);
    find_variables(&tree);
    return tree;
}

void tree_release(syntax_tree *self) {
    for (size_t i = 0; i < self->node_count; i++) free(self->nodes[i]);
    for (size_t i = 0; i < self->variable_count; i++) free(self->variables[i]);
    free(self->nodes);
    free(self->variables);
    free(self->name_at);
    tokens_release(&self->tokens);
}

span indent_of(const syntax_tree *self, const token *at) {
    const char *start = at->text.start;
    while (start > self->text.start && (start[-1] == ' ' || start[-1] == '\t')) start--;
    const bool starts_line = start == self->text.start || start[-1] == '\n' || start[-1] == '\r';
    return starts_line ? between(start, at->text.start) : (span){.start = NULL};
}
