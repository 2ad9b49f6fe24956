#include "fix/edits/layout.h"

static bool is_indented(const proposer *self) { return self->tree->grammar->has_indented_blocks; }

const char *line_end_of(const proposer *self) {
    const char *const first = strpbrk(self->tree->text.start, "\r\n");
    if (!first || *first == '\n') return "\n";
    return first[1] == '\n' ? "\r\n" : "\r";
}

const node *first_statement(const node *body) {
    return is_kind(body, NODE_BLOCK) ? body->first_part : body;
}

const node *last_statement(const node *body) {
    return is_kind(body, NODE_BLOCK) ? body->last_part : body;
}

const node *owner_of(const node *statement) {
    const node *const above = statement->parent;
    return is_kind(above, NODE_BLOCK) && statement->role == A_STATEMENT ? above->parent : above;
}

bool is_removable(const proposer *self, const node *statement) {
    if (statement->role != A_STATEMENT || has_token(statement, "import include require package"))
        return false;
    return !is_indented(self) || statement->previous || statement->next;
}

/* ---- Lines ---- */

static bool has_own_lines(const proposer *self, const node *first, const node *last) {
    return indent_of(self->tree, first->first).start && last->last[1].line != last->last->line;
}

/* Past the line end that follows it, and so past any comment. */
static const char *start_of_next_line(const proposer *self, const node *statement) {
    span rest = between(end_of(statement->last->text), end_of(self->tree->text));
    span line;
    take_line(&rest, &line);
    return rest.start;
}

/* The lines after the first lose one indentation and gain another. */
static const char *reindented(proposer *self, span lines, span old, span new) {
    text changed;
    FILE *const out = text_open(&changed);
    const char *const first = lines.start;
    for (span line; take_line(&lines, &line);) {
        if (line.start != first && starts_with(line, string_of(self, old))) {
            fputs(string_of(self, new), out);
            line = between(line.start + old.length, end_of(line));
        }
        fprintf(out, "%s%s", string_of(self, line), lines.length ? line_end_of(self) : "");
    }
    return words_written(self, out, &changed);
}

/* ---- Changes ---- */

change removal(const proposer *self, const node *first, const node *last) {
    if (has_own_lines(self, first, last))
        return change_of(
            between(indent_of(self->tree, first->first).start, start_of_next_line(self, last)), "");
    const token *const before = first->first - 1;
    const token *const after =
        last->last + 1 + (is_indented(self) && token_is(last->last + 1, ";"));
    if (after->line == last->last->line)
        return change_of(between(first->first->text.start, after->text.start), "");
    const char *const start = before->kind ? end_of(before->text) : first->first->text.start;
    return change_of(between(start, end_of(last->last->text)), "");
}

static change insertion_on_own_line(proposer *self, const node *sibling, side where,
                                    const char *added) {
    const span indent = indent_of(self->tree, sibling->first);
    const char *const line = words(self, "%s%s", string_of(self, indent), added);
    const char *const place = where == BEFORE ? indent.start : start_of_next_line(self, sibling);
    const bool follows_unended_line = where == AFTER && place[-1] != '\n' && place[-1] != '\r';
    if (follows_unended_line)
        return insertion_at(place, words(self, "%s%s", line_end_of(self), line));
    return insertion_at(place, words(self, "%s%s", line, line_end_of(self)));
}

change insertion(proposer *self, const node *sibling, side where, const char *added) {
    if (sibling->role != A_STATEMENT) {
        const char *const old = text_of(self, sibling);
        const char *const both = where == BEFORE ? words(self, "{ %s %s }", added, old)
                                                 : words(self, "{ %s %s }", old, added);
        return change_of(extent_of(sibling), both);
    }
    const bool starts_line = indent_of(self->tree, sibling->first).start != NULL;
    if (where == BEFORE ? starts_line : has_own_lines(self, sibling, sibling))
        return insertion_on_own_line(self, sibling, where, added);
    const char *const gap = is_indented(self) ? "; " : " ";
    if (where == BEFORE)
        return insertion_at(sibling->first->text.start, words(self, "%s%s", added, gap));
    return insertion_at(end_of(sibling->last->text), words(self, "%s%s", gap, added));
}

void insert(proposer *self, uint32_t rarity, const node *sibling, side where, const char *added) {
    const change made =
        insertion(self, sibling, where, words(self, "%s%s", added, self->dialect->semicolon));
    propose(self, rarity, made.replaced, made.put);
}

/* The statements from `first` to `last`, as they would stand beside `sibling`. */
static const char *indented_like(proposer *self, const node *first, const node *last,
                                 const node *sibling) {
    return reindented(self, text_from(first->first, last->last),
                      indent_of(self->tree, first->first), indent_of(self->tree, sibling->first));
}

void move(proposer *self, uint32_t rarity, const node *moved, const node *sibling, side where) {
    if (!sibling || sibling->kind == NODE_IMPORT || sibling->role == THE_ALTERNATIVE) return;
    /* It would never run there, so that would be a removal in disguise. */
    if (where == AFTER && (sibling->kind == NODE_RETURN || sibling->kind == NODE_JUMP)) return;
    const change added =
        insertion(self, sibling, where, indented_like(self, moved, moved, sibling));
    propose_both(self, rarity, removal(self, moved, moved), added);
}

change unwrapping(proposer *self, const node *whole) {
    const node *const body = part(whole, THE_BODY);
    const node *const first = first_statement(body);
    const node *const last = last_statement(body);
    if (!first || (first != last && whole->role != A_STATEMENT))
        return change_of(extent_of(whole), text_of(self, body));
    return change_of(extent_of(whole), indented_like(self, first, last, whole));
}

const char *guarded(proposer *self, piece condition, const char *statement) {
    if (is_indented(self)) return words(self, "if %s: %s", condition.text, statement);
    return words(self, "if (%s) %s", condition.text, statement);
}

change header_unless(proposer *self, const char *line, const char *present) {
    const syntax_tree *const tree = self->tree;
    const char *const top = tree->root->first->text.start;
    if (has_token(tree->root, present)) return insertion_at(top, "");
    return insertion_at(top, words(self, "%s%s", line, line_end_of(self)));
}
