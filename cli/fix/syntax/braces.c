/* Statements of the languages whose blocks have braces. */
#include "fix/syntax/parser.h"

static node *parse_statement(parser *self);

node *parse_braces(parser *self, bool is_in_function) {
    node *const made = begin(self, NODE_BLOCK);
    parser inner = inside_brackets(self);
    inner.is_in_function = is_in_function;
    parse_braced_statements(&inner, made);
    return finish(self, made);
}

static node *finish_with_semicolon(parser *self, node *made) {
    takes(self, ";");
    return finish(self, made);
}

/* ---- Lines that are not code ---- */

static node *parse_macro(parser *line) {
    node *const made = begin(line, NODE_MACRO);
    takes(line, "#");
    takes(line, "define");
    if (is_done(line)) return finish(line, made);
    parser name = up_to(line, line->at + 1);
    attach(made, THE_TARGET, parse_name(&name));
    if (sees(line, "(") && end_of(line->at[-1].text) == line->at->text.start) {
        parser parameters = inside_brackets(line);
        parse_parameters(&parameters, made);
    }
    if (sees(line, "for while if do {")) attach(made, THE_BODY, parse_statement(line));
    else attach(made, THE_VALUE, parse_list(line, BINDS_AS_ASSIGNMENT));
    line->at = line->end;
    return finish(line, made);
}

static node *parse_directive(parser *self) {
    parser line = up_to(self, end_of_line(self));
    return token_is(line.at + 1, "define") ? parse_macro(&line) : parse_rest(&line, NODE_IMPORT);
}

static node *parse_unread_line(parser *self, node_kind kind) {
    const token *end = self->at;
    const token *const limit = self->grammar->may_omit_semicolon ? end_of_line(self) : self->end;
    while (end < limit && !token_is(end, ";")) end = past(self, end);
    parser line = up_to(self, end < limit ? end + 1 : limit);
    return parse_rest(&line, kind);
}

/* A typedef or a `using`. */
static node *parse_alias(parser *self) {
    parser type = *self;
    node *const made = parse_unread_line(self, NODE_OTHER_STATEMENT);
    type.end = self->at;
    parse_sizes_in_type(&type, made);
    return made;
}

/* ---- Control ---- */

static node *parse_condition(parser *self) {
    if (!sees(self, "(")) return NULL;
    parser inner = inside_brackets(self);
    return parse_list(&inner, BINDS_AS_ASSIGNMENT);
}

static node *parse_if_or_while(parser *self) {
    node *const made = begin(self, sees(self, "if") ? NODE_IF : NODE_WHILE);
    self->at++;
    attach(made, THE_CONDITION, parse_condition(self));
    attach(made, THE_BODY, parse_statement(self));
    if (made->kind == NODE_IF && takes(self, "else"))
        attach(made, THE_ALTERNATIVE, parse_statement(self));
    return finish(self, made);
}

static node *parse_do(parser *self) {
    node *const made = begin(self, NODE_WHILE);
    self->at++;
    attach(made, THE_BODY, parse_statement(self));
    if (takes(self, "while")) attach(made, THE_CONDITION, parse_condition(self));
    return finish_with_semicolon(self, made);
}

static void parse_head_of_for(parser *head, node *made) {
    node *start = parse_declaration(head);
    if (!start) start = parse_list(head, BINDS_AS_ASSIGNMENT);
    if (takes(head, ": of in")) {
        made->kind = NODE_FOR_EACH;
        attach(made, THE_TARGET, start);
        attach(made, THE_RANGE, parse_list(head, BINDS_AS_ASSIGNMENT));
        return;
    }
    attach(made, THE_START, start);
    if (takes(head, ";")) attach(made, THE_CONDITION, parse_list(head, BINDS_AS_ASSIGNMENT));
    if (takes(head, ";")) attach(made, THE_STEP, parse_list(head, BINDS_AS_ASSIGNMENT));
}

static node *parse_for(parser *self) {
    node *const made = begin(self, NODE_FOR);
    self->at++;
    takes(self, "await");
    if (sees(self, "(")) {
        parser head = inside_brackets(self);
        parse_head_of_for(&head, made);
    }
    attach(made, THE_BODY, parse_statement(self));
    return finish(self, made);
}

static node *parse_return(parser *self) {
    node *const made = begin(self, NODE_RETURN);
    self->at++;
    if (!self->grammar->may_omit_semicolon || self->at->line == made->first->line)
        attach(made, THE_VALUE, parse_list(self, BINDS_AS_ASSIGNMENT));
    return finish_with_semicolon(self, made);
}

static node *parse_jump(parser *self) {
    node *const made = begin(self, NODE_JUMP);
    self->at++;
    const bool has_label =
        !is_done(self) && self->at->kind == TOKEN_NAME && self->at->line == made->first->line;
    if (has_label) self->at++;
    return finish_with_semicolon(self, made);
}

/* switch, try and catch: a word, perhaps something in brackets, and a body. */
static node *parse_other_control(parser *self) {
    node *const made = begin(self, NODE_OTHER_STATEMENT);
    self->at++;
    if (sees(self, "(")) self->at = past(self, self->at);
    attach(made, THE_BODY, parse_statement(self));
    return finish(self, made);
}

/* ---- Classes and functions ---- */

/* The brace of the class that starts here, or NULL. */
static const token *brace_of_class(const parser *self) {
    bool is_class = false;
    for (const token *at = self->at; at < self->end; at = past(self, at)) {
        if (token_is(at, "{")) return is_class ? at : NULL;
        if (token_is(at, "; = [") || (token_is(at, "(") && !token_is(at - 2, "record"))) break;
        is_class |= token_is(at, "class struct union enum interface namespace") ||
                    (token_is(at, "record") && at[1].kind == TOKEN_NAME);
    }
    return NULL;
}

static node *parse_class(parser *self, const token *brace) {
    node *const made = begin(self, NODE_CLASS);
    self->at = brace;
    attach(made, THE_BODY, parse_braces(self, false));
    const bool has_variables = self->grammar->has_preprocessor && !is_done(self) &&
                               self->at->kind == TOKEN_NAME && token_is(self->at + 1, "; , [ =");
    if (has_variables) parse_declarators(self, made);
    return finish_with_semicolon(self, made);
}

/* The name of the function that is defined here, or NULL. */
static const token *name_of_function(const parser *self) {
    const token *at = self->at;
    while (at < self->end && !token_is(at, "( ; = { } #")) at = past(self, at);
    if (at == self->at || at >= self->end || !token_is(at, "(")) return NULL;
    /* Past `const`, `throws E`, `-> int` and a constructor's `: a(1), b(2)`. */
    const token *body = past(self, at);
    if (token_is(body, "const noexcept override throws -> :"))
        while (body < self->end && !token_is(body, "{ ;")) body = past(self, body);
    return body < self->end && token_is(body, "{") ? at - 1 : NULL;
}

/* A constructor's `: a(1), b{2}`. */
static void parse_member_initialisers(parser *self, node *function) {
    while (self->at + 2 < self->end && token_is(self->at + 2, "( {") && takes(self, ": ,")) {
        self->at++;
        parser values = inside_brackets(self);
        parse_elements(&values, function, AN_ELEMENT);
    }
}

static node *parse_function(parser *self, const token *name) {
    node *const made = begin(self, NODE_FUNCTION);
    self->at = name;
    parser word = up_to(self, name + 1);
    attach(made, THE_TARGET, parse_name(&word));
    parser parameters = inside_brackets(self);
    parse_parameters(&parameters, made);
    parse_member_initialisers(self, made);
    while (!is_done(self) && !sees(self, "{")) self->at = past(self, self->at);
    if (sees(self, "{")) attach(made, THE_BODY, parse_braces(self, true));
    return finish(self, made);
}

/* ---- Statements ---- */

/* A call with no semicolon after it is a macro's loop, such as `rep(i, n) a[i] = 0;`. */
static node *parse_action(parser *self) {
    node *const made = begin(self, NODE_ACTION);
    node *const value = parse_list(self, BINDS_AS_ASSIGNMENT);
    attach(made, THE_VALUE, value);
    if (self->grammar->has_preprocessor && is_kind(value, NODE_CALL) && !is_done(self) &&
        !sees(self, ";")) {
        made->kind = NODE_FOR;
        value->role = THE_START;
        attach(made, THE_BODY, parse_statement(self));
        return finish(self, made);
    }
    return finish_with_semicolon(self, made);
}

static node *parse_by_first_word(parser *self) {
    const grammar *const rules = self->grammar;
    if (sees(self, "{")) return parse_braces(self, self->is_in_function);
    if (sees(self, "#") && rules->has_preprocessor) return parse_directive(self);
    if (sees(self, "import package") && !rules->has_preprocessor)
        return parse_unread_line(self, NODE_IMPORT);
    if (sees(self, "using") && rules->has_preprocessor) return parse_alias(self);
    if (sees(self, "if while")) return parse_if_or_while(self);
    if (sees(self, "do")) return parse_do(self);
    if (sees(self, "for")) return parse_for(self);
    if (sees(self, "return")) return parse_return(self);
    if (sees(self, "break continue")) return parse_jump(self);
    if (sees(self, "switch try catch finally")) return parse_other_control(self);
    if (!rules->has_types && (sees(self, "function") || token_is(self->at + 1, "function")))
        return parse_expression(self, BINDS_AS_OPERAND);
    return NULL;
}

static node *parse_definition(parser *self) {
    const token *const brace = brace_of_class(self);
    if (brace) return parse_class(self, brace);
    const token *const name = self->is_in_function ? NULL : name_of_function(self);
    if (name) return parse_function(self, name);
    if (sees(self, "typedef")) return parse_alias(self);
    node *const declaration = parse_declaration(self);
    return declaration ? finish_with_semicolon(self, declaration) : NULL;
}

/* `case 1:`, `public:`, `outer:` and `@Override`. */
static void skip_labels(parser *self) {
    while (self->at + 2 < self->end) {
        const bool is_label = self->at->kind == TOKEN_NAME && token_is(self->at + 1, ":");
        if (is_label || sees(self, "@")) self->at += 2;
        else if (sees(self, "case") && token_is(self->at + 2, ":")) self->at += 3;
        else break;
    }
}

static node *parse_statement(parser *self) {
    skip_labels(self);
    if (is_done(self)) return NULL;
    if (self->depth > DEEPEST_NESTING) return parse_rest(self, NODE_OTHER_STATEMENT);
    if (sees(self, ";")) return finish_with_semicolon(self, begin(self, NODE_OTHER_STATEMENT));
    self->depth++;
    node *made = parse_by_first_word(self);
    if (!made) made = parse_definition(self);
    if (!made) made = parse_action(self);
    self->depth--;
    return made;
}

void parse_braced_statements(parser *self, node *block) {
    while (!is_done(self)) attach(block, A_STATEMENT, parse_statement(self));
}
