/* How the input becomes numbers. */
#include "fix/edits/rules.h"

void drop_prompt(proposer *self, const node *at) {
    if (at->role == AN_ARGUMENT && is_call_of(at->parent, "input"))
        propose(self, COST_FIRST, extent_of(at), "");
}

/* One space or one line end, where any blanks were meant. */
void split_on_blanks(proposer *self, const node *at) {
    const node *const separator = is_call_of(at, "split") ? part(at, AN_ARGUMENT) : NULL;
    if (!separator) return;
    if (self->dialect->id == IN_PYTHON) propose(self, COST_FIRST, extent_of(separator), "");
    if (self->dialect->id != IN_JAVASCRIPT) return;
    propose(self, COST_FIRST, extent_of(separator), "/\\s+/");
    const span method = part(at, THE_OBJECT)->sign->text;
    if (!has_token(at, "trim")) propose(self, COST_COMMON, method, "trim().split");
}

void parse_as_numbers(proposer *self, const node *at) {
    const bool is_python = self->dialect->id == IN_PYTHON;
    if (is_python && is_call_of(at, "map") && at->role == THE_VALUE)
        replace(self, COST_COMMON, at, called(self, "list", piece_of(self, at)));
    if (!is_call_of(at, "split") || at->role != THE_VALUE) return;
    if (is_python)
        replace(self, COST_FIRST, at, operand(words(self, "map(int, %s)", text_of(self, at))));
    else replace(self, COST_FIRST, at, method_called(self, piece_of(self, at), "map(Number)"));
}

void pass_address(proposer *self, const node *at) {
    const bool is_variable =
        at->kind == NODE_NAME || at->kind == NODE_INDEX || at->kind == NODE_MEMBER;
    if (is_variable && at->role == AN_ARGUMENT && is_call_of(at->parent, "scanf"))
        replace(self, COST_FIRST, at, prefixed(self, "&", piece_of(self, at)));
}
