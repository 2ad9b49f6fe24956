/* Expressions, by precedence climbing. */
#include "fix/syntax/parser.h"

#define BUILT_IN_TYPES "int long short char float double bool boolean byte unsigned signed size_t"

static bool is_python(const parser *self) { return self->grammar->has_indented_blocks; }

/* With any namespaces before it and type arguments after it: std::vector<int>. */
node *parse_name(parser *self) {
    node *const made = begin(self, NODE_NAME);
    takes(self, "::");
    while (!is_done(self) && self->at->kind == TOKEN_NAME) {
        made->sign = self->at++;
        const token *const after = past_type_arguments(self, self->at);
        if (after && (token_is(after, "( :: {") || token_is(made->first - 1, "new")))
            self->at = after;
        if (is_python(self) || !takes(self, "::")) break;
    }
    if (self->at == made->first) self->at++;
    if (made->sign->kind == TOKEN_NAME)
        self->tree->name_at[made->sign - self->tree->tokens.item] = made;
    else made->kind = NODE_UNKNOWN;
    return finish(self, made);
}

/* ---- Functions as values ---- */

static node *finish_lambda(parser *self, node *made) {
    if (sees(self, "{") && !is_python(self)) attach(made, THE_BODY, parse_braces(self, true));
    else attach(made, THE_VALUE, parse_expression(self, BINDS_AS_ASSIGNMENT));
    made->binds = BINDS_AS_ASSIGNMENT;
    return finish(self, made);
}

static node *parse_arrow_function(parser *self) {
    node *const made = begin(self, NODE_FUNCTION);
    parser parameters = sees(self, "(") ? inside_brackets(self) : up_to(self, self->at + 1);
    parse_parameters(&parameters, made);
    takes(self, self->grammar->lambda_arrow);
    return finish_lambda(self, made);
}

static node *parse_python_lambda(parser *self) {
    node *const made = begin(self, NODE_FUNCTION);
    const token *colon = ++self->at;
    while (colon < self->end && !token_is(colon, ":")) colon = past(self, colon);
    parser parameters = up_to(self, colon);
    parse_parameters(&parameters, made);
    takes(self, ":");
    return finish_lambda(self, made);
}

/* JavaScript's `function name(a) {...}`, and C++'s `[&](int a) -> int {...}`. */
static node *parse_function_with_braces(parser *self) {
    node *const made = begin(self, NODE_FUNCTION);
    self->at = past(self, self->at);
    takes(self, "*");
    if (!is_done(self) && self->at->kind == TOKEN_NAME) attach(made, THE_TARGET, parse_name(self));
    if (sees(self, "(")) {
        parser parameters = inside_brackets(self);
        parse_parameters(&parameters, made);
    }
    while (!is_done(self) && !sees(self, "{ ;")) self->at = past(self, self->at);
    if (sees(self, "{")) attach(made, THE_BODY, parse_braces(self, true));
    return finish(self, made);
}

/* NULL if none starts here. */
static node *parse_function_value(parser *self) {
    const grammar *const rules = self->grammar;
    if (is_python(self)) return sees(self, "lambda") ? parse_python_lambda(self) : NULL;
    const token *const after = past(self, self->at);
    if (after < self->end && token_is(after, rules->lambda_arrow))
        return parse_arrow_function(self);
    if (!rules->has_types && sees(self, "function")) return parse_function_with_braces(self);
    if (rules->has_preprocessor && sees(self, "[") && token_is(after, "( {"))
        return parse_function_with_braces(self);
    return NULL;
}

/* ---- Brackets ---- */

/* One `for x in xs` of a comprehension. */
static node *parse_comprehension(parser *self) {
    node *const made = begin(self, NODE_FOR_EACH);
    self->at++;
    attach(made, THE_TARGET, parse_list(self, BINDS_AS_BIT_OR));
    if (takes(self, "in")) attach(made, THE_RANGE, parse_expression(self, BINDS_AS_OR));
    if (takes(self, "if")) attach(made, THE_CONDITION, parse_expression(self, BINDS_AS_OR));
    return finish(self, made);
}

void parse_elements(parser *self, node *whole, node_role role) {
    while (!is_done(self)) {
        if (takes(self, ", : ;") || (is_python(self) && takes(self, "::"))) continue;
        if (is_python(self) && sees(self, "for"))
            attach(whole, AN_ELEMENT, parse_comprehension(self));
        else attach(whole, role, parse_expression(self, BINDS_AS_ASSIGNMENT));
    }
}

static node *parse_bracketed(parser *self) {
    node *const made = begin(self, NODE_LIST);
    parser inner = inside_brackets(self);
    parse_elements(&inner, made, AN_ELEMENT);
    const bool holds_one = made->first_part && made->first_part == made->last_part;
    if (token_is(made->first, "(") && holds_one && !token_is(inner.end - 1, ",")) {
        made->kind = NODE_GROUP;
        made->first_part->role = THE_OPERAND;
    }
    return finish(self, made);
}

/* (a) - b is a sum, but (int) -b is a cast. */
static bool sees_cast(const parser *self) {
    if (!self->grammar->has_types || !sees(self, "(")) return false;
    const token *const after = past(self, self->at);
    if (after >= self->end || past_type(self, self->at + 1) != after - 1) return false;
    if (after->kind != TOKEN_SIGN) return !token_is(after, "and or instanceof");
    return token_is(after, "( { ! ~") ||
           (token_is(self->at + 1, BUILT_IN_TYPES) && token_is(after, "- * &"));
}

/* ---- Operands ---- */

static bool sees_string(const parser *self) {
    const token *const at = self->at;
    if (is_done(self)) return false;
    const bool is_prefix = at->kind == TOKEN_NAME && at->text.length <= strlen("rb") &&
                           at + 1 < self->end && end_of(at->text) == at[1].text.start &&
                           !token_is(at, "in or if is");
    const token *const string = is_prefix ? at + 1 : at;
    return string->kind == TOKEN_STRING || string->kind == TOKEN_TEXT;
}

/* A format after the value, as in f"{d:5}", is no code. */
static node *parse_string(parser *self) {
    node *const made = begin(self, NODE_STRING);
    if (self->at->kind == TOKEN_NAME) self->at++;
    made->sign = self->at++;
    while (made->sign->kind == TOKEN_TEXT && sees(self, "{")) {
        parser hole = inside_brackets(self);
        attach(made, AN_ELEMENT, parse_expression(&hole, BINDS_AS_CHOICE));
        if (!is_done(self) && self->at->kind == TOKEN_TEXT) self->at++;
    }
    return finish(self, made);
}

static node *parse_primary(parser *self) {
    if (sees_string(self)) return parse_string(self);
    if (sees(self, "( [ {")) return parse_bracketed(self);
    if (self->at->kind == TOKEN_NAME || sees(self, "::")) return parse_name(self);
    node *const made = begin(self, self->at->kind == TOKEN_NUMBER ? NODE_NUMBER : NODE_UNKNOWN);
    self->at++;
    return finish(self, made);
}

static node *parse_arguments(parser *self, node *object, node_kind kind, node_role role) {
    node *const made = begin_with(self, kind, THE_OBJECT, object);
    parser inner = inside_brackets(self);
    parse_elements(&inner, made, role);
    return finish(self, made);
}

/* The one index, call, member or ++ that follows `object`; or NULL. */
static node *parse_suffix(parser *self, node *object) {
    const bool is_made_new = token_is(object->first - 1, "new");
    if (sees(self, "(")) return parse_arguments(self, object, NODE_CALL, AN_ARGUMENT);
    if (sees(self, "["))
        return parse_arguments(self, object, NODE_INDEX, is_made_new ? A_SIZE : A_SUBSCRIPT);
    if (sees(self, "{") && is_made_new && object->kind == NODE_CALL) {
        node *const anonymous_class = begin_with(self, NODE_CLASS, THE_VALUE, object);
        attach(anonymous_class, THE_BODY, parse_braces(self, false));
        return finish(self, anonymous_class);
    }
    if (sees(self, "{") && (is_made_new || token_is(object->last, "> >>")))
        return parse_arguments(self, object, NODE_CALL, AN_ARGUMENT);
    if (sees(self, self->grammar->member_signs) && self->at + 1 < self->end &&
        self->at[1].kind == TOKEN_NAME) {
        node *const member = begin_with(self, NODE_MEMBER, THE_OBJECT, object);
        member->sign = self->at + 1;
        self->at += 2;
        return finish(self, member);
    }
    if (sees(self, "++ --") && !is_python(self) && self->at->line == object->last->line) {
        node *const step = begin_with(self, NODE_POSTFIX, THE_OPERAND, object);
        self->at++;
        return finish(self, step);
    }
    return NULL;
}

static node *parse_prefixed(parser *self, node_kind kind) {
    node *const made = begin(self, kind);
    made->binds = is_python(self) && sees(self, "not") ? BINDS_AS_WORD_NOT : BINDS_AS_PREFIX;
    self->at = past(self, self->at);
    attach(made, THE_OPERAND, parse_expression(self, made->binds));
    return finish(self, made);
}

static node *parse_operand(parser *self) {
    if (!self->grammar->has_types && self->at + 1 < self->end) takes(self, "async");
    node *const function = parse_function_value(self);
    if (function) return function;
    if (sees_cast(self)) return parse_prefixed(self, NODE_CAST);
    const bool makes_new = !is_python(self) && sees(self, "new") && self->at[1].kind == TOKEN_NAME;
    if (makes_new || sees(self, self->grammar->prefixes)) return parse_prefixed(self, NODE_PREFIX);
    node *made = parse_primary(self);
    for (node *longer; (longer = parse_suffix(self, made)) != NULL;) made = longer;
    return made;
}

/* ---- Operators ---- */

static node *parse_binary(parser *self, node *left, precedence binds) {
    node *const made = begin_with(self, NODE_BINARY, THE_LEFT, left);
    made->binds = binds;
    self->at++;
    if (token_is(made->sign, "is")) takes(self, "not");
    if (token_is(made->sign, "not")) takes(self, "in");
    const precedence of_right = binds == BINDS_AS_POWER ? BINDS_AS_PREFIX : binds + 1;
    attach(made, THE_RIGHT, parse_expression(self, of_right));
    return finish(self, made);
}

static node *parse_assignment(parser *self, node *target) {
    node *const made = begin_with(self, NODE_ASSIGNMENT, THE_TARGET, target);
    made->binds = BINDS_AS_ASSIGNMENT;
    self->at++;
    attach(made, THE_VALUE, parse_expression(self, BINDS_AS_ASSIGNMENT));
    return finish(self, made);
}

/* `c ? a : b`, or Python's `a if c else b`. */
static node *parse_choice(parser *self, node *first) {
    node *const made =
        begin_with(self, NODE_CHOICE, is_python(self) ? THE_LEFT : THE_CONDITION, first);
    made->binds = BINDS_AS_CHOICE;
    self->at++;
    if (is_python(self)) attach(made, THE_CONDITION, parse_expression(self, BINDS_AS_OR));
    else attach(made, THE_LEFT, parse_expression(self, BINDS_AS_ASSIGNMENT));
    if (takes(self, ": else")) attach(made, THE_RIGHT, parse_expression(self, BINDS_AS_CHOICE));
    return finish(self, made);
}

/* The operator that follows `left`, with its other operands; or NULL. */
static node *parse_operator(parser *self, node *left, precedence loosest) {
    precedence binds;
    if (is_done(self)) return NULL;
    if (find_operator(self->grammar, self->at->text, &binds))
        return binds >= loosest ? parse_binary(self, left, binds) : NULL;
    if (loosest <= BINDS_AS_CHOICE && sees(self, is_python(self) ? "if" : "?"))
        return parse_choice(self, left);
    if (loosest <= BINDS_AS_ASSIGNMENT && sees(self, ASSIGNMENTS))
        return parse_assignment(self, left);
    return NULL;
}

node *parse_expression(parser *self, precedence loosest) {
    if (is_done(self) || sees(self, ";")) return NULL;
    if (self->depth > DEEPEST_NESTING) return parse_rest(self, NODE_UNKNOWN);
    self->depth++;
    node *made = parse_operand(self);
    for (node *longer; (longer = parse_operator(self, made, loosest)) != NULL;) made = longer;
    self->depth--;
    return made;
}

node *parse_list(parser *self, precedence loosest) {
    node *const first = parse_expression(self, loosest);
    if (!first || !sees(self, ",")) return first;
    node *const made = begin_with(self, NODE_LIST, AN_ELEMENT, first);
    made->binds = BINDS_AS_LIST;
    while (takes(self, ",") && !sees(self, "= in"))
        attach(made, AN_ELEMENT, parse_expression(self, loosest));
    return finish(self, made);
}
