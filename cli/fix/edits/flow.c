#include "fix/edits/flow.h"

#include "fix/edits/roles.h"
#include "term/phrase.h"

/* The d of d[v], of &tree[v].d and of d(v); or NULL. */
static const node *name_of_store(const node *stored) {
    while (stored && stored->kind != NODE_NAME && stored->kind != NODE_MEMBER)
        stored = stored->first_part;
    return stored;
}

bool is_named_among(const node *stored, const string_list *names) {
    const node *const name = name_of_store(stored);
    return name && strings_hold(names, phrase_from(name->sign->text).text);
}

static void add_name(string_list *names, const node *stored) {
    const node *const name = name_of_store(stored);
    if (name && !token_is(name->sign, "main") && !is_named_among(name, names))
        strings_add(names, "%s", phrase_from(name->sign->text).text);
}

/* A parameter of the source's own function, or a container; or NULL, as for max. */
static const node *receiver_of_argument(const node *argument) {
    const node *const called = part(argument->parent, THE_OBJECT);
    if (is_call_of(argument->parent, "push push_back emplace_back append add offer put"))
        return part(called, THE_OBJECT);
    if (!called || !called->variable || !called->variable->is_function) return NULL;
    const node *parameter = part(called->variable->name->parent, A_PARAMETER);
    for (const node *at = called->next; parameter && at && at != argument; at = at->next)
        parameter = parameter->next;
    return is_kind(parameter, NODE_DECLARATOR) ? parameter : NULL;
}

/* Where the value ends up; or NULL if it only chooses or indexes something. */
static const node *receiver_of(const node *value) {
    for (const node *at = value; at->parent && !is_statement(at); at = at->parent) {
        const node *const user = at->parent;
        if (at->role == A_SUBSCRIPT || at->role == A_SIZE || at->role == THE_CONDITION ||
            at->role == THE_TARGET || is_comparison(user))
            return NULL;
        if (user->kind == NODE_RETURN) return part(enclosing(user, NODE_FUNCTION), THE_TARGET);
        if (part(user, THE_TARGET)) return part(user, THE_TARGET);
        if (at->role == AN_ARGUMENT && receiver_of_argument(at)) return receiver_of_argument(at);
    }
    return NULL;
}

static const node *smallest_node_with(const syntax_tree *tree, const token *word) {
    const node *smallest = tree->root;
    for (const node *at = smallest->first_part; at;) {
        const bool has_it = at->first <= word && word <= at->last;
        if (has_it) smallest = at;
        at = has_it ? at->first_part : at->next;
    }
    return smallest;
}

string_list names_typed_by(const syntax_tree *tree, const token *word) {
    string_list names = {.count = 0};
    const node *const around = smallest_node_with(tree, word);
    if (around->kind != NODE_DECLARATION && around->kind != NODE_FUNCTION) {
        add_name(&names, receiver_of(around));
        return names;
    }
    for (const node *declared = around->first_part; declared; declared = declared->next) {
        if (declared->first < word || declared->role == A_SIZE) continue;
        add_name(&names, declared);
        if (around->kind == NODE_FUNCTION) break; /* its own name, or one parameter */
    }
    return names;
}

void follow_values(const syntax_tree *tree, string_list *names, bool takes_givers) {
    for (const node *at = tree->root; at; at = next_within(at, tree->root)) {
        if (at->kind != NODE_MEMBER && !at->variable) continue;
        if (is_named_among(at, names)) add_name(names, receiver_of(at));
        else if (takes_givers && is_named_among(receiver_of(at), names)) add_name(names, at);
    }
}
