#include "fix/edits/edit.h"

#define IN(name) (1u << SUSPECT_##name)
#define SMALL_MISTAKES (IN(FORMULA) | IN(CHECKS) | IN(READING) | IN(ANYTHING))

static const struct {
    const char *does;
    uint32_t cost;
    uint32_t suits; /* the diagnoses that make it likely */
} kinds[EDIT_KINDS] = {
    [CHANGES_OPERATOR] = {"changes an operator", 2,
                          SMALL_MISTAKES | IN(RESETS) | IN(CASE_LOOP) | IN(PRINTING)},
    [CHANGES_CONDITION] = {"changes a condition", 3, SMALL_MISTAKES | IN(CASE_LOOP)},
    [CHANGES_BOUNDS] = {"changes what a loop goes through", 2,
                        SMALL_MISTAKES | IN(RESETS) | IN(CASE_LOOP)},
    [WRAPS] = {"wraps a value", 3, SMALL_MISTAKES},
    [CHANGES_CONSTANT] = {"changes a constant", 2, SMALL_MISTAKES | IN(RESETS) | IN(CASE_LOOP)},
    [CHANGES_TERM] = {"changes a term", 2, SMALL_MISTAKES | IN(RESETS)},
    [REGROUPS] = {"moves brackets", 3, IN(FORMULA)},
    [SWAPS] = {"swaps two things", 2, IN(FORMULA) | IN(READING) | IN(CHECKS)},
    [CHANGES_NAME] = {"puts one name or value for another", 4, SMALL_MISTAKES},
    [ENLARGES] = {"raises a size or a limit", 0, IN(LIMITS) | IN(ANYTHING)},
    [WIDENS] = {"widens a type", 1, IN(LIMITS) | IN(PRINTING)},
    [CHANGES_OUTPUT] = {"changes what is printed around the number", 1,
                        IN(PRINTING) | IN(CASE_LOOP)},
    [REMOVES_STATEMENT] = {"removes a statement", 1, ~0u},
    [MOVES_STATEMENT] = {"moves a statement", 3, SMALL_MISTAKES | IN(RESETS) | IN(CASE_LOOP)},
    [ADDS_RESET] = {"resets a variable", 2, IN(RESETS)},
    [ADDS_CHECK] = {"adds a check", 3, IN(CHECKS) | IN(CASE_LOOP)},
    [ADDS_STATEMENT] = {"adds a statement", 4, SMALL_MISTAKES},
};

const char *what_it_does(edit_kind kind) { return kinds[kind].does; }

static bool allocates(const statement *within) {
    for (const token *at = within->first; at <= within->last; at++)
        if (token_is(at, "new Array vector malloc calloc resize") ||
            (token_is(at, "[") && (token_is(at - 1, "=") || is_declared_at(at - 1))))
            return true;
    return false;
}

/* From 0 to 4: how unlikely the diagnosis makes it that the mistake is in this statement. */
static uint32_t cost_of_place(const diagnosis *found, const statement *within) {
    const bool reads = statement_has(within, READS);
    if (found->fault.line && found->fault.line >= within->first->line &&
        found->fault.line <= within->last->line)
        return 0;
    /* An index goes out of bounds far from where its array is made. */
    if (found->fault.line && allocates(within)) return 0;
    switch (found->mistake->suspected) {
    case SUSPECT_PRINTING: return statement_has(within, PRINTS " input") ? 0 : 4;
    case SUSPECT_CASE_LOOP: return statement_has(within, PRINTS " while break return") ? 0 : 2;
    case SUSPECT_RESETS: return statement_has(within, "memset clear fill for") ? 1 : 2;
    case SUSPECT_FORMULA:
        return reads || allocates(within)                                             ? 3
               : statement_has(within, "return min max ? * + if append push " PRINTS) ? 0
                                                                                      : 2;
    case SUSPECT_READING: return reads || statement_has(within, PRINTS) ? 0 : 1;
    default: return found->fault.line ? 2 : 1;
    }
}

char *filled_in(const char *pattern, const span *values) {
    text filled;
    FILE *const out = text_open(&filled);
    for (; *pattern; pattern++) {
        if (*pattern != '$') fputc(*pattern, out);
        else if (values[*++pattern - '1'].length)
            fwrite(values[*pattern - '1'].start, 1, values[*pattern - '1'].length, out);
    }
    text_close(out);
    return filled.bytes;
}

static int cheapest_first(const void *first, const void *second) {
    const edit *const one = first, *const other = second;
    if (one->cost != other->cost) return one->cost < other->cost ? -1 : 1;
    return one->order < other->order ? -1 : 1;
}

/* Several edits may make the same change. The cheapest of them stays. */
static void keep_the_cheapest(proposer *self) {
    edit_list *const edits = &self->edits;
    const size_t slots = 2 * edits->count + 1;
    uint64_t *const seen = xcalloc(slots, sizeof *seen);
    edit_list kept = {0};
    if (edits->count) qsort(edits->item, edits->count, sizeof *edits->item, cheapest_first);
    for (const edit *next = edits->item; next < edits->item + edits->count; next++) {
        const uint64_t place =
            (uint64_t)(next->replaced.start - self->code->text.start) << 32 | next->replaced.length;
        const uint64_t hash = hash_of(span_of(next->replacement), place * 0x9e3779b97f4a7c15) | 1;
        size_t slot = hash % slots;
        while (seen[slot] && seen[slot] != hash) slot = (slot + 1) % slots;
        if (seen[slot] || kept.count == MOST_EDITS) free(next->replacement);
        else APPEND(kept.item, kept.count, *next);
        seen[slot] = hash;
    }
    if (kept.count == MOST_EDITS) self->most_cost = kept.item[MOST_EDITS - 1].cost - 1;
    free(edits->item);
    free(seen);
    *edits = kept;
}

/* A bracket too few would spoil the copies that follow it in a batch. */
static int32_t open_brackets(span piece) {
    int32_t open = 0;
    for (size_t i = 0; i < piece.length; i++)
        open += (piece.start[i] == '(' || piece.start[i] == '[' || piece.start[i] == '{') -
                (piece.start[i] == ')' || piece.start[i] == ']' || piece.start[i] == '}');
    return open;
}

void propose(proposer *self, uint32_t rarity, span replaced, const char *pattern,
             const span *values) {
    enum { UNSUITED = 5 };
    const bool suits = kinds[self->kind].suits >> self->found->mistake->suspected & 1;
    const uint32_t cost =
        kinds[self->kind].cost + rarity + (suits ? 0 : UNSUITED) + self->cost_of_place;
    if (cost > self->most_cost) return;
    char *const filled = filled_in(pattern, values);
    span put = span_of(filled);
    const bool is_balanced =
        self->kind == CHANGES_OUTPUT || open_brackets(put) == open_brackets(replaced);
    /* Less what stays the same, so that two ways to make one change look alike. */
    for (; put.length && replaced.length && *put.start == *replaced.start;
         put.start++, replaced.start++)
        put.length--, replaced.length--;
    for (; put.length && replaced.length && end_of(put)[-1] == end_of(replaced)[-1]; put.length--)
        replaced.length--;
    if (is_balanced && (put.length || replaced.length))
        APPEND(self->edits.item, self->edits.count,
               (edit){replaced, xstrndup(put.start, put.length), self->kind, cost, self->spread,
                      !self->within->function, self->proposed++});
    free(filled);
    if (self->edits.count == 2 * MOST_EDITS) keep_the_cheapest(self);
}

void propose_with_values(proposer *self, uint32_t rarity, size_t most, span replaced,
                         const char *pattern) {
    for (size_t i = 0; i < self->scope.value_count && i < most; i++) {
        const struct value *const value = &self->scope.values[i];
        if (!span_is(replaced, value->text.text))
            propose(self, rarity + value->rarity, replaced, pattern,
                    WITH(replaced, span_of(value->text.text)));
    }
}

/* A value that is given a name is seen wherever the name stands. */
static uint32_t spread_of(const code *source, const statement *within) {
    enum { OF_A_VARIABLE = 2, MOST_USES = 3 };
    for (const token *at = within->first + 1; at <= within->last && !within->is_head; at++)
        if (token_is(at, "=") && at[-1].kind == TOKEN_NAME)
            return OF_A_VARIABLE + (spelling_of(source, at - 1)->count < MOST_USES
                                        ? spelling_of(source, at - 1)->count
                                        : MOST_USES);
    return 0;
}

/* As is most of a contestant's template. */
static bool is_never_called(const code *source, const statement *function) {
    for (const token *at = function ? function->first : NULL; at && at < function->last; at++)
        if (token_is(at + 1, "("))
            return is_declared_at(at) && spelling_of(source, at)->count == 1 &&
                   !token_is(at, "main run compare compareTo __init__");
    return false;
}

/* Past a macro's name and parameters. */
static const token *first_editable(const code *source, const statement *whole) {
    const token *const first = whole->first;
    if (!token_is(first, "#") || whole->last < first + 3) return first;
    return *end_of(first[2].text) == '(' ? partner_of(source, first + 3) + 1 : first + 3;
}

/* A C source has its own max, or none. */
static phrase way_to_write(const code *source, const char *names, const char *otherwise) {
    for (const token *at = source->tokens.item; at->kind; at++)
        if (token_is(at, names) && token_is(at + 1, "(") && !token_is(at - 1, ". ::"))
            return phrase_of("%s($1, $2)", phrase_from(at->text).text);
    return phrase_of("%s", otherwise + (find_in(source->text, "namespace std") && *otherwise == 's'
                                            ? strlen("std::")
                                            : 0));
}

edit_list edits_for(const code *source, const fw_problem_def *problem, const diagnosis *found,
                    const deadline *until) {
    enum { NEVER_CALLED = 20 };
    static token_edit *const at_tokens[] = {change_operator, change_constant, change_condition,
                                            change_term,     apply_rewrites,  enlarge_constant,
                                            widen_type,      change_output,   wrap_value,
                                            regroup,         change_name};
    static statement_edit *const of_statements[] = {swap_within, move_statement, add_reset,
                                                    add_check, add_statement};
    proposer *const self = xcalloc(1, sizeof *self);
    *self = (proposer){
        source,
        found,
        problem,
        bounds_of(problem),
        {way_to_write(source, "max MAX Max mx maxi maximum imax maxll", source->dialect->larger),
         way_to_write(source, "min MIN Min mn mini minimum imin minll", source->dialect->smaller)},
        .most_cost = UINT32_MAX};
    for (const statement *next = source->statements;
         next < source->statements + source->count && !must_stop(until); next++) {
        if (next->is_never_edited) continue;
        self->within = next;
        self->spread = spread_of(source, next);
        self->cost_of_place =
            cost_of_place(found, next) +
            NEVER_CALLED * is_never_called(source, next->is_function ? next : next->function);
        if (self->cost_of_place > self->most_cost) continue;
        find_scope(&self->scope, source, next);
        remove_statement(self, next);
        for (size_t i = 0; i < FW_COUNT(of_statements) && !token_is(next->first, "#"); i++)
            of_statements[i](self, next);
        for (const token *at = first_editable(source, next); at <= next->last; at++)
            for (size_t i = 0; i < FW_COUNT(at_tokens); i++) at_tokens[i](self, at);
    }
    keep_the_cheapest(self);
    const edit_list edits = self->edits;
    free(self);
    return edits;
}

void edits_release(edit_list *edits) {
    for (size_t i = 0; i < edits->count; i++) free(edits->item[i].replacement);
    free(edits->item);
}
