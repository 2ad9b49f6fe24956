#include "fix/edits/proposer.h"

const char *words(proposer *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *const made = xvformat(format, arguments);
    va_end(arguments);
    strings_add(&self->scratch, "%s", made);
    free(made);
    return self->scratch.item[self->scratch.count - 1];
}

const char *string_of(proposer *self, span piece) {
    return piece.length ? words(self, "%.*s", (int)piece.length, piece.start) : "";
}

const char *text_of(proposer *self, const node *whole) { return string_of(self, extent_of(whole)); }

const char *words_written(proposer *self, FILE *out, text *written) {
    text_close(out);
    const char *const kept = words(self, "%s", written->bytes);
    free(written->bytes);
    return kept;
}

static void put_span(FILE *out, span piece) { fwrite(piece.start, 1, piece.length, out); }

/* ---- The list ---- */

static int cheapest_first(const void *first, const void *second) {
    const edit *const one = first;
    const edit *const other = second;
    if (one->cost != other->cost) return one->cost < other->cost ? -1 : 1;
    if (one->simplifies != other->simplifies) return one->simplifies ? -1 : 1;
    return one->order < other->order ? -1 : 1;
}

static int by_change(const edit *one, const edit *other) {
    if (one->replaced.start != other->replaced.start)
        return one->replaced.start < other->replaced.start ? -1 : 1;
    if (one->replaced.length != other->replaced.length)
        return one->replaced.length < other->replaced.length ? -1 : 1;
    return strcmp(one->replacement, other->replacement);
}

static int by_change_then_cost(const void *first, const void *second) {
    const int order = by_change(first, second);
    return order ? order : cheapest_first(first, second);
}

void keep_the_cheapest(proposer *self) {
    edit_list *const edits = &self->edits;
    if (!edits->count) return;
    qsort(edits->item, edits->count, sizeof *edits->item, by_change_then_cost);
    edit_list kept = {.count = 0};
    for (const edit *next = edits->item; next < edits->item + edits->count; next++) {
        if (kept.count && !by_change(next, &kept.item[kept.count - 1])) free(next->replacement);
        else APPEND(kept.item, kept.count, *next);
    }
    qsort(kept.item, kept.count, sizeof *kept.item, cheapest_first);
    if (kept.count > MOST_EDITS) self->most_cost = kept.item[MOST_EDITS - 1].cost;
    while (kept.count > MOST_EDITS) free(kept.item[--kept.count].replacement);
    free(edits->item);
    *edits = kept;
}

/* ---- Proposals ---- */

/* Less what stays the same at either end, so that two ways to make one change look alike. */
static void trim_alike(span *replaced, span *put) {
    while (put->length && replaced->length && *put->start == *replaced->start) {
        *put = between(put->start + 1, end_of(*put));
        *replaced = between(replaced->start + 1, end_of(*replaced));
    }
    while (put->length && replaced->length && end_of(*put)[-1] == end_of(*replaced)[-1]) {
        put->length--;
        replaced->length--;
    }
}

static void add_edit(proposer *self, edit made, change wanted) {
    span put = span_of(wanted.put);
    trim_alike(&wanted.replaced, &put);
    if (made.cost > self->most_cost || (!put.length && !wanted.replaced.length)) return;
    made.replaced = wanted.replaced;
    made.replacement = xstrndup(put.start, put.length);
    self->next.order++;
    APPEND(self->edits.item, self->edits.count, made);
    if (self->edits.count == 2 * (size_t)MOST_EDITS) keep_the_cheapest(self);
}

static uint32_t *cheapest_at(const proposer *self, const token *at) {
    return &self->cheapest_at[at - self->tree->tokens.item];
}

void propose(proposer *self, uint32_t rarity, span replaced, const char *put) {
    edit made = self->next;
    made.cost += rarity;
    uint32_t *const cheapest = cheapest_at(self, self->subject->sign);
    if (made.cost < *cheapest) *cheapest = made.cost;
    add_edit(self, made, change_of(replaced, put));
}

void propose_dropping(proposer *self, const node *condition, change made) {
    edit simpler = self->next;
    simpler.simplifies = true;
    for (const token *at = condition->first; at <= condition->last; at++)
        if (*cheapest_at(self, at) < simpler.cost) simpler.cost = *cheapest_at(self, at);
    add_edit(self, simpler, made);
}

void propose_changes(proposer *self, uint32_t rarity, const change *changes, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (changes[i].replaced.start < end_of(changes[i - 1].replaced)) return;
    text whole;
    FILE *const out = text_open(&whole);
    for (size_t i = 0; i < count; i++) {
        if (i) put_span(out, between(end_of(changes[i - 1].replaced), changes[i].replaced.start));
        fputs(changes[i].put, out);
    }
    const span replaced = between(changes[0].replaced.start, end_of(changes[count - 1].replaced));
    propose(self, rarity, replaced, words_written(self, out, &whole));
}

void propose_both(proposer *self, uint32_t rarity, change one, change other) {
    const bool is_in_order = end_of(one.replaced) <= other.replaced.start;
    const change both[] = {is_in_order ? one : other, is_in_order ? other : one};
    propose_changes(self, rarity, both, FW_COUNT(both));
}

/* The first import that ends at the token or after it, from `at` on; or NULL. */
static const node *next_import(const node *at, const node *root, const token *from) {
    while (at && (at->kind != NODE_IMPORT || at->last < from)) at = next_within(at, root);
    return at;
}

const char *with_word_changed(proposer *self, const node *first, const node *last, span old,
                              span new, bool swaps) {
    const node *const top = first == last ? first : first->parent;
    const node *import = top;
    text changed;
    FILE *const out = text_open(&changed);
    for (const token *at = first->first; at <= last->last; at++) {
        import = next_import(import, top, at);
        const bool may_change = !(import && import->first <= at) && !token_is(at + 1, "main");
        if (may_change && same_span(at->text, old)) put_span(out, new);
        else if (may_change && swaps && same_span(at->text, new)) put_span(out, old);
        else put_span(out, at->text);
        if (at < last->last) put_span(out, between(end_of(at->text), at[1].text.start));
    }
    return words_written(self, out, &changed);
}
