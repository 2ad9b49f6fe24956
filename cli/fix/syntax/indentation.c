/* Statements of Python, whose blocks are indented. */
#include "fix/syntax/parser.h"

static node *parse_compound(parser *self);

/* Here, unlike in brackets, a comma binds more tightly than `=`. */
static node *parse_assignments(parser *self) {
    if (self->depth > DEEPEST_NESTING) return parse_rest(self, NODE_UNKNOWN);
    node *const target = parse_list(self, BINDS_AS_CHOICE);
    const bool has_annotation = takes(self, ":");
    while (has_annotation && !is_done(self) && !sees(self, "=")) self->at = past(self, self->at);
    if (!target || !sees(self, ASSIGNMENTS)) return target;
    node *const made = begin_with(self, NODE_ASSIGNMENT, THE_TARGET, target);
    made->binds = BINDS_AS_ASSIGNMENT;
    self->at++;
    self->depth++;
    attach(made, THE_VALUE, parse_assignments(self));
    return finish(self, made);
}

static node_kind kind_of_simple_statement(const parser *self) {
    if (sees(self, "import from")) return NODE_IMPORT;
    if (sees(self, "return")) return NODE_RETURN;
    if (sees(self, "break continue")) return NODE_JUMP;
    if (sees(self, "pass global nonlocal del assert raise @")) return NODE_OTHER_STATEMENT;
    return NODE_ACTION;
}

/* All that is left, which has no semicolon. */
static node *parse_simple_statement(parser *self) {
    if (is_done(self)) return NULL;
    node *const made = begin(self, kind_of_simple_statement(self));
    if (made->kind != NODE_ACTION) self->at++;
    if (made->kind == NODE_ACTION || made->kind == NODE_RETURN)
        attach(made, THE_VALUE, parse_assignments(self));
    self->at = self->end;
    return finish(self, made);
}

static void parse_line(parser *self, node *block) {
    parser line = up_to(self, end_of_line(self));
    while (!is_done(&line)) {
        const token *end = line.at;
        while (end < line.end && !token_is(end, ";")) end = past(&line, end);
        parser statement = up_to(&line, end);
        attach(block, A_STATEMENT, parse_simple_statement(&statement));
        takes(&line, ";");
    }
}

/* What follows the colon of a head that is indented by so much. */
static node *parse_body(parser *self, size_t indent_of_head) {
    parser ahead = *self;
    while (!is_done(&ahead)) {
        const span indent = indent_of(self->tree, ahead.at);
        if (indent.start && indent.length <= indent_of_head) break;
        ahead.at = end_of_line(&ahead);
    }
    parser body = up_to(self, ahead.at);
    if (is_done(&body)) return NULL;
    node *const made = begin(&body, NODE_BLOCK);
    parse_indented_statements(&body, made);
    return finish(&body, made);
}

/* A parser for the rest of the head. `self` moves past its colon. */
static parser rest_of_head(parser *self) {
    const token *const end = end_of_line(self);
    const token *colon = self->at;
    while (colon < end && !token_is(colon, ":")) colon = past(self, colon);
    const parser head = up_to(self, colon);
    takes(self, ":");
    return head;
}

static void parse_head(parser *head, node *made) {
    if (sees(head, "if elif while")) {
        made->kind = sees(head, "while") ? NODE_WHILE : NODE_IF;
        head->at++;
        attach(made, THE_CONDITION, parse_expression(head, BINDS_AS_ASSIGNMENT));
    } else if (takes(head, "for")) {
        made->kind = NODE_FOR_EACH;
        attach(made, THE_TARGET, parse_list(head, BINDS_AS_BIT_OR));
        if (takes(head, "in")) attach(made, THE_RANGE, parse_list(head, BINDS_AS_CHOICE));
    } else if (takes(head, "def") && !is_done(head)) {
        made->kind = NODE_FUNCTION;
        attach(made, THE_TARGET, parse_name(head));
        if (!sees(head, "(")) return;
        parser parameters = inside_brackets(head);
        parse_parameters(&parameters, made);
    } else if (takes(head, "class")) {
        made->kind = NODE_CLASS;
    }
}

static node *parse_alternative(parser *self, size_t indent) {
    if (!sees(self, "elif else") || indent_of(self->tree, self->at).length != indent) return NULL;
    if (sees(self, "elif")) return parse_compound(self);
    rest_of_head(self);
    return parse_body(self, indent);
}

static node *parse_compound(parser *self) {
    if (self->depth > DEEPEST_NESTING) return parse_rest(self, NODE_OTHER_STATEMENT);
    self->depth++;
    const size_t indent = indent_of(self->tree, self->at).length;
    node *const made = begin(self, NODE_OTHER_STATEMENT);
    parser head = rest_of_head(self);
    parse_head(&head, made);
    attach(made, THE_BODY, parse_body(self, indent));
    if (made->kind == NODE_IF) attach(made, THE_ALTERNATIVE, parse_alternative(self, indent));
    self->depth--;
    return finish(self, made);
}

/* `match` and `case` may be variables too. */
static bool sees_match_or_case(const parser *self) {
    if (!sees(self, "match case") || token_is(self->at + 1, ": =")) return false;
    parser ahead = *self;
    return rest_of_head(&ahead).end < end_of_line(self);
}

void parse_indented_statements(parser *self, node *block) {
    while (!is_done(self)) {
        if (sees(self, "if elif else while for def class try except finally with") ||
            sees_match_or_case(self))
            attach(block, A_STATEMENT, parse_compound(self));
        else parse_line(self, block);
    }
}
