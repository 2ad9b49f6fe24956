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
    [CHANGES_CONSTANT] = {"changes a constant", 2, SMALL_MISTAKES | IN(RESETS) | IN(CASE_LOOP)},
    [CHANGES_TERM] = {"changes a term", 2, SMALL_MISTAKES | IN(RESETS)},
    [REGROUPS] = {"moves brackets", 3, IN(FORMULA)},
    [SWAPS] = {"swaps two things", 2, IN(FORMULA) | IN(READING) | IN(CHECKS)},
    [CHANGES_NAME] = {"puts one name for another", 4, SMALL_MISTAKES},
    [ENLARGES] = {"raises a size or a limit", 0, IN(LIMITS)},
    [WIDENS] = {"widens a type", 1, IN(LIMITS) | IN(PRINTING)},
    [CHANGES_OUTPUT] = {"changes what is printed around the number", 1,
                        IN(PRINTING) | IN(CASE_LOOP)},
    [REMOVES_STATEMENT] = {"removes a statement", 1, ~0u},
    [MOVES_STATEMENT] = {"moves a statement", 3, SMALL_MISTAKES | IN(RESETS) | IN(CASE_LOOP)},
    [ADDS_RESET] = {"resets a variable", 2, IN(RESETS)},
    [ADDS_CHECK] = {"adds a check", 3, IN(CHECKS) | IN(CASE_LOOP)},
    [ADDS_STATEMENT] = {"adds a statement", 5, SMALL_MISTAKES},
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
    const bool reads = has_token(within, READS);
    if (found->fault.line && found->fault.line >= within->first->line &&
        found->fault.line <= within->last->line)
        return 0;
    /* An index goes out of bounds far from where its array is made. */
    if (found->fault.line && allocates(within)) return 0;
    switch (found->mistake->suspected) {
    case SUSPECT_PRINTING: return has_token(within, PRINTS " input") ? 0 : 4;
    case SUSPECT_CASE_LOOP: return has_token(within, PRINTS " while break return") ? 0 : 2;
    case SUSPECT_RESETS: return has_token(within, "memset clear fill for") ? 1 : 2;
    case SUSPECT_FORMULA:
        return reads ? 4 : has_token(within, "return min max ? * if " PRINTS) ? 0 : 2;
    case SUSPECT_READING: return reads || has_token(within, PRINTS) ? 0 : 1;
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

void propose(proposer *self, uint32_t rarity, span replaced, const char *pattern,
             const span *values) {
    enum { UNSUITED = 6, MOST_EDITS = 50000 };
    if (self->edits.count == MOST_EDITS) return;
    const bool suits = kinds[self->kind].suits >> self->found->mistake->suspected & 1;
    const uint32_t cost = kinds[self->kind].cost + rarity + (suits ? 0 : UNSUITED) +
                          cost_of_place(self->found, statement_of(self->code, self->at));
    const edit made = {replaced, filled_in(pattern, values), self->kind, cost, self->edits.count};
    APPEND(self->edits.item, self->edits.count, made);
}

char *with_tokens_changed(const code *source, const token *first, const token *last, span one,
                          span other, bool swaps) {
    text changed;
    FILE *const out = text_open(&changed);
    for (const token *at = first; at <= last; at++) {
        const statement *const within = statement_of(source, at);
        const bool stays = !within || within->is_never_edited || token_is(at + 1, "main");
        const span put = stays                                 ? at->text
                         : same_span(at->text, one)            ? other
                         : swaps && same_span(at->text, other) ? one
                                                               : at->text;
        fwrite(put.start, 1, put.length, out);
        if (at < last)
            fwrite(end_of(at->text), 1, (size_t)(at[1].text.start - end_of(at->text)), out);
    }
    text_close(out);
    return changed.bytes;
}

static int cheapest_first(const void *first, const void *second) {
    const edit *const one = first, *const other = second;
    if (one->cost != other->cost) return one->cost < other->cost ? -1 : 1;
    return one->order < other->order ? -1 : 1;
}

static uint64_t hash_of_result(span content, const edit *made) {
    uint64_t hash = 0;
    const span parts[] = {between(content.start, made->replaced.start), span_of(made->replacement),
                          between(end_of(made->replaced), end_of(content))};
    for (size_t i = 0; i < FW_COUNT(parts); i++)
        for (const char *at = parts[i].start; at < end_of(parts[i]); at++)
            hash = hash * 1000003 + (uint8_t)*at;
    return hash;
}

/* Several edits may give the same text, or the one that there is. The cheapest of them stays. */
static void drop_repeats(span content, edit_list *edits) {
    const size_t slots = 2 * edits->count + 2;
    uint64_t *const seen = xcalloc(slots, sizeof *seen);
    const uint64_t unchanged =
        hash_of_result(content, &(edit){{content.start, 0}, .replacement = ""});
    size_t kept = 0;
    for (size_t i = 0; i < edits->count; i++) {
        const uint64_t hash = hash_of_result(content, &edits->item[i]);
        size_t slot = hash % slots;
        while (seen[slot] && seen[slot] != hash) slot = (slot + 1) % slots;
        if (seen[slot] || hash == unchanged) free(edits->item[i].replacement);
        else edits->item[kept++] = edits->item[i];
        seen[slot] = hash;
    }
    edits->count = kept;
    free(seen);
}

edit_list edits_for(const code *source, const diagnosis *found) {
    static token_edit *const at_tokens[] = {change_operator,       change_condition, change_term,
                                            change_small_constant, enlarge_constant, widen_type,
                                            change_output,         regroup,          change_name};
    static statement_edit *const of_statements[] = {
        remove_statement, swap_within, keep_the_best,      move_statement,
        add_reset,        add_check,   repeat_for_sibling, macro_to_function};
    proposer self = {source, .found = found};
    for (const statement *next = source->statements; next < source->statements + source->count;
         next++) {
        self.at = next->first;
        for (size_t i = 0; i < FW_COUNT(of_statements) && !next->is_never_edited; i++)
            of_statements[i](&self, next);
        for (; self.at <= next->last && !next->is_never_edited; self.at++)
            for (size_t i = 0; i < FW_COUNT(at_tokens); i++) at_tokens[i](&self, self.at);
    }
    if (self.edits.count)
        qsort(self.edits.item, self.edits.count, sizeof *self.edits.item, cheapest_first);
    drop_repeats(source->text, &self.edits);
    return self.edits;
}

void edits_release(edit_list *edits) {
    for (size_t i = 0; i < edits->count; i++) free(edits->item[i].replacement);
    free(edits->item);
}
