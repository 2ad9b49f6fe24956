/* Edits that remove, move or add a whole statement. */
#include "fix/edits/edit.h"

static bool holds_one_never_edited(const code *source, const statement *whole) {
    for (const statement *next = whole;
         next < source->statements + source->count && next->first <= whole->end; next++)
        if (next->is_never_edited) return true;
    return false;
}

/* With its lines, if it has them to itself; a comment after it goes too. */
static span extent_of(const code *source, const statement *whole) {
    const span indent = blanks_before(source, whole->first);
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

static bool declares(const code *source, const statement *whole) {
    return !whole->is_head && !source->dialect->has_indented_blocks &&
           is_declared_at(whole->first + 1) && !token_is(whole->first, "return");
}

void remove_statement(proposer *self, const statement *whole) {
    const code *const source = self->code;
    self->kind = REMOVES_STATEMENT;
    if (is_movable(source, whole) && !declares(source, whole) && !statement_has(whole, READS))
        propose(self, whole->is_head ? 1 : 0, extent_of(source, whole), "", NULL);
    if (token_is(whole->first, "#") && token_is(whole->first + 1, "define"))
        propose(self, 2, extent_of(source, whole), "", NULL);
    if (token_is(whole->first, "if") && whole[1].parent == whole && whole[1].end == whole->end &&
        !token_is(whole->end + 1, "else elif"))
        propose(self, 3, between(whole->first->text.start, whole[1].first->text.start), "", NULL);
    /* A declaration may hide the variable that was meant, or keep its value for too long. */
    if (declares(source, whole) && token_is(whole->first + 2, "="))
        propose(self, 4, text_from(whole->first, whole->first + 1), "$1",
                WITH(whole->first[1].text));
    /* All the statements of its line. */
    const statement *last = whole;
    while (last[1].first && last[1].first->line == whole->first->line &&
           last[1].parent == whole->parent)
        last++;
    if (last > whole && is_movable(source, whole) && is_movable(source, last))
        propose(self, 0, extent_of(source, &(statement){whole->first, .end = last->end}), "", NULL);
}

/* `words` as a statement beside `sibling`, and where it goes: on a line of its own if that has.
 */
static char *as_sibling(const code *source, const statement *sibling, bool goes_after, span words,
                        const char **place) {
    const span indent = blanks_before(source, sibling->first), extent = extent_of(source, sibling);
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
    char *const whole = xformat("%s%s", words,
                                strchr(";}", words[strlen(words) - 1]) && !strstr(words, "= {")
                                    ? ""
                                    : source->dialect->semicolon);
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
    if (!is_movable(source, whole) ||
        whole->end->line > whole->first->line + (source->dialect->has_indented_blocks ? 0u : 3u))
        return;
    if (whole->parent && !whole->parent->is_function) {
        move_beside(self, last_child(source, whole->parent) == whole ? 0 : 3, whole, whole->parent,
                    true);
        move_beside(self, whole->parent + 1 == whole ? 1 : 3, whole, whole->parent, false);
    }
    enum { MOST_APART = 40 }; /* statements */
    for (const statement *other = whole - source->statements > MOST_APART ? whole - MOST_APART
                                                                          : source->statements;
         other + 1 < source->statements + source->count && other - whole < MOST_APART; other++) {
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

static void reset_variable(proposer *self, uint32_t rarity, const token *name,
                           const statement *before) {
    const code *const source = self->code;
    const uint32_t uses = spelling_of(source, name)->uses;
    const token *const first = spelling_of(source, name)->first;
    const statement *const home = statement_of(source, first);
    if (!home || uses & CALLED || uses == MEMBER || statement_has(home, "final define") ||
        (statement_has(home, "const") && uses == PLAIN))
        return;
    const bool has_value = token_is(first + 1, "=") && first + 2 <= home->last;
    const span values[] = {name->text, has_value
                                           ? text_from(first + 2, expression_end(source, first + 2))
                                           : span_of("0")};
    const char *const *resets =
        uses & INDEXED ? source->dialect->array_resets : source->dialect->container_resets;
    if (has_value || uses == PLAIN) insert(self, rarity, before, false, "$1 = $2", values);
    for (size_t i = 0; uses != PLAIN && resets[i]; i++)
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
    while (statement_has(before, READS " break") ||
           (before[1].parent == before && token_is(before[1].first, "break return"))) {
        const statement *const next = statement_of(source, before->end + 1);
        if (!next || next->parent != head || is_loop(before)) break;
        before = next;
    }
    const bool is_outermost = is_loop(head) && (!head->parent || head->parent->is_function);
    self->kind = ADDS_RESET;
    for (size_t i = 0; i < self->scope.name_count; i++) {
        const token *const name = self->scope.names[i];
        if (spelling_of(source, name)->first > head->first) continue;
        reset_variable(self, is_outermost ? 0 : 4, name, before);
        for (size_t k = 0; head->is_function && source->dialect->function_openers[k] &&
                           spelling_of(source, name)->uses == PLAIN;
             k++) {
            self->kind = ADDS_STATEMENT;
            insert(self, 0, whole, false, source->dialect->function_openers[k], WITH(name->text));
            self->kind = ADDS_RESET;
        }
    }
}

/* `test` is of $1, which is each of the nearest values in turn. */
static void insert_guards(proposer *self, uint32_t rarity, bool goes_after, const char *test,
                          const char *action) {
    enum { MOST_TESTED = 10 };
    for (size_t i = 0; i < self->scope.value_count && i < MOST_TESTED; i++) {
        char *const condition = filled_in(test, WITH(span_of(self->scope.values[i].text.text)));
        insert(self, rarity + self->scope.values[i].rarity, self->within, goes_after,
               self->code->dialect->guard, WITH(span_of(condition), span_of(action)));
        free(condition);
    }
}

/* The statement itself, only if the test holds. */
static void guard_statement(proposer *self, uint32_t rarity, const char *test) {
    enum { MOST_TESTED = 12 };
    char *const condition = filled_in(test, WITH(span_of("$2"))), *const pattern = filled_in(
                                                                      self->code->dialect->guard,
                                                                      WITH(span_of(condition),
                                                                           span_of("$1")));
    propose_with_values(self, rarity, MOST_TESTED,
                        text_from(self->within->first, self->within->last), pattern);
    free(condition);
    free(pattern);
}

void add_check(proposer *self, const statement *whole) {
    static const char *const base_cases[] = {"return 0", "return", "return 1"};
    const code *const source = self->code;
    const dialect *const words = source->dialect;
    const statement *const head = whole->parent;
    self->kind = ADDS_CHECK;
    for (uint32_t i = 0; i < FW_COUNT(base_cases) && head && head->is_function && whole <= head + 2;
         i++)
        insert_guards(self, whole > head + 1 ? i + 3 : i, false, words->is_zero, base_cases[i]);
    if (head && is_loop(head) && whole <= head + 3) {
        if (!whole->is_head)
            insert_guards(self, statement_has(whole, READS) ? 0 : 3, true, words->is_zero, "break");
        insert_guards(self, 3, false, words->is_zero, "continue");
    }
    if (head && !whole->is_head && !declares(source, whole) && !statement_has(whole, READS " #")) {
        guard_statement(self,
                        statement_has(whole, "push push_back append add offer emplace") ? 1 : 5,
                        words->is_not_zero);
        guard_statement(self, 6, words->is_zero);
    }
    self->kind = ENLARGES;
    const char *const allow = words->allow_deep_recursion;
    if (allow && !head && !find_in(source->text, "setrecursionlimit") &&
        (whole == source->statements || whole[-1].is_never_edited)) {
        const phrase lines = phrase_of("import sys%s%s", source->line_end, allow);
        const span before = between(source->text.start, whole->first->text.start);
        insert(self, 0, whole, false, find_in(before, "import sys") ? allow : lines.text, NULL);
    }
}

/* What an earlier statement of the function did on the way down, and must be undone on the way up.
 */
static void undo_changes(proposer *self, const statement *whole) {
    const code *const source = self->code;
    for (const statement *earlier = whole->function + 1; earlier <= whole; earlier++) {
        const token *const first = earlier->first + token_is(earlier->first, "++ --"),
                           *const last = earlier->is_head ? NULL : operand_at(source, first);
        if (!last) continue;
        const span target = text_from(first, last);
        if (token_is(last + 1, "++") || token_is(first - 1, "++"))
            insert(self, 0, whole, true, "$1--", &target);
        if (token_is(last + 1, "+= -= *=") && last + 2 <= earlier->last)
            insert(self, 0, whole, true,
                   token_is(last + 1, "+=")   ? "$1 -= $2"
                   : token_is(last + 1, "-=") ? "$1 += $2"
                                              : "$1 $3= $2",
                   WITH(target, text_from(last + 2, expression_end(source, last + 2)),
                        span_of(source->dialect->division)));
        if (token_is(first + 2, "push append push_back"))
            insert(self, 1, whole, true,
                   token_is(first + 2, "push_back") ? "$1.pop_back()" : "$1.pop()", &first->text);
    }
}

void add_statement(proposer *self, const statement *whole) {
    enum { MOST_RETURNED = 10, LONGEST_FUNCTION = 60 };
    const code *const source = self->code;
    const statement *const head = whole->parent;
    if (!head || whole->is_function || token_is(whole->first, "else elif #") ||
        token_is(whole->end + 1, "else elif"))
        return;
    const bool is_last = last_child(source, head) == whole,
               leaves = token_is(whole->first, "return break continue");
    const token *const operand = whole->is_head ? NULL : operand_at(source, whole->first);
    const bool is_a_call = operand && token_is(operand, ")");
    self->kind = ADDS_STATEMENT;
    if (whole->function && operand && !declares(source, whole))
        propose(self, token_is(operand + 1, ASSIGNS) ? 3 : 0, whole->first->text, "return $1",
                WITH(whole->first->text));
    if (leaves) return;
    for (uint32_t i = 0; i < 3 && is_last && token_is(head->first, "if"); i++)
        insert(self, i, whole, true, (const char *[]){"return", "continue", "break"}[i], NULL);
    if (whole->function && (is_last || is_a_call) && whole - whole->function < LONGEST_FUNCTION)
        undo_changes(self, whole);
    for (size_t i = 0; is_last && i < self->scope.value_count && i < MOST_RETURNED; i++) {
        const struct value *const value = &self->scope.values[i];
        if (whole->function && !is_loop(head))
            insert(self, value->rarity + !head->is_function, whole, true, "return $1",
                   WITH(span_of(value->text.text)));
        if (!strchr(value->text.text, '('))
            insert(self, 6 + value->rarity, whole, true, "$1 += 1",
                   WITH(span_of(value->text.text)));
    }
    for (const token *at = whole->first; at <= whole->last && !whole->is_head; at++)
        if (token_is(at, "front top back") && token_is(at - 1, "."))
            insert(self, 0, whole, true, token_is(at, "back") ? "$1.pop_back()" : "$1.pop()",
                   &at[-2].text);
    /* What is done for one side of a fork may be missing for the other. */
    if (!is_movable(source, whole) || declares(source, whole) ||
        statement_has(whole, READS " for while"))
        return;
    phrase twins[MOST_TWINS];
    for (size_t i = twins_of(&self->scope, source, whole->first, whole->end, twins); i-- > 0;)
        insert(self, i > 1, whole, true, "$1", WITH(span_of(twins[i].text)));
}
