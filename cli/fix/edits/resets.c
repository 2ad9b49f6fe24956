/* First values, and what one case must not leave to the next. */
#include "fix/edits/rules.h"

void give_first_value(proposer *self, const node *at) {
    if (at->kind != NODE_DECLARATOR || at->role == A_PARAMETER || part(at, THE_VALUE) ||
        part(at, AN_ARGUMENT) || !enclosing(at, NODE_FUNCTION) || has_token(at->parent, "<"))
        return;
    propose(self, COST_FIRST, extent_of(at),
            words(self, "%s = %s", text_of(self, at), part(at, A_SIZE) ? "{0}" : "0"));
}

/* ---- A reset, in each language ---- */

typedef struct {
    proposer *proposer;
    uint32_t rarity;
    const node *before;
    const variable *reset;
    const char *name;
} reset_place;

static void add_reset(const reset_place *place, uint32_t rarity, const char *statement) {
    insert(place->proposer, place->rarity + rarity, place->before, BEFORE, statement);
}

static void reset_by_memset(const reset_place *place) {
    proposer *const self = place->proposer;
    const change header = header_unless(self, "#include <string.h>", "memset cstring stdc string");
    for (int32_t filler = 0; filler >= -1; filler--) {
        const char *const call =
            words(self, "memset(%s, %d, sizeof %s);", place->name, (int)filler, place->name);
        propose_both(self, place->rarity + (filler ? COST_COMMON : COST_FIRST), header,
                     insertion(self, place->before, BEFORE, call));
    }
}

static void reset_in_cpp(const reset_place *place) {
    proposer *const self = place->proposer;
    const node *const declarator = place->reset->name->parent;
    const bool is_container = has_token(statement_of(declarator), "<");
    if (!is_container) {
        reset_by_memset(place);
        return;
    }
    if (place->reset->dimensions > 1)
        add_reset(place, COST_FIRST,
                  words(self, "for (auto &each : %s) each.clear()", place->name));
    if (part(declarator, A_SIZE)) return;
    if (count_parts(declarator, AN_ARGUMENT) == 2) /* a size, and what to fill it with */
        add_reset(place, COST_FIRST,
                  words(self, "%s.assign(%s.size(), %s)", place->name, place->name,
                        text_of(self, declarator->last_part)));
    add_reset(place, COST_FIRST, words(self, "%s.clear()", place->name));
    add_reset(place, COST_COMMON,
              words(self, "%s.assign(%s.size(), {})", place->name, place->name));
    add_reset(place, COST_USUAL, words(self, "%s = {}", place->name));
}

static void reset_in_java(const reset_place *place) {
    static const char *const fillers[] = {"0", "false", "-1", "null"};
    proposer *const self = place->proposer;
    if (!place->reset->is_indexed) {
        add_reset(place, COST_FIRST, words(self, "%s.clear()", place->name));
        add_reset(place, COST_COMMON, words(self, "%s.setLength(0)", place->name));
        return;
    }
    if (place->reset->dimensions > 1)
        add_reset(place, COST_FIRST,
                  words(self, "for (int[] row : %s) java.util.Arrays.fill(row, 0)", place->name));
    for (uint32_t i = 0; i < FW_COUNT(fillers); i++)
        add_reset(place, i / 2,
                  words(self, "java.util.Arrays.fill(%s, %s)", place->name, fillers[i]));
}

static void reset_in_javascript(const reset_place *place) {
    proposer *const self = place->proposer;
    add_reset(place, COST_FIRST,
              words(self, "%s.%s", place->name, place->reset->is_indexed ? "fill(0)" : "clear()"));
    add_reset(place, COST_COMMON, words(self, "%s.length = 0", place->name));
    if (place->reset->dimensions > 1)
        add_reset(place, COST_COMMON,
                  words(self, "%s.forEach((each) => (each.length = 0))", place->name));
}

static void reset_one(const reset_place *place) {
    proposer *const self = place->proposer;
    const node *const binder = place->reset->name->parent;
    const node *const first_value = part(binder, THE_VALUE);
    if (first_value && !part(binder, A_SIZE) && !has_token(first_value, READING_WORDS))
        add_reset(place, COST_FIRST,
                  words(self, "%s = %s", place->name, text_of(self, first_value)));
    if (!place->reset->dimensions) {
        if (!first_value) add_reset(place, COST_FIRST, words(self, "%s = 0", place->name));
        return;
    }
    switch (self->dialect->id) {
    case IN_C: reset_by_memset(place); break;
    case IN_CPP: reset_in_cpp(place); break;
    case IN_JAVA: reset_in_java(place); break;
    case IN_JAVASCRIPT: reset_in_javascript(place); break;
    case IN_PYTHON: add_reset(place, COST_FIRST, words(self, "%s.clear()", place->name)); break;
    }
}

/* By Python's @lru_cache or @cache. */
static bool keeps_its_answers(const variable *function) {
    const node *const decorator = function->name->parent->previous;
    return decorator && token_is(decorator->first, "@") && has_token(decorator, "lru_cache cache");
}

/* Reading a case's size, and stopping at the 0. */
static bool opens_a_case(const node *statement) {
    if (is_loop(statement)) return false;
    const node *const next = statement->next;
    return reads(statement) ||
           (statement->kind == NODE_IF && has_token(statement, "break return")) ||
           (is_kind(next, NODE_IF) && has_token(next, "break"));
}

/* At the start of the body of a loop or a function, for each variable from before it. */
void reset_variable(proposer *self, const node *at) {
    const node *const owner = owner_of(at);
    if (at->role != A_STATEMENT || at->previous ||
        (!is_loop(owner) && !is_kind(owner, NODE_FUNCTION)))
        return;
    const node *before = at;
    while (before->next && opens_a_case(before)) before = before->next;
    const bool is_loop_of_cases = is_loop(owner) && !is_loop(owner_of(owner)) &&
                                  has_token(owner, PRINTING_WORDS " append push");
    for (size_t i = 0; i < self->sight.variable_count; i++) {
        const variable *const seen = self->sight.variables[i].variable;
        if (seen->name->first > owner->first) continue;
        const reset_place place = {.proposer = self,
                                   .rarity = is_loop_of_cases ? COST_FIRST : COST_LESS_USUAL,
                                   .before = before,
                                   .reset = seen,
                                   .name = string_of(self, name_of(seen))};
        if (seen->is_function && keeps_its_answers(seen))
            add_reset(&place, COST_FIRST, words(self, "%s.cache_clear()", place.name));
        if (!seen->is_function && seen->is_written_again) reset_one(&place);
    }
}

/* memset counts bytes, and not elements. */
void reset_whole_array(proposer *self, const node *at) {
    if (!is_call_of(at, "memset") || count_parts(at, AN_ARGUMENT) != 3) return;
    const char *const array = text_of(self, part(at, AN_ARGUMENT));
    const bool is_whole =
        has_token(at->last_part, array) && token_is(at->last_part->first, "sizeof");
    if (!is_whole)
        replace(self, COST_FIRST, at->last_part, operand(words(self, "sizeof(%s)", array)));
}

void drop_static(proposer *self, const node *at) {
    if (at->kind == NODE_DECLARATION && token_is(at->first, "static") &&
        enclosing(at, NODE_FUNCTION))
        propose(self, COST_FIRST, between(at->first->text.start, at->first[1].text.start), "");
}

/* `[[]] * n` and `.fill([])` give n names for one row. And `Array(n)` holds nothing at all. */
void make_rows_apart(proposer *self, const node *at) {
    const node *const list = is_with_sign(at, NODE_BINARY, "*") ? part(at, THE_LEFT) : NULL;
    if (is_kind(list, NODE_LIST) && list->first_part && list->first_part->kind != NODE_NUMBER)
        replace(self, COST_FIRST, at,
                operand(words(self, "[%s for _ in range(%s)]", text_of(self, list->first_part),
                              piece_of(self, part(at, THE_RIGHT)).text)));
    const node *const filler = is_call_of(at, "fill") ? part(at, AN_ARGUMENT) : NULL;
    if (filler && filler->kind != NODE_NUMBER)
        propose(self, COST_FIRST, extent_of(filler),
                words(self, ").map(() => %s", text_of(self, filler)));
    if (is_call_of(at, "Array") && at->role != THE_OBJECT)
        replace(self, COST_COMMON, at, method_called(self, piece_of(self, at), "fill(0)"));
}
