/* What is printed around the number. */
#include "fix/edits/rules.h"

static bool is_for_output(const node *at) {
    return head_has_token(statement_of(at), PRINTING_WORDS " join append push");
}

static bool is_line_end(const node *at) {
    return is_with_sign(at, NODE_STRING, "\"\\n\" '\\n'") || is_with_sign(at, NODE_NAME, "endl");
}

/* Of `"Case " + k + ": " + d`, or the same with <<: the last operand that is no string. */
static const node *last_number_in(const node *chain) {
    const node *link = chain;
    for (; is_with_sign(link, NODE_BINARY, "+ <<"); link = part(link, THE_LEFT)) {
        const node *const last = part(link, THE_RIGHT);
        if (last->kind != NODE_STRING && !is_line_end(last)) return last;
    }
    return link->kind == NODE_STRING || is_stream(chain) ? NULL : link;
}

static void drop_label_of_chain(proposer *self, const node *chain) {
    const node *const number = last_number_in(chain);
    const node *const last = part(chain, THE_RIGHT);
    if (!number) return;
    if (is_stream(chain)) {
        const node *stream = chain;
        while (stream->kind == NODE_BINARY) stream = part(stream, THE_LEFT);
        const char *const ending = is_line_end(last) ? text_of(self, last) : "'\\n'";
        replace(self, COST_FIRST, chain,
                operand(words(self, "%s << %s << %s", text_of(self, stream), text_of(self, number),
                              ending)));
    } else if (strpbrk(text_of(self, chain), "\"'`")) {
        const piece alone = piece_of(self, number);
        replace(self, COST_FIRST, chain,
                is_line_end(last) ? joined(self, alone, "+", piece_of(self, last)) : alone);
    }
}

/* Only the last argument that is a number stays. */
static void drop_other_arguments(proposer *self, const node *call) {
    const node *kept = call->last_part;
    while (kept->role == AN_ARGUMENT &&
           (kept->kind == NODE_STRING || kept->kind == NODE_ASSIGNMENT))
        kept = kept->previous;
    if (kept->role != AN_ARGUMENT) return;
    propose(self, COST_FIRST, text_from(part(call, AN_ARGUMENT)->first, call->last_part->last),
            text_of(self, kept));
}

void drop_label(proposer *self, const node *at) {
    if (is_statement(at) || !is_for_output(at)) return;
    const bool is_whole_chain =
        is_with_sign(at, NODE_BINARY, "+ <<") && !is_kind(at->parent, NODE_BINARY);
    if (is_whole_chain) drop_label_of_chain(self, at);
    if (is_call_of(at, "print log")) drop_other_arguments(self, at);
    /* f"Case {k}: {d}" and `${d} deaths` become d. */
    if (at->kind == NODE_STRING && at->last_part)
        replace(self, COST_FIRST, at, piece_of(self, at->last_part));
    /* Python's "%d: %d" % (k, d) and "{}: {}".format(k, d). */
    const bool has_format = is_with_sign(at, NODE_BINARY, "%") || is_call_of(at, "format");
    if (!has_format || !at->last_part || at->first->kind != TOKEN_STRING ||
        at->last_part->role == THE_OBJECT)
        return;
    const node *const values = at->last_part;
    replace(self, COST_FIRST, at,
            piece_of(self,
                     values->kind == NODE_LIST && values->last_part ? values->last_part : values));
}

/* printf's string becomes one conversion and a line end; the arguments for the rest go. */
void drop_format_label(proposer *self, const node *at) {
    static const char *const conversions[] = {"%lld", "%d", "%.0f"};
    const node *const format = is_call_of(at, "printf") ? part(at, AN_ARGUMENT) : NULL;
    if (!is_kind(format, NODE_STRING) || !format->next) return;
    const char *const own = strrchr(text_of(self, format), '%');
    for (size_t i = 0; i < FW_COUNT(conversions); i++) {
        const bool is_own = own && starts_with(span_of(own), conversions[i]);
        propose(self, is_own ? COST_FIRST : COST_USUAL,
                text_from(format->first, at->last_part->last),
                words(self, "\"%s\\n\", %s", conversions[i], text_of(self, at->last_part)));
    }
}

void end_line(proposer *self, const node *at) {
    if (is_statement(at) || !is_for_output(at)) return;
    if (is_with_sign(at, NODE_MEMBER, "print"))
        propose(self, COST_FIRST, at->sign->text, "println");
    if (is_stream(at) && at->parent->kind == NODE_ACTION && !is_line_end(part(at, THE_RIGHT)))
        propose(self, COST_FIRST, extent_of(at), words(self, "%s << '\\n'", text_of(self, at)));
    if (at->role == AN_ARGUMENT && is_call_of(at->parent, "write append") &&
        at->kind != NODE_STRING)
        replace(self, COST_COMMON, at, joined(self, piece_of(self, at), "+", operand("\"\\n\"")));
    if (at->kind == NODE_STRING && at->sign->kind == TOKEN_STRING &&
        !is_call_of(at->parent, "printf")) {
        const char quote = *at->sign->text.start;
        propose(self, COST_COMMON, at->sign->text, words(self, "%c\\n%c", quote, quote));
    }
}

/* A whole list of answers. */
void print_one_a_line(proposer *self, const node *at) {
    if (!is_printed(at) || at->next || is_value(at) || at->kind == NODE_STRING) return;
    const piece list = piece_of(self, at->kind == NODE_PREFIX ? part(at, THE_OPERAND) : at);
    if (self->dialect->id == IN_PYTHON)
        propose(self, COST_FIRST, extent_of(at), words(self, "*%s, sep=\"\\n\"", list.text));
    else replace(self, COST_FIRST, at, method_called(self, list, "join(\"\\n\")"));
}
