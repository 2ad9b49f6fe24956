/* Gives every node of a source to every rule, and weighs each place by the diagnosis. */
#include "fix/edits/rules.h"
#include "stress/mistakes/table.h"

static bool suspects(suspicion suspected, suspected_part tested) {
    return suspected.parts >> tested & 1;
}

suspicion suspicion_of(const diagnosis *found) {
    const mistake *const second = second_mistake_of(found);
    suspicion made = {.parts = 1u << found->mistake->suspected, .line = found->fault.line};
    if (second) made.parts |= 1u << second->suspected;
    return made;
}

/* ---- The cost of a place ---- */

enum { LIKELY_PLACE = 0, ANY_PLACE = 1, UNLIKELY_PLACE = 2, REMOTE_PLACE = 4, DEAD_CODE = 20 };

static bool allocates(const syntax_tree *tree, const node *statement) {
    if (part(statement, THE_BODY)) return false;
    for (const node *at = statement; at; at = next_within(at, statement))
        if ((at->kind == NODE_NAME || at->kind == NODE_NUMBER) && is_a_size(tree, at)) return true;
    return false;
}

static uint32_t cost_for_part(suspected_part suspected, const node *statement, bool is_allocation) {
    switch (suspected) {
    case SUSPECT_PRINTING:
        return prints(statement) || head_has_token(statement, "input join append push")
                   ? LIKELY_PLACE
                   : REMOTE_PLACE;
    case SUSPECT_CASE_LOOP:
        return prints(statement) || head_has_token(statement, "while break return")
                   ? LIKELY_PLACE
                   : UNLIKELY_PLACE;
    case SUSPECT_RESETS:
        if (keeps_a_memo(statement)) return REMOTE_PLACE;
        return head_has_token(statement, "memset clear fill for") ? LIKELY_PLACE : ANY_PLACE;
    case SUSPECT_FORMULA:
        if (reads(statement) || is_allocation) return REMOTE_PLACE;
        if (prints(statement) || head_has_token(statement, "return min max ? * + if append push"))
            return LIKELY_PLACE;
        return ANY_PLACE;
    case SUSPECT_READING: return reads(statement) || prints(statement) ? LIKELY_PLACE : ANY_PLACE;
    default: return ANY_PLACE;
    }
}

/* As is most of a contestant's template. */
static bool is_never_called(const node *definition) {
    const node *const name = part(definition, THE_TARGET);
    if (!name || !name->variable || name->variable->mentions > 1) return false;
    const bool is_method = is_kind(owner_of(definition), NODE_CLASS);
    return !is_method && is_statement(definition) && !token_is(name->sign, "main");
}

static uint32_t cost_of_place(const syntax_tree *tree, suspicion suspected, const node *statement) {
    if (is_never_called(enclosing(statement, NODE_FUNCTION)) ||
        (statement->kind == NODE_MACRO && is_never_called(statement)))
        return DEAD_CODE;
    const bool is_allocation = allocates(tree, statement);
    /* An index goes out of bounds far from where its array is made. */
    if (suspected.line && (suspected.line == statement->first->line || is_allocation))
        return LIKELY_PLACE;
    uint32_t least = REMOTE_PLACE;
    for (suspected_part tested = 0; suspected.parts >> tested; tested++) {
        if (!suspects(suspected, tested)) continue;
        const uint32_t cost = cost_for_part(tested, statement, is_allocation);
        if (cost < least) least = cost;
    }
    return least;
}

/* A value that is given a name is seen wherever the name stands. */
static uint32_t spread_of(const node *statement) {
    enum { OF_A_VARIABLE = 2, MOST_MENTIONS = 3 };
    const bool may_assign = statement->kind == NODE_ACTION || statement->kind == NODE_DECLARATION;
    const node *const target = may_assign ? part(statement->first_part, THE_TARGET) : NULL;
    if (!target || !target->variable || target->variable->is_written_again) return 0;
    const uint32_t mentions = target->variable->mentions;
    return OF_A_VARIABLE + (mentions < MOST_MENTIONS ? mentions : MOST_MENTIONS);
}

/* ---- The walk ---- */

typedef struct {
    proposer *proposer;
    suspicion suspected;
    const node *statement; /* that was entered last */
    uint32_t cost_of_place;
} walk;

static void enter_statement(walk *self, const node *statement) {
    proposer *const edits = self->proposer;
    self->statement = statement;
    self->cost_of_place = cost_of_place(edits->tree, self->suspected, statement);
    edits->next.spread = spread_of(statement);
    edits->next.is_global = !enclosing(statement, NODE_FUNCTION);
    find_sight(&edits->sight, edits->tree, statement);
}

static void offer_node(const walk *self, const rule_row *row, const node *at) {
    enum { UNSUITED = 5 };
    proposer *const edits = self->proposer;
    if (row->only_in && !(row->only_in & edits->dialect->id)) return;
    if (row->takes && !row->takes(at)) return;
    edits->subject = at;
    edits->next.does = row->does;
    edits->next.cost =
        row->cost + self->cost_of_place + (row->suits & self->suspected.parts ? 0 : UNSUITED);
    if (edits->next.cost <= edits->most_cost) row->propose(edits, at);
    strings_release(&edits->scratch);
}

static bool is_never_edited(const node *at) {
    enum { LONGEST_EXPRESSION = 200 }; /* tokens; its parts are still edited */
    return at->kind == NODE_IMPORT || is_call_of(at, "require") ||
           is_call_of(at->parent, "require") ||
           (!is_statement(at) && at->last - at->first > LONGEST_EXPRESSION);
}

static void apply_rules(walk *self, bool those_that_simplify, const deadline *until) {
    const node *const root = self->proposer->tree->root;
    for (const node *at = root->first_part; at && !must_stop(until); at = next_within(at, root)) {
        if (at->kind == NODE_BLOCK || is_never_edited(at)) continue;
        if (statement_of(at) != self->statement) enter_statement(self, statement_of(at));
        for (const rule_row *row = rule_table; row < rule_table + rule_count; row++)
            if (row->simplifies == those_that_simplify) offer_node(self, row, at);
    }
}

/* The source's own function or macro, if it has one; or else the library's. */
static char *name_of_function(const syntax_tree *tree, const char *own_names,
                              const char *of_library) {
    for (size_t i = 0; i < tree->variable_count; i++) {
        const span name = name_of(tree->variables[i]);
        if (tree->variables[i]->is_function && is_one_of(name, own_names))
            return xstrndup(name.start, name.length);
    }
    if (!of_library) return NULL;
    const bool drops_std =
        starts_with(span_of(of_library), "std::") && find_in(tree->text, "namespace std");
    return xstrdup(of_library + (drops_std ? strlen("std::") : 0));
}

edit_list edits_for(span source, const dialect *words, const fw_problem_def *problem,
                    suspicion suspected, const deadline *until) {
    syntax_tree tree = parse(source, words->grammar);
    char *const larger =
        name_of_function(&tree, "max MAX Max mx maxi maximum imax maxll", words->larger);
    char *const smaller =
        name_of_function(&tree, "min MIN Min mn mini minimum imin minll", words->smaller);
    proposer self = {.tree = &tree,
                     .dialect = words,
                     .problem = problem,
                     .bounds = bounds_of(problem),
                     .larger = larger,
                     .smaller = smaller,
                     .cheapest_at = xcalloc(tree.tokens.count + 1, sizeof(uint32_t)),
                     .most_cost = UINT32_MAX};
    for (size_t i = 0; i < tree.tokens.count; i++) self.cheapest_at[i] = UINT32_MAX;
    walk through = {.proposer = &self, .suspected = suspected};
    apply_rules(&through, false, until);
    apply_rules(&through, true, until);
    keep_the_cheapest(&self);
    free(self.cheapest_at);
    free(larger);
    free(smaller);
    tree_release(&tree);
    return self.edits;
}

void edits_release(edit_list *edits) {
    for (size_t i = 0; i < edits->count; i++) free(edits->item[i].replacement);
    free(edits->item);
}
