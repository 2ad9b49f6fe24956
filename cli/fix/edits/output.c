/* Edits to what is printed around the number. */
#include "fix/edits/edit.h"

/* printf's string becomes its last conversion and a line end; the arguments for the rest go. */
static void plain_format(proposer *self, const token *string) {
    static const char *const formats[] = {"\"%lld\\n\"", "\"%d\\n\"", "\"%.0f\\n\""};
    const token *const close = partner_of(self->code, string - 1), *argument = string + 2;
    if (!token_is(string + 1, ",") || !token_is(string - 1, "(") ||
        close > statement_of(self->code, string)->last)
        return;
    while (token_is(expression_end(self->code, argument) + 1, ","))
        argument = expression_end(self->code, argument) + 2;
    for (size_t i = 0; i < FW_COUNT(formats); i++)
        propose(self,
                !find_in(string->text, i == 0   ? "%lld"
                                       : i == 1 ? "%d"
                                                : "f"),
                text_from(string, close - 1), "$1, $2",
                WITH(span_of(formats[i]), text_from(argument, close - 1)));
}

static void change_printed_string(proposer *self, const token *at) {
    const token *const first =
        at[-1].kind == TOKEN_NAME && end_of(at[-1].text) == at->text.start ? at - 1 : at;
    const token *last_string = at;
    for (const token *next = at; next <= statement_of(self->code, at)->last; next++)
        if (next->kind == TOKEN_STRING && !token_is(next + 1, "; )") &&
            token_is(next + 1, ", + <<"))
            last_string = next;
    const char *const open = find_in(at->text, "{"), *inner = open;
    for (const char *next = open;
         next &&
         (next = find_in((span){next + 1, (size_t)(end_of(at->text) - next - 1)}, "{")) != NULL;)
        inner = next;
    if (token_is(at - 2, "printf format")) plain_format(self, at);
    if (inner)
        propose(self, 0, text_from(first, at), "$1", WITH({inner + 1, strcspn(inner + 1, ":}")}));
    if (token_is(last_string + 1, ", + <<"))
        propose(self, 0, between(first->text.start, last_string[2].text.start), "", NULL);
    if (token_is(first - 1, ", + <<"))
        propose(self, 1, between(end_of(first[-2].text), end_of(at->text)), "", NULL);
    propose(self, 1, at->text, "$1\\n$1", WITH({at->text.start, 1}));
}

void change_output(proposer *self, const token *at) {
    self->kind = CHANGES_OUTPUT;
    const bool is_printed = token_is(at - 1, "<<") || (token_is(at - 2, PRINTS) &&
                                                       token_is(at - 1, "(") && !token_is(at, ")"));
    if ((!is_printed && at->kind != TOKEN_STRING) ||
        !statement_has(self->within, PRINTS " join append push"))
        return;
    if (at->kind == TOKEN_STRING) change_printed_string(self, at);
    const token *const last =
        token_is(at - 1, "<<") ? operand_at(self->code, at) : expression_end(self->code, at);
    if (last && at->kind != TOKEN_STRING)
        propose(self, 3, text_from(at, last), self->code->dialect->conversions[0],
                WITH(text_from(at, last)));
}
