#include "fix/edits/sight.h"

#include "fix/edits/roles.h"

enum { NEARBY_TOKENS = 400 };            /* to either side, in which values are looked for */
enum { LONGEST_VALUE = 48 };             /* bytes */
enum { NEAR = 1, FAR = 2, MADE_UP = 3 }; /* distances */

static uint32_t distance_between(const node *one, const node *other) {
    enum { NEAR_LINES = 4 };
    const int64_t lines = llabs((int64_t)one->first->line - other->first->line);
    if (lines <= 1) return 0;
    return lines <= NEAR_LINES ? NEAR : FAR;
}

static void add_variable(sight *self, const variable *seen, uint32_t distance) {
    if (!seen || self->variable_count == MOST_IN_SIGHT || span_is(name_of(seen), "main")) return;
    for (size_t i = 0; i < self->variable_count; i++)
        if (self->variables[i].variable == seen) return;
    self->variables[self->variable_count++] =
        (variable_in_sight){.variable = seen, .distance = distance};
}

static void add_value(sight *self, value_in_sight seen) {
    for (size_t i = 0; i < self->value_count; i++)
        if (!strcmp(self->values[i].text.text, seen.text.text)) return;
    if (self->value_count < MOST_IN_SIGHT) self->values[self->value_count++] = seen;
}

/* Whether it could be written in that statement, and would change nothing by being there. */
static bool can_be_copied(const syntax_tree *tree, const node *chain, const node *statement) {
    if (extent_of(chain).length > LONGEST_VALUE || chain->parent->kind == NODE_ACTION ||
        has_token(chain, READING_WORDS " ++ -- = pop popleft shift poll"))
        return false;
    for (const node *at = chain; at; at = next_within(at, chain))
        if (at->variable && !namesake_at(tree, at->variable, statement)) return false;
    return true;
}

static void add_mention(sight *self, const syntax_tree *tree, const node *name,
                        const node *statement) {
    if (!name || !name->variable) return;
    const variable *const seen = namesake_at(tree, name->variable, statement);
    if (!seen) return;
    const uint32_t distance = distance_between(name, statement);
    add_variable(self, seen, distance);
    const node *const chain = end_of_chain(name);
    const bool is_number =
        seen->is_function ? chain != name : dimensions_used(chain) == seen->dimensions;
    if (is_number && can_be_copied(tree, chain, statement))
        add_value(self, (value_in_sight){.text = phrase_from(extent_of(chain)),
                                         .distance = distance,
                                         .is_element = chain != name && !seen->is_function});
}

static bool is_array(const variable *tested) {
    return !tested->is_function && tested->dimensions == 1;
}

static void add_made_up_elements(sight *self) {
    enum { MOST_SUBSCRIPTS = 4 };
    const variable_in_sight *const end = self->variables + self->variable_count;
    uint32_t subscripts = 0;
    for (const variable_in_sight *index = self->variables; index < end; index++) {
        const variable *const subscript = index->variable;
        if (subscript->dimensions || subscript->is_function) continue;
        if (subscript->is_a_subscript && subscripts++ >= MOST_SUBSCRIPTS) continue;
        const bool is_likeliest = subscript->is_a_subscript && subscripts == 1;
        for (const variable_in_sight *array = self->variables; array < end; array++)
            if (is_array(array->variable) && array->variable->is_indexed)
                add_value(
                    self,
                    (value_in_sight){
                        .text = phrase_of("%s[%s]", phrase_from(name_of(array->variable)).text,
                                          phrase_from(name_of(subscript)).text),
                        .distance = is_likeliest ? FAR : MADE_UP + !subscript->is_a_subscript,
                        .is_element = true});
    }
}

void find_sight(sight *self, const syntax_tree *tree, const node *statement) {
    self->variable_count = 0;
    self->value_count = 0;
    const size_t start = (size_t)(statement->first - tree->tokens.item);
    for (size_t step = 0; step < NEARBY_TOKENS; step++) {
        if (start + step < tree->tokens.count)
            add_mention(self, tree, tree->name_at[start + step], statement);
        if (step < start) add_mention(self, tree, tree->name_at[start - step - 1], statement);
    }
    for (size_t i = 0; i < tree->variable_count && self->variable_count < MOST_IN_SIGHT; i++)
        add_variable(self, namesake_at(tree, tree->variables[i], statement), FAR);
    add_made_up_elements(self);
}
