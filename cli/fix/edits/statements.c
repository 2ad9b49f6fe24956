/* Edits that remove, move or add a whole statement. */
#include "fix/edits/edit.h"
#include "term/phrase.h"

static bool holds_one_never_edited(const code *source, const statement *whole) {
    for (const statement *next = whole;
         next < source->statements + source->count && next->first <= whole->end; next++)
        if (next->is_never_edited) return true;
    return false;
}

/* With its lines, if it has them to itself; a comment after it goes too. */
static span extent_of(const code *source, const statement *whole) {
    const span indent = indent_of(source, whole->first);
    const char *const end = end_of(whole->end->text);
    if (!indent.start || whole->end[1].line == whole->end->line)
        return (span){whole->first->text.start,
                      (size_t)(end - whole->first->text.start) + strspn(end, " ")};
    span rest = between(end, end_of(source->text)), line;
    take_line(&rest, &line);
    return between(indent.start, rest.start);
}

static bool is_movable(const code *source, const statement *whole) {
    return !whole->is_function && !whole->is_alone && !holds_one_never_edited(source, whole) &&
           !token_is(whole->first, "else elif # using class struct public typedef") &&
           !token_is(whole->end + 1, "else elif");
}

void remove_statement(proposer *self, const statement *whole) {
    const code *const source = self->code;
    const bool declares = !whole->is_head && !source->dialect->has_indented_blocks &&
                          (is_declared_at(whole->first + 1) && !token_is(whole->first, "return"));
    self->kind = REMOVES_STATEMENT;
    if (is_movable(source, whole) && !declares && !has_token(whole, READS))
        propose(self, whole->is_head ? 1 : 0, extent_of(source, whole), "", NULL);
    if (token_is(whole->first, "#") && token_is(whole->first + 1, "define"))
        propose(self, 2, extent_of(source, whole), "", NULL);
    if (token_is(whole->first, "if") && whole[1].is_alone && !token_is(whole->end + 1, "else elif"))
        propose(self, 3, between(whole->first->text.start, whole[1].first->text.start), "", NULL);
    /* A declaration may hide the variable that was meant, or keep its value for too long. */
    if (declares && token_is(whole->first + 2, "="))
        propose(self, 4, text_from(whole->first, whole->first + 1), "$1",
                WITH(whole->first[1].text));
    if (token_is(whole->first, "static") && whole->function)
        propose(self, 1, text_from(whole->first, whole->first + 1), "$1",
                WITH(whole->first[1].text));
    if (whole->is_head && token_is(whole->last + 1, ";"))
        propose(self, 0, whole->last[1].text, "", NULL);
    if (!whole->is_head && token_is(whole->first, "if for while") && token_is(whole->last - 1, ")"))
        propose(self, 0, whole->last->text, "", NULL);
}

/* `words` as a statement beside `sibling`, and where it goes: on a line of its own if that has.
 */
static char *as_sibling(const code *source, const statement *sibling, bool goes_after, span words,
                        const char **place) {
    const span indent = indent_of(source, sibling->first), extent = extent_of(source, sibling);
    const bool has_lines = extent.start == indent.start,
               ends_file =
                   end_of(extent) == end_of(source->text) && !strchr("\r\n", end_of(extent)[-1]);
    const span values[] = {indent, words, span_of(source->line_end)};
    *place = !goes_after ? (indent.start ? indent.start : extent.start)
             : has_lines ? end_of(extent)
                         : end_of(sibling->end->text);
    if (goes_after ? has_lines : indent.start != NULL)
        return filled_in(goes_after && ends_file ? "$3$1$2" : "$1$2$3", values);
    return filled_in(source->dialect->has_indented_blocks ? (goes_after ? "; $2" : "$2; ")
                     : goes_after                         ? " $2"
                                                          : "$2 ",
                     values);
}

static void insert(proposer *self, uint32_t rarity, const statement *sibling, bool goes_after,
                   const char *pattern, const span *values) {
    const code *const source = self->code;
    char *const words = filled_in(pattern, values);
    char *const whole = xformat(
        "%s%s", words, strchr(";", words[strlen(words) - 1]) ? "" : source->dialect->semicolon);
    const char *place;
    char *const added = as_sibling(source, sibling, goes_after, span_of(whole), &place);
    if (!sibling->is_alone || source->dialect->has_indented_blocks) {
        /* memset needs its header. */
        const bool lacks_header = strstr(words, "memset") && !find_in(source->text, "string.h") &&
                                  !find_in(source->text, "cstring") &&
                                  !find_in(source->text, "stdc++.h");
        const span before = {lacks_header ? source->text.start : place,
                             lacks_header ? (size_t)(place - source->text.start) : 0};
        propose(self, rarity, before, lacks_header ? "#include <string.h>$3$1$2" : "$2",
                WITH(before, span_of(added), span_of(source->line_end)));
    } else if (!sibling->is_head) {
        const span alone = text_from(sibling->first, sibling->last);
        propose(self, rarity + 1, alone, goes_after ? "{ $1 $2 }" : "{ $2 $1 }",
                WITH(alone, span_of(whole)));
    }
    free(words);
    free(whole);
    free(added);
}

static void move_beside(proposer *self, uint32_t rarity, const statement *moved,
                        const statement *sibling, bool goes_after) {
    if (sibling->is_alone || sibling->is_function ||
        (goes_after && token_is(sibling->end + 1, "else elif")) ||
        (!goes_after && token_is(sibling->first, "else elif")))
        return;
    const span gone = extent_of(self->code, moved);
    const char *place;
    char *const added =
        as_sibling(self->code, sibling, goes_after, text_from(moved->first, moved->end), &place);
    if (place >= end_of(gone))
        propose(self, rarity, between(gone.start, place), "$1$2",
                WITH(between(end_of(gone), place), span_of(added)));
    else if (place <= gone.start)
        propose(self, rarity, between(place, end_of(gone)), "$2$1",
                WITH(between(place, gone.start), span_of(added)));
    free(added);
}

static bool is_loop(const statement *head) {
    return head->is_head && token_is(head->first, "for while do");
}

static const statement *last_child(const code *source, const statement *head) {
    const statement *found = head + 1;
    for (const statement *next = found;
         next < source->statements + source->count && next->first <= head->end; next++)
        if (next->parent == head) found = next;
    return found;
}

/* Past its neighbours, out of its block, and into a block beside it. */
void move_statement(proposer *self, const statement *whole) {
    const code *const source = self->code;
    self->kind = MOVES_STATEMENT;
    if (!is_movable(source, whole) || whole->end->line != whole->first->line) return;
    if (whole->parent && !whole->parent->is_function) {
        move_beside(self, last_child(source, whole->parent) == whole ? 0 : 3, whole, whole->parent,
                    true);
        move_beside(self, whole->parent + 1 == whole ? 1 : 3, whole, whole->parent, false);
    }
    for (const statement *other = source->statements;
         other + 1 < source->statements + source->count; other++) {
        const bool is_next = other->first == whole->end + 1,
                   is_previous = other->end + 1 == whole->first;
        if (other->parent == whole->parent && (is_next || is_previous) &&
            !holds_one_never_edited(source, other))
            move_beside(self, 2, whole, other, is_next);
        if (other->parent == whole->parent && other->is_head && is_previous &&
            other[1].parent == other)
            move_beside(self, 0, whole, last_child(source, other), true);
        if (other->parent == whole->parent && is_loop(other) && other > whole &&
            other[1].parent == other)
            move_beside(self, 0, whole, other + 1, false);
    }
}

static bool is_first_use(const code *source, const token *name) {
    for (const token *at = source->tokens.item; at < name; at++)
        if (same_span(at->text, name->text)) return false;
    return true;
}

static void reset_variable(proposer *self, uint32_t rarity, const token *name,
                           const statement *before) {
    const code *const source = self->code;
    bool is_indexed = false, has_members = false;
    for (const token *at = name; at->kind; at++) {
        is_indexed |= same_span(at->text, name->text) && token_is(at + 1, "[");
        has_members |= same_span(at->text, name->text) && token_is(at + 1, ".");
    }
    const bool has_value = token_is(name + 1, "=") && name + 2 <= statement_of(source, name)->last;
    const span values[] = {name->text, has_value
                                           ? text_from(name + 2, expression_end(source, name + 2))
                                           : span_of("0")};
    const char *const *resets =
        is_indexed ? source->dialect->array_resets : source->dialect->container_resets;
    if (has_value || (!is_indexed && !has_members))
        insert(self, rarity, before, false, "$1 = $2", values);
    for (size_t i = 0; (is_indexed || has_members) && resets[i]; i++)
        insert(self, rarity + (i > 1), before, false, resets[i], values);
}

/* At the start of a loop's body, for each variable from before it. And where it is declared. */
void add_reset(proposer *self, const statement *whole) {
    const code *const source = self->code;
    const statement *const head = whole->parent;
    self->kind = CHANGES_CONSTANT;
    for (const token *at = whole->first + 1;
         !whole->is_head && whole->function && token_is(whole->first, "int long ll") &&
         at < whole->last;
         at++) {
        if (is_variable(at) && token_is(at + 1, ", ;") && token_is(at - 1, ", int long ll"))
            propose(self, 0, at->text, "$1 = 0", WITH(at->text));
        if (token_is(at, "]") && token_is(at + 1, ", ;"))
            propose(self, 0, at->text, "] = {0}", NULL);
    }
    if (!head || whole != head + 1 || !(is_loop(head) || head->is_function)) return;
    const statement *before = whole;
    while (has_token(before, READS " break") ||
           (before[1].parent == before && token_is(before[1].first, "break return"))) {
        const statement *const next = statement_of(source, before->end + 1);
        if (!next || next->parent != head || is_loop(before)) break;
        before = next;
    }
    const bool is_outermost = is_loop(head) && (!head->parent || head->parent->is_function);
    self->kind = ADDS_RESET;
    for (const token *name = source->tokens.item; name < head->first; name++) {
        const statement *const home = statement_of(source, name);
        const bool is_in_sight = home && !home->is_never_edited && !home->is_function &&
                                 (!home->function || home->function == whole->function);
        if (is_in_sight && is_variable(name) && !token_is(name + 1, "(") &&
            !token_is(name - 1, ".") && is_first_use(source, name) &&
            !has_token(home, "const final define"))
            reset_variable(self, is_outermost ? 0 : 4, name, before);
    }
}

static void insert_guard(proposer *self, uint32_t rarity, const statement *sibling, bool goes_after,
                         span name, const char *test, const char *action) {
    char *const condition = filled_in(test, &name);
    insert(self, rarity, sibling, goes_after, self->code->dialect->guard,
           WITH(span_of(condition), span_of(action)));
    free(condition);
}

static void add_base_case(proposer *self, const statement *first) {
    static const char *const actions[] = {"return 0", "return", "return 1"};
    const statement *const head = first->parent;
    for (const token *name = head->first + 2; name <= head->last; name++) {
        if (!is_variable(name) || !token_is(name + 1, ", )")) continue;
        for (uint32_t i = 0; i < FW_COUNT(actions); i++)
            insert_guard(self, i, first, false, name->text, "$1 == 0", actions[i]);
        /* Or whatever the function looks up about it. */
        for (const token *at = first->first; at <= head->end; at++) {
            const token *const last = token_is(at + 1, "[") && same_span(at[2].text, name->text)
                                          ? operand_at(self->code, at)
                                          : NULL;
            if (!last) continue;
            insert_guard(self, 2, first, false, text_from(at, last), self->code->dialect->is_zero,
                         "return 0");
        }
    }
}

void add_check(proposer *self, const statement *whole) {
    const code *const source = self->code;
    const statement *const head = whole->parent;
    self->kind = ADDS_CHECK;
    if (head && head->is_function && whole == head + 1) add_base_case(self, whole);
    if (head && is_loop(head) && !whole->is_head && whole <= head + 2)
        for (const token *name = whole->first; name <= whole->last; name++) {
            if (!is_variable(name) || token_is(name + 1, "( . [") || token_is(name - 1, "."))
                continue;
            insert_guard(self, 0, whole, true, name->text, "$1 == 0", "break");
            insert_guard(self, 2, whole, !has_token(whole, "[") || has_token(whole, "="),
                         name->text, "$1 == 0", "continue");
        }
    self->kind = ADDS_STATEMENT;
    if (head && token_is(head->first, "if") && !whole->is_head &&
        last_child(source, head) == whole && !token_is(whole->first, "return break continue")) {
        insert(self, 0, whole, true, "return", NULL);
        insert(self, 1, whole, true, "continue", NULL);
        insert(self, 1, whole, true, "break", NULL);
    }
    self->kind = ENLARGES;
    const char *const allow = source->dialect->allow_deep_recursion;
    if (allow && !head && !find_in(source->text, "setrecursionlimit") &&
        (whole == source->statements || whole[-1].is_never_edited)) {
        const phrase lines = phrase_of("import sys%s%s", source->line_end, allow);
        const span before = between(source->text.start, whole->first->text.start);
        insert(self, 0, whole, false, find_in(before, "import sys") ? allow : lines.text, NULL);
    }
}

/* What is done for one side of a fork may be missing for the other. */
void repeat_for_sibling(proposer *self, const statement *whole) {
    const code *const source = self->code;
    if (!whole->parent || whole->end->line != whole->first->line || !is_movable(source, whole) ||
        has_token(whole, READS " for while return") || is_declared_at(whole->first + 1))
        return;
    self->kind = ADDS_STATEMENT;
    for (const token *one = whole->first; one <= whole->end; one++) {
        if (token_is(one, "0 1") && token_is(one - 1, "[") && token_is(one + 1, "]")) {
            char *const copy = with_tokens_changed(source, one, one, one->text,
                                                   span_of(token_is(one, "0") ? "1" : "0"), false);
            insert(self, 0, whole, true, "$1$2$3",
                   WITH(between(whole->first->text.start, one->text.start), span_of(copy),
                        between(end_of(one->text), end_of(whole->end->text))));
            free(copy);
        }
        for (const token *at = source->tokens.item; at->kind && is_variable(one); at++) {
            /* Siblings are declared or read side by side: "a, b", "l[c], r[c]" or "&a, &b". */
            const token *next = token_is(at + 1, "[") ? partner_of(source, at + 1) + 1 : at + 1;
            if (!same_span(at->text, one->text) || !token_is(next, ", >>")) continue;
            next += token_is(next + 1, "&") ? 2 : 1;
            if (!is_variable(next)) continue;
            char *const copy =
                with_tokens_changed(source, whole->first, whole->end, one->text, next->text, false);
            insert(self, 1, whole, true, "$1", WITH(span_of(copy)));
            free(copy);
        }
    }
}

/* A macro works its arguments out again at each use, and a function only once. */
void macro_to_function(proposer *self, const statement *whole) {
    const token *const name = whole->first + 2;
    if (!token_is(whole->first, "#") || !token_is(name - 1, "define") || !token_is(name + 1, "(") ||
        !token_is(name + 3, ",") || !token_is(name + 5, ")") || name + 6 > whole->last)
        return;
    char *const head =
        filled_in("$1(long long $2, long long $3)", WITH(name->text, name[2].text, name[4].text));
    self->kind = WIDENS;
    propose(self, 0, text_from(whole->first, whole->last), "static long long $1 { return $2; }",
            WITH(span_of(head), text_from(name + 6, whole->last)));
    free(head);
}
