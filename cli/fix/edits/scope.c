#include "fix/edits/scope.h"

enum { LONGEST_VALUE = 48, LONGEST_TWIN = 160 };

/* Whether a name that stands at `other` exists in that statement too, however it is used in either.
 */
static bool is_in_sight(const code *source, const token *other, const statement *within) {
    const statement *const home = statement_of(source, other);
    if (!home || home->is_never_edited) return false;
    if (use_at(other) == CALLED) return home->is_function && !token_is(other, "main");
    if (use_at(other) == MEMBER) return true;
    const bool lasts_to_end_of_function = source->dialect->has_indented_blocks;
    const statement *const block = home->is_function || (home->is_head && !lasts_to_end_of_function)
                                       ? home
                                   : lasts_to_end_of_function ? home->function
                                                              : home->parent;
    return !block || token_is(home->first, "global") ||
           (block->first <= within->first && within->first <= block->end &&
            (lasts_to_end_of_function || other <= within->last));
}

static bool has_name(const scope *self, const code *source, const token *name) {
    for (size_t i = 0; i < self->name_count; i++)
        if (spelling_of(source, self->names[i]) == spelling_of(source, name)) return true;
    return false;
}

static void add_value(scope *self, phrase value, uint32_t rarity) {
    for (size_t i = 0; i < self->value_count; i++)
        if (!strcmp(self->values[i].text.text, value.text)) return;
    if (self->value_count < FW_COUNT(self->values))
        self->values[self->value_count++] = (struct value){value, rarity};
}

static bool is_a_number(const code *source, const token *name) {
    return spelling_of(source, name)->uses == PLAIN;
}

static void add_operand(scope *self, const code *source, const token *at, const statement *within) {
    const token *const last =
        is_a_number(source, at) && use_at(at) == PLAIN ? at : operand_at(source, at);
    if (!last || text_from(at, last).length > LONGEST_VALUE ||
        (last == at && !is_a_number(source, at)) ||
        (at == statement_of(source, at)->first && token_is(last, ")")))
        return;
    for (const token *part = at; part <= last; part++)
        if (token_is(part, READS " " PRINTS " " ASSIGNS " range map") ||
            (spelling_of(source, part)->is_variable && use_at(part) & (PLAIN | INDEXED | OBJECT) &&
             !has_name(self, source, part)))
            return;
    const uint32_t lines = at->line > within->first->line ? at->line - within->first->line
                                                          : within->first->line - at->line;
    add_value(self, phrase_from(text_from(at, last)), lines <= 1 ? 0 : lines <= 4 ? 1 : 2);
}

/* The tokens from `from` outwards, to either side in turn; NULL where that is past an end. */
static const token *nth_nearest(const code *source, const token *from, size_t nth) {
    const size_t index =
        (size_t)(from - source->tokens.item) + (nth % 2 ? -(nth / 2 + 1) : nth / 2);
    return index < source->tokens.count &&
                   spelling_of(source, source->tokens.item + index)->is_variable
               ? source->tokens.item + index
               : NULL;
}

void find_scope(scope *self, const code *source, const statement *within) {
    enum { NEARBY_TOKENS = 800, MOST_INDEXES = 4 };
    self->name_count = self->value_count = 0;
    for (size_t i = 0; i < 2 * source->tokens.count && self->name_count < MOST_IN_SCOPE; i++) {
        const token *const at = nth_nearest(source, within->first, i);
        /* From afar, only where a name first stands. */
        if (at && (i < NEARBY_TOKENS || spelling_of(source, at)->first == at) &&
            !has_name(self, source, at) && is_in_sight(source, at, within))
            self->names[self->name_count++] = at;
    }
    for (size_t i = 0; i < NEARBY_TOKENS && self->value_count < MOST_IN_SCOPE; i++) {
        const token *const at = nth_nearest(source, within->first, i);
        if (at && statement_of(source, at) && use_at(at) != MEMBER)
            add_operand(self, source, at, within);
    }
    for (size_t i = 0, indexes = 0; i < self->name_count; i++) {
        if (!is_a_number(source, self->names[i])) continue;
        const phrase name = phrase_from(self->names[i]->text);
        add_value(self, name, 2);
        if (!spelling_of(source, self->names[i])->is_an_index || indexes++ >= MOST_INDEXES)
            continue;
        for (size_t array = 0; array < self->name_count; array++)
            if ((spelling_of(source, self->names[array])->uses & (INDEXED | NESTED)) == INDEXED)
                add_value(
                    self,
                    phrase_of("%s[%s]", phrase_from(self->names[array]->text).text, name.text),
                    indexes > 1 ? 4 : 2);
    }
}

static bool are_twins(const spelling *one, const spelling *other) {
    enum { MOST_TOKENS_APART = 24, MOST_USES_APART = 3 };
    const token *const first = one->first, *const second = other->first;
    return one != other && (one->uses | PLAIN) == (other->uses | PLAIN) && !(one->uses & CALLED) &&
           labs(first - second) <= MOST_TOKENS_APART &&
           one->count + MOST_USES_APART >= other->count &&
           other->count + MOST_USES_APART >= one->count &&
           (first->line == second->line || same_span(first[1].text, second[1].text));
}

static size_t add_twin(const code *source, const token *first, const token *last, span one,
                       span other, phrase *twins, size_t count) {
    char *const changed = with_tokens_changed(source, first, last, one, other, true);
    bool is_new = count < MOST_TWINS && strlen(changed) < LONGEST_TWIN;
    for (size_t i = 0; i < count; i++) is_new &= strcmp(twins[i].text, changed) != 0;
    if (is_new) twins[count++] = phrase_of("%s", changed);
    free(changed);
    return count;
}

size_t twins_of(const scope *self, const code *source, const token *first, const token *last,
                phrase twins[MOST_TWINS]) {
    size_t count = 0;
    for (const token *at = first; at <= last && last - first < LONGEST_TWIN; at++) {
        if (token_is(at, "0 1 2") && token_is(at - 1, "[ (") && token_is(at + 1, "] )") &&
            count < MOST_TWINS)
            twins[count++] =
                phrase_of("%s%c%s", phrase_from(between(first->text.start, at->text.start)).text,
                          token_is(at, "1") ? '0' : '1',
                          phrase_from(between(end_of(at->text), end_of(last->text))).text);
        for (size_t i = 0; i < self->name_count && spelling_of(source, at)->is_variable; i++)
            if (are_twins(spelling_of(source, at), spelling_of(source, self->names[i])))
                count = add_twin(source, first, last, at->text, self->names[i]->text, twins, count);
    }
    return count;
}
