/* Ties each name to its variable, and notes how the variable is used. */
#include "fix/syntax/parser.h"

/* As b is of `a, b = ...`. */
static const node *whole_pattern(const node *at) {
    while (at->role == AN_ELEMENT && at->parent->kind == NODE_LIST) at = at->parent;
    return at;
}

bool is_declared(const node *name) {
    const node *const whole = whole_pattern(name);
    if (whole->role != THE_TARGET) return false;
    const node_kind of = whole->parent->kind;
    return of == NODE_DECLARATOR || of == NODE_FUNCTION || of == NODE_MACRO;
}

static bool is_read_into(const node *at) {
    if (at->role != THE_RIGHT || !is_with_sign(at->parent, NODE_BINARY, ">>")) return false;
    return has_token(at->parent, "cin fin in");
}

bool is_written(const node *at) {
    return whole_pattern(at)->role == THE_TARGET || is_read_into(at) ||
           is_with_sign(at->parent, NODE_PREFIX, "++ -- &") || is_kind(at->parent, NODE_POSTFIX);
}

uint32_t dimensions_used(const node *chain) {
    uint32_t count = 0;
    for (const node *at = chain; part(at, THE_OBJECT); at = part(at, THE_OBJECT))
        count += at->kind != NODE_CALL;
    return count;
}

/* ---- Scopes ---- */

static const node *function_around(const syntax_tree *self, const node *at) {
    const node *const function = enclosing(at, NODE_FUNCTION);
    return function ? function : self->root;
}

static const node *block_around(const node *at) {
    const node *above = at->parent;
    while (above->kind != NODE_BLOCK && above->kind != NODE_FUNCTION && above->kind != NODE_MACRO &&
           !is_loop(above))
        above = above->parent;
    return above;
}

/* Python's `global a`. */
static bool is_borrowed(const node *function, span name) {
    for (const token *at = function->first; at <= function->last; at++) {
        if (!token_is(at, "global nonlocal")) continue;
        for (const token *listed = at + 1; listed->line == at->line; listed++)
            if (same_span(listed->text, name)) return true;
    }
    return false;
}

static const node *scope_in_python(const syntax_tree *self, const node *name) {
    const node *const whole = whole_pattern(name);
    if (whole->role != THE_TARGET) return NULL;
    const node *const binder = whole->parent;
    if (binder->kind == NODE_FUNCTION) return function_around(self, binder);
    if (binder->kind == NODE_FOR_EACH && binder->role == AN_ELEMENT) return binder->parent;
    const bool is_keyword_argument = binder->role == AN_ARGUMENT;
    const node *const function = function_around(self, name);
    const bool is_outer = function != self->root && is_borrowed(function, name->sign->text);
    return is_keyword_argument || is_outer ? NULL : function;
}

/* The scope of the variable that this name makes; or NULL if it only mentions one. */
static const node *scope_made_by(const syntax_tree *self, const node *name) {
    if (self->grammar->has_indented_blocks) return scope_in_python(self, name);
    const bool counts_in_a_macro = name->role == AN_ARGUMENT && name->parent->role == THE_START &&
                                   name == part(name->parent, AN_ARGUMENT);
    if (counts_in_a_macro) return block_around(name);
    if (!is_declared(name)) return NULL;
    const node *const binder = whole_pattern(name)->parent;
    if (binder->kind == NODE_MACRO) return self->root;
    if (!self->grammar->has_types && token_is(binder->parent->first, "var"))
        return function_around(self, binder);
    return block_around(binder);
}

static bool is_field(const variable *tested) {
    const node *const owner = enclosing(tested->name, NODE_CLASS);
    return owner && part(owner, THE_BODY) == tested->scope;
}

static bool is_in_sight(const syntax_tree *self, const variable *tested, const node *place) {
    if (!contains(tested->scope, place)) return false;
    if (tested->name->first <= place->last) return true;
    /* It comes later in the source. Outside C and C++, a function sees those from around it. */
    const bool is_from_outside =
        enclosing(place, NODE_FUNCTION) != enclosing(tested->name, NODE_FUNCTION);
    return self->grammar->has_indented_blocks || tested->is_function || is_field(tested) ||
           (!self->grammar->has_preprocessor && is_from_outside);
}

const variable *namesake_at(const syntax_tree *self, const variable *spelt_as, const node *place) {
    const variable *nearest = NULL;
    for (const variable *next = spelt_as->first_namesake; next; next = next->next_namesake)
        if (is_in_sight(self, next, place) && (!nearest || contains(nearest->scope, next->scope)))
            nearest = next;
    return nearest;
}

/* ---- Variables ---- */

/* `last` is the namesake that was made before it, or NULL. */
static variable *add_variable(syntax_tree *self, const node *name, const node *scope,
                              variable *last) {
    variable *const made = xcalloc(1, sizeof *made);
    const node *const binder = name->parent;
    *made = (variable){.name = name,
                       .scope = scope,
                       .first_namesake = last ? last->first_namesake : made,
                       .is_function = binder->kind == NODE_FUNCTION ||
                                      (binder->kind == NODE_MACRO && part(binder, A_PARAMETER)) ||
                                      is_kind(part(binder, THE_VALUE), NODE_FUNCTION)};
    if (last) last->next_namesake = made;
    self->variables =
        with_room_for_one_more(self->variables, self->variable_count, sizeof(variable *));
    self->variables[self->variable_count++] = made;
    return made;
}

static bool has_namesake_in(const variable *last, const node *scope) {
    for (const variable *next = last ? last->first_namesake : NULL; next;
         next = next->next_namesake)
        if (next->scope == scope) return true;
    return false;
}

static void note_use(variable *used, const node *name) {
    const node *const chain = end_of_chain(name);
    uint32_t dimensions = dimensions_used(chain) + (chain->role == THE_RANGE);
    if (is_declared(name) && part(name->parent, A_SIZE))
        dimensions = (uint32_t)count_parts(name->parent, A_SIZE);
    if (dimensions > used->dimensions) used->dimensions = dimensions;
    used->mentions++;
    used->is_indexed |= name->role == THE_OBJECT && name->parent->kind == NODE_INDEX;
    used->is_a_subscript |= name->role == A_SUBSCRIPT;
    used->is_written_again |=
        name != used->name && (is_written(chain) || chain->parent->kind == NODE_ACTION);
}

/* The names all have one spelling, and are in the order of the source. */
static void resolve(syntax_tree *self, node *const *names, size_t count) {
    variable *last = NULL;
    for (size_t i = 0; i < count; i++) {
        const node *const scope = scope_made_by(self, names[i]);
        if (scope && !has_namesake_in(last, scope))
            last = add_variable(self, names[i], scope, last);
    }
    /* JavaScript makes a global one for a name that is only assigned to. */
    for (size_t i = 0; i < count && !last && self->grammar == &javascript_grammar; i++)
        if (names[i]->role == THE_TARGET) last = add_variable(self, names[i], self->root, NULL);
    for (size_t i = 0; i < count && last; i++) {
        names[i]->variable = (variable *)namesake_at(self, last, names[i]);
        if (names[i]->variable) note_use(names[i]->variable, names[i]);
    }
}

static int by_spelling_then_place(const void *first, const void *second) {
    const node *const one = *(node *const *)first;
    const node *const other = *(node *const *)second;
    const int order = compare_spans(one->sign->text, other->sign->text);
    if (order) return order;
    return one->sign < other->sign ? -1 : 1;
}

void find_variables(syntax_tree *self) {
    node **const names = xcalloc(self->tokens.count + 1, sizeof(node *));
    size_t count = 0;
    for (size_t i = 0; i < self->tokens.count; i++)
        if (self->name_at[i]) names[count++] = self->name_at[i];
    qsort(names, count, sizeof(node *), by_spelling_then_place);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && same_span(names[end]->sign->text, names[first]->sign->text)) end++;
        resolve(self, names + first, end - first);
    }
    free(names);
}
