#include "fix/edits/code.h"

#define TYPES                                                                                      \
    "int long short char float double bool boolean byte void unsigned signed auto const static "   \
    "var let final String"
#define BEFORE_A_VALUE "return in and or not else if elif while case of is yield"
#define CONTROL "if for while switch elif else do try catch"

bool is_variable(const token *at) {
    return at->kind == TOKEN_NAME && !token_is(at, TYPES) && !token_is(at, BEFORE_A_VALUE) &&
           !token_is(at, CONTROL) &&
           !token_is(at, "break continue new class struct def function public private using "
                         "namespace import from global nonlocal sizeof typedef lambda pass true "
                         "false True False None null nullptr NULL this self cin cout endl std Math "
                         "System console sys define include throws vector pair str");
}

bool is_declared_at(const token *at) {
    return at->kind == TOKEN_NAME && at[-1].line == at->line &&
           ((at[-1].kind == TOKEN_NAME && !token_is(at - 1, BEFORE_A_VALUE)) ||
            (token_is(at - 1, "]") && token_is(at - 2, "[")) ||
            (token_is(at - 1, "> >>") && token_is(at - 2, TYPES " ll Integer Long >")));
}

bool statement_has(const statement *within, const char *words) {
    for (const token *at = within->first; at <= within->last; at++)
        if (token_is(at, words)) return true;
    return false;
}

span blanks_before(const code *self, const token *at) {
    const char *start = at->text.start;
    while (start > self->text.start && (start[-1] == ' ' || start[-1] == '\t')) start--;
    const bool starts_line = start == self->text.start || start[-1] == '\n' || start[-1] == '\r';
    return starts_line ? between(start, at->text.start) : (span){0};
}

/* As b is in "int a, b". */
static bool is_declared_after_comma(const code *self, const statement *within, const token *at) {
    if (!token_is(at - 1, ",") ||
        !(token_is(within->first, TYPES) || is_declared_at(within->first + 1)))
        return false;
    const token *next = within->first;
    while (next < at) next = token_is(next, "( [ {") ? partner_of(self, next) + 1 : next + 1;
    return next == at;
}

const token *operand_at(const code *self, const token *at) {
    const statement *const within = statement_of(self, at);
    const bool follows_value =
        at != (within ? within->first : at) &&
        (at[-1].kind == TOKEN_NAME ? !token_is(at - 1, BEFORE_A_VALUE) : token_is(at - 1, ") ]"));
    const bool is_group = token_is(at, "(") && !follows_value &&
                          (self->dialect->has_indented_blocks || !token_is(at - 1, CONTROL));
    if (!within || within->is_function || token_is(at - 1, ". -> ::") || is_declared_at(at) ||
        is_declared_after_comma(self, within, at) ||
        !(spelling_of(self, at)->is_variable || token_is(at, "Math std this self str") ||
          at->kind == TOKEN_NUMBER || is_group))
        return NULL;
    const token *last = is_group ? partner_of(self, at) : at;
    while (last < within->last) {
        if (token_is(last + 1, "( [")) last = partner_of(self, last + 1);
        else if (token_is(last + 1, ". -> ::") && last[2].kind == TOKEN_NAME) last += 2;
        else break;
    }
    return last <= within->last ? last : NULL;
}

const token *expression_end(const code *self, const token *at) {
    const token *const last = statement_of(self, at)->last;
    for (;; at++) {
        if (token_is(at, "( [ {")) at = partner_of(self, at);
        if (at >= last) return last;
        if (token_is(at + 1, ", ; ) ] } for") ||
            (self->dialect->has_indented_blocks && token_is(at + 1, ":")))
            return at;
    }
}

static bool opens_block(const code *self, const token *at) {
    return !self->dialect->has_indented_blocks && token_is(at, "{") &&
           !token_is(at - 1, "= , ( [ ] return : ?") &&
           at->partner > (size_t)(at - self->tokens.item);
}

/* A callback's body is made of statements, though it stands within a call's brackets. */
static bool holds_block(const code *self, const token *open) {
    for (const token *at = open + 1; at < partner_of(self, open); at++)
        if (opens_block(self, at) && token_is(at - 1, ") => ->")) return true;
    return false;
}

static bool ends_with_its_line(const code *self, const token *first, const token *at) {
    if (at[1].line == at->line || end_of(at->text)[strspn(end_of(at->text), " ")] == '\\')
        return false;
    if (self->dialect->has_indented_blocks || token_is(first, "#")) return true;
    return self->dialect->may_omit_semicolon &&
           (at->kind != TOKEN_SIGN || token_is(at, ") ] } ++ --")) && at[1].kind == TOKEN_NAME;
}

static statement statement_at(const code *self, const token *first) {
    statement made = {first, .last = first};
    const bool is_control = token_is(first, CONTROL),
               is_directive = !self->dialect->has_indented_blocks && token_is(first, "#");
    made.is_head = !self->dialect->has_indented_blocks && token_is(first, "else do");
    for (const token *at = first; !made.is_head; at++) {
        const token *const open = at;
        if (token_is(at, "( [ {") && !holds_block(self, at)) at = partner_of(self, at);
        made.last = at;
        if (self->dialect->has_indented_blocks)
            made.is_head =
                token_is(at, ":") && (is_control || token_is(first, "def class with except"));
        else
            made.is_head =
                !is_directive &&
                (opens_block(self, at + 1) ||
                 (is_control && open == first + 1 && token_is(at, ")") && !token_is(at + 1, ";")));
        if (!at[1].kind || ends_with_its_line(self, first, at) ||
            (!is_directive && (token_is(at, ";") || token_is(at + 1, "}"))))
            break;
    }
    made.end = made.last;
    made.is_function = made.is_head && !is_control &&
                       (self->dialect->has_indented_blocks
                            ? token_is(first, "def")
                            : statement_has(&made, "( =>") && !statement_has(&made, "class"));
    return made;
}

static bool is_in_body(const code *self, const statement *head, const statement *next) {
    if (!self->dialect->has_indented_blocks)
        return opens_block(self, head->last + 1)
                   ? next->first < partner_of(self, head->last + 1)
                   : next == head + 1 ||
                         (token_is(next->first, "else") && token_is(head[1].first, "if") &&
                          head[1].end + 1 == next->first) ||
                         next->first <= head->end;
    const span indent = blanks_before(self, next->first);
    return !indent.start || indent.length > blanks_before(self, head->first).length;
}

/* Gives the statement its parent, and stretches the bodies that it is in. */
static void attach(code *self, statement *added) {
    statement *head = added > self->statements ? added - 1 : NULL;
    while (head && !(head->is_head && is_in_body(self, head, added)))
        head = (statement *)head->parent;
    added->parent = head;
    added->function = head && head->is_function ? head : head ? head->function : NULL;
    added->is_alone =
        head && (self->dialect->has_indented_blocks ? !blanks_before(self, added->first).start
                                                    : !opens_block(self, head->last + 1));
    if (added->is_head && opens_block(self, added->last + 1))
        added->end = partner_of(self, added->last + 1);
    for (; head && head->end < added->end; head = (statement *)head->parent) head->end = added->end;
}

use use_at(const token *name) {
    return token_is(name + 1, "(")         ? CALLED
           : token_is(name - 1, ". ->")    ? MEMBER
           : token_is(name + 1, "[")       ? INDEXED
           : token_is(name + 1, ". -> ::") ? OBJECT
                                           : PLAIN;
}

static void gather_spellings(code *self) {
    const size_t slots = 2 * self->tokens.count + 1;
    self->spellings = xcalloc(slots, sizeof *self->spellings);
    self->spelling_of = xcalloc(self->tokens.count, sizeof(spelling *));
    for (const token *at = self->tokens.item; at->kind; at++) {
        size_t slot = hash_of(at->text, 0) % slots;
        while (self->spellings[slot].first &&
               !same_span(self->spellings[slot].first->text, at->text))
            slot = (slot + 1) % slots;
        spelling *const shared = self->spelling_of[at - self->tokens.item] = &self->spellings[slot];
        if (!shared->count++) *shared = (spelling){at, .count = 1, .is_variable = is_variable(at)};
        shared->last = at;
        /* A name before another is a type's. */
        if (is_variable(at + 1) && is_declared_at(at + 1) && !token_is(at - 1, "define"))
            shared->is_variable = false;
        if (!shared->is_variable) continue;
        shared->uses |= use_at(at);
        if (token_is(at + 1, "[") && token_is(partner_of(self, at + 1) + 1, ". ["))
            shared->uses |= NESTED;
        shared->is_an_index |=
            token_is(at - 1, "[") && token_is(at + 1, "]") && !is_declared_at(at - 2);
    }
}

code code_of(span content, const language *written_in) {
    code made = {content, dialect_of(written_in),
                 .line_end = find_in(content, "\r\n") ? "\r\n"
                             : find_in(content, "\r") ? "\r"
                                                      : "\n",
                 .tokens = tokens_of(content, written_in->syntax)};
    made.statements = xcalloc(made.tokens.count + 1, sizeof *made.statements);
    made.owner = xcalloc(made.tokens.count, sizeof(statement *));
    for (const token *at = made.tokens.item; at->kind; at++) {
        if (token_is(at, "} ) ; ,") || opens_block(&made, at)) continue;
        statement *const added = &made.statements[made.count++];
        *added = statement_at(&made, at);
        added->is_never_edited = statement_has(added, "require import include package pragma");
        attach(&made, added);
        for (; at <= added->last; at++) made.owner[at - made.tokens.item] = added;
        at = added->last;
    }
    gather_spellings(&made);
    return made;
}

void code_release(code *self) {
    tokens_release(&self->tokens);
    free(self->statements);
    free(self->owner);
    free(self->spellings);
    free(self->spelling_of);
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

char *with_text_changed(char *words, const char *old, const char *new) {
    for (size_t from = 0; strstr(words + from, old);) {
        const int before = (int)(strstr(words + from, old) - words);
        char *const changed = xformat("%.*s%s%s", before, words, new, words + before + strlen(old));
        free(words);
        words = changed;
        from = (size_t)before + strlen(new);
    }
    return words;
}
