/* What a loop goes through, and in which direction. */
#include "fix/edits/rules.h"

/* for (i = from; i < bound; step), with any of < <= > >=. */
typedef struct {
    const node *from, *test, *bound, *step;
} counting_loop;

static bool find_counting_loop(const node *at, counting_loop *found) {
    if (at->kind != NODE_FOR) return false;
    const node *start = part(at, THE_START);
    if (is_kind(start, NODE_DECLARATION)) start = start->first_part;
    found->from = part(start, THE_VALUE);
    found->test = part(at, THE_CONDITION);
    found->bound = part(found->test, THE_RIGHT);
    found->step = part(at, THE_STEP);
    return found->from && found->step && is_with_sign(found->test, NODE_BINARY, "< <= > >=");
}

/* The loop's last value moves by 1 or -1: through its sign if it can, and else through its bound.
 */
static change with_end_moved(proposer *self, const counting_loop *loop, int64_t by) {
    const token *const sign = loop->test->sign;
    if (by > 0 && token_is(sign, "<")) return change_of(sign->text, "<=");
    if (by < 0 && token_is(sign, "<=")) return change_of(sign->text, "<");
    if (by < 0 && token_is(sign, ">")) return change_of(sign->text, ">=");
    return replacement(self, loop->bound, plus(self, loop->bound, by));
}

/* Both ends at once, as between counting from 0 and from 1. Other rules move one end. */
void shift_loop(proposer *self, const node *at) {
    counting_loop loop;
    if (!find_counting_loop(at, &loop)) return;
    for (int64_t by = -1; by <= 1; by += 2) {
        if (by < 0 && is_with_sign(loop.from, NODE_NUMBER, "0")) continue;
        const change start = replacement(self, loop.from, plus(self, loop.from, by));
        propose_both(self, COST_COMMON, start, with_end_moved(self, &loop, by));
        propose_both(self, COST_USUAL, start, with_end_moved(self, &loop, -by));
    }
    if (is_with_sign(loop.from, NODE_NUMBER, "0") && token_is(loop.test->sign, "<"))
        propose_both(self, COST_USUAL, change_of(extent_of(loop.from), "1"),
                     change_of(text_from(loop.test->sign, loop.bound->last),
                               words(self, "<= %s", plus(self, loop.bound, 1).text)));
}

void reverse_loop(proposer *self, const node *at) {
    counting_loop loop;
    if (!find_counting_loop(at, &loop) || has_token(at, READING_WORDS)) return;
    const bool counts_up = token_is(loop.test->sign, "< <=");
    const int64_t short_of_bound = token_is(loop.test->sign, "< >") ? 1 : 0;
    const piece last = plus(self, loop.bound, counts_up ? -short_of_bound : short_of_bound);
    const char *const counter = text_of(self, part(loop.test, THE_LEFT));
    const change changes[] = {
        change_of(extent_of(loop.from), last.text),
        change_of(extent_of(loop.test), words(self, "%s %s %s", counter,
                                              counts_up ? ">=" : "<=", text_of(self, loop.from))),
        change_of(extent_of(loop.step), words(self, "%s%s", counter, counts_up ? "--" : "++"))};
    propose_changes(self, COST_FIRST, changes, FW_COUNT(changes));
}

/* `from` is NULL where it is left out, and so is `step`. */
static piece range_of(proposer *self, const node *from, int64_t from_by, const node *to,
                      int64_t to_by, const node *step) {
    const piece start = from ? plus(self, from, from_by) : number_piece(self, from_by);
    const piece end = plus(self, to, to_by);
    if (step)
        return operand(words(self, "range(%s, %s, %s)", start.text, end.text, text_of(self, step)));
    if (!strcmp(start.text, "0")) return called(self, "range", end);
    return operand(words(self, "range(%s, %s)", start.text, end.text));
}

void shift_range(proposer *self, const node *at) {
    const node *const first = is_call_of(at, "range") ? part(at, AN_ARGUMENT) : NULL;
    if (!first) return;
    const node *const from = first->next ? first : NULL;
    const node *const to = first->next ? first->next : first;
    for (int64_t from_by = from ? -1 : 1; from_by <= 1; from_by += 2) {
        replace(self, COST_FIRST, at, range_of(self, from, from_by, to, 0, to->next));
        replace(self, COST_FIRST, at, range_of(self, from, from_by, to, from_by, to->next));
        replace(self, COST_USUAL, at, range_of(self, from, from_by, to, -from_by, to->next));
    }
    if (!from) replace(self, COST_USUAL, at, range_of(self, from, 1, to, 2, NULL));
}

/* Children must often come before their parents. */
void go_through_backwards(proposer *self, const node *at) {
    if (at->role != THE_RANGE || has_token(at->parent, READING_WORDS) || !is_statement(at->parent))
        return;
    const piece range = piece_of(self, at);
    switch (self->dialect->id) {
    case IN_PYTHON:
        if (token_is(at->last - 3, "::"))
            replace(self, COST_FIRST, at, piece_of(self, at->first_part ? at->first_part : at));
        else replace(self, COST_FIRST, at, called(self, "reversed", range));
        break;
    case IN_JAVASCRIPT:
        replace(self, COST_FIRST, at, method_called(self, range, "reverse()"));
        break;
    case IN_JAVA:
        insert(self, COST_USUAL, at->parent, BEFORE,
               called(self, "java.util.Collections.reverse", range).text);
        break;
    default:
        insert(self, COST_USUAL, at->parent, BEFORE,
               words(self, "%sreverse(%s.begin(), %s.end())",
                     find_in(self->tree->text, "namespace std") ? "" : "std::", range.text,
                     range.text));
    }
}

/* `in` gives an array's indexes, as strings. */
void go_through_values(proposer *self, const node *at) {
    if (at->role == THE_RANGE && token_is(at->first - 1, "in"))
        propose(self, COST_FIRST, at->first[-1].text, "of");
}

/* `for (...);` has the semicolon for its whole body. */
void drop_stray_semicolon(proposer *self, const node *at) {
    if (at->role == THE_BODY && token_is(at->first, ";"))
        propose(self, COST_FIRST, extent_of(at), "");
}

/* The loop over the cases ends at the 0, and needs no number of laps. */
void drop_cap_on_cases(proposer *self, const node *at) {
    if (!self->problem->has_cases || !is_loop(at) || is_loop(owner_of(at)) ||
        !has_token(at, "break return exit"))
        return;
    const node *const test = part(at, THE_CONDITION);
    const node *const range = part(at, THE_RANGE);
    if (is_with_sign(test, NODE_BINARY, "< <=")) {
        const span from_semicolon = between(end_of(test->first[-1].text), end_of(test->last->text));
        propose_dropping(self, test,
                         at->kind == NODE_FOR ? change_of(from_semicolon, "")
                                              : change_of(extent_of(test), self->dialect->truth));
    }
    if (self->dialect->id == IN_PYTHON && is_call_of(range, "range"))
        propose_dropping(self, range, change_of(text_from(at->first, range->last), "while True"));
}
