#include "languages/lexer.h"

#include <ctype.h>

static size_t length_through(span rest, size_t from, const char *end_mark) {
    const char *const end = find_in((span){rest.start + from, rest.length - from}, end_mark);
    return end ? (size_t)(end - rest.start) + strlen(end_mark) : rest.length;
}

/* Of the blank or comment that starts `rest`; 0 if neither does. */
static size_t blank_length(span rest, syntax written_in) {
    span line;
    if (isspace((unsigned char)*rest.start) || *rest.start == '\\') return 1;
    if (starts_with(rest, written_in == PYTHON_SYNTAX ? "#" : "//") && take_line(&rest, &line))
        return line.length;
    return written_in != PYTHON_SYNTAX && starts_with(rest, "/*") ? length_through(rest, 2, "*/")
                                                                  : 0;
}

/* A string that is never closed ends with its line, unless it may have several. */
static size_t string_length(span rest) {
    const char triple[] = {*rest.start, *rest.start, *rest.start, '\0'};
    const char *const quote = starts_with(rest, triple) ? triple : triple + 2;
    const bool has_lines = quote == triple || *quote == '`';
    size_t at = strlen(quote);
    for (; at < rest.length; at += rest.start[at] == '\\' ? 2 : 1) {
        if (starts_with((span){rest.start + at, rest.length - at}, quote))
            return at + strlen(quote);
        if (!has_lines && (rest.start[at] == '\n' || rest.start[at] == '\r')) return at;
    }
    return rest.length;
}

/* Takes in 1e-9, 0x3f, 2.5f and 1'000. */
static size_t number_length(span rest) {
    size_t at = 1;
    for (; at < rest.length; at++) {
        const char c = rest.start[at];
        const bool is_exponent = (c == '-' || c == '+') &&
                                 tolower((unsigned char)rest.start[at - 1]) == 'e' &&
                                 tolower((unsigned char)rest.start[1]) != 'x';
        const bool is_separator =
            c == '\'' && at + 1 < rest.length && isdigit((unsigned char)rest.start[at + 1]);
        if (!name_length((span){rest.start + at, 1}) && c != '.' && !is_exponent && !is_separator)
            break;
    }
    return at;
}

static size_t sign_length(span rest) {
    static const char *const longer[] = {"===", "!==", "<<=", ">>=", "//=", "...", ">>>",
                                         "??",  "?.",  "==",  "!=",  "<=",  ">=",  "&&",
                                         "||",  "++",  "--",  "+=",  "-=",  "*=",  "/=",
                                         "|=",  "&=",  "^=",  "%=",  "<<",  ">>",  "->",
                                         "=>",  "::",  "**",  "//",  ":="};
    for (size_t i = 0; i < FW_COUNT(longer); i++)
        if (starts_with(rest, longer[i])) return strlen(longer[i]);
    return 1;
}

/* A slash that follows a value divides it. 0 if no regular expression starts here. */
static size_t regex_length(span rest, const token *before) {
    const bool follows_value = before->kind == TOKEN_SIGN
                                   ? token_is(before, ") ] ++ --")
                                   : before->kind && !token_is(before, "return case typeof in of");
    bool is_in_class = false;
    for (size_t at = 1;
         *rest.start == '/' && !follows_value && at < rest.length && rest.start[at] != '\n'; at++) {
        if (rest.start[at] == '/' && !is_in_class) return at + 1;
        if (rest.start[at] == '[' || rest.start[at] == ']') is_in_class = rest.start[at] == '[';
        at += rest.start[at] == '\\';
    }
    return 0;
}

static token first_token(span rest, syntax written_in, const token *before) {
    const char first = *rest.start;
    const size_t regex = written_in == JAVASCRIPT_SYNTAX ? regex_length(rest, before) : 0;
    if (regex) return (token){.kind = TOKEN_STRING, .text = {rest.start, regex}};
    if (isdigit((unsigned char)first))
        return (token){.kind = TOKEN_NUMBER, .text = {rest.start, number_length(rest)}};
    if (first == '"' || first == '\'' || first == '`')
        return (token){.kind = TOKEN_STRING, .text = {rest.start, string_length(rest)}};
    const size_t name = name_length(rest);
    if (name) return (token){.kind = TOKEN_NAME, .text = {rest.start, name}};
    return (token){.kind = TOKEN_SIGN, .text = {rest.start, sign_length(rest)}};
}

static void pair_brackets(token_list *tokens) {
    size_t *const open = xcalloc(tokens->count, sizeof *open);
    size_t depth = 0;
    for (size_t i = 0; i < tokens->count; i++) {
        token *const next = &tokens->item[i];
        next->partner = i;
        if (token_is(next, "( [ {")) open[depth++] = i;
        if (!token_is(next, ") ] }") || !depth) continue;
        next->partner = open[--depth];
        tokens->item[next->partner].partner = i;
    }
    free(open);
}

typedef struct {
    syntax written_in;
    token *all;
    size_t count;
    uint32_t line;
    const char *counted; /* up to here, the line ends are in `line` */
} lexer;

static void add_token(lexer *self, token added) {
    for (const char *at = self->counted; at < added.text.start; at++)
        self->line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    self->counted = added.text.start;
    added.line = self->line;
    APPEND(self->all, self->count, added);
}

/* Moves *rest past it. False if none is left. */
static bool take_token(const lexer *self, span *rest, token *taken) {
    for (size_t blank; rest->length && (blank = blank_length(*rest, self->written_in)) != 0;)
        *rest = between(rest->start + blank, end_of(*rest));
    if (!rest->length) return false;
    *taken = first_token(*rest, self->written_in, &self->all[self->count - 1]);
    *rest = between(end_of(taken->text), end_of(*rest));
    return true;
}

/* ---- Strings that have code in them: f"{d}" and `${d}` ---- */

static bool is_template(const lexer *self, const token *tested) {
    const token *const before = &self->all[self->count - 1];
    if (tested->kind != TOKEN_STRING) return false;
    if (self->written_in == JAVASCRIPT_SYNTAX) return *tested->text.start == '`';
    return self->written_in == PYTHON_SYNTAX && end_of(before->text) == tested->text.start &&
           token_is(before, "f F rf fr");
}

/* With its braces. Empty if the text has none. */
static span first_hole(const lexer *self, span written) {
    const char *open = NULL;
    size_t depth = 0;
    for (const char *at = written.start; at + 1 < end_of(written); at++) {
        const bool is_python = self->written_in == PYTHON_SYNTAX;
        if (!open && is_python && at[0] == '{' && at[1] == '{') {
            at++; /* a brace that is only text */
            continue;
        }
        if (!open && *at == '{' && (is_python || at[-1] == '$')) open = at;
        if (open && *at == '{') depth++;
        if (open && *at == '}' && !--depth) return between(open, at + 1);
    }
    return between(written.start, written.start);
}

static void add_hole(lexer *self, span hole) {
    const char *const close = end_of(hole) - 1;
    add_token(self, (token){.kind = TOKEN_SIGN, .text = {hole.start, 1}});
    span code = between(hole.start + 1, close);
    for (token next; take_token(self, &code, &next);) add_token(self, next);
    add_token(self, (token){.kind = TOKEN_SIGN, .text = {close, 1}});
}

static void add_template(lexer *self, span whole) {
    span rest = whole;
    for (span hole; (hole = first_hole(self, rest)).length;) {
        if (hole.start > rest.start)
            add_token(self, (token){.kind = TOKEN_TEXT, .text = between(rest.start, hole.start)});
        add_hole(self, hole);
        rest = between(end_of(hole), end_of(rest));
    }
    const bool had_holes = rest.start != whole.start;
    add_token(self, (token){.kind = had_holes ? TOKEN_TEXT : TOKEN_STRING, .text = rest});
}

token_list tokens_of(span source, syntax written_in) {
    lexer self = {.written_in = written_in, .line = 1, .counted = source.start};
    while (self.count < TOKEN_MARGIN)
        APPEND(self.all, self.count, (token){.text = {source.start, 0}});
    span rest = source;
    for (token next; take_token(&self, &rest, &next);) {
        if (is_template(&self, &next)) add_template(&self, next.text);
        else add_token(&self, next);
    }
    for (size_t i = 0; i < TOKEN_MARGIN; i++)
        APPEND(self.all, self.count, (token){.text = {end_of(source), 0}});
    token_list tokens = {.item = self.all + TOKEN_MARGIN, .count = self.count - 2 * TOKEN_MARGIN};
    pair_brackets(&tokens);
    return tokens;
}

void tokens_release(token_list *tokens) { free(tokens->item - TOKEN_MARGIN); }

bool ends_its_line(const token *tested) {
    const span gap = between(end_of(tested->text), tested[1].text.start);
    const bool has_line_end = find_in(gap, "\n") || find_in(gap, "\r");
    return has_line_end && !starts_with(trimmed(gap), "\\");
}

bool token_is(const token *tested, const char *words) {
    return tested->kind != TOKEN_TEXT && is_one_of(tested->text, words);
}

bool has_any_token(span content, const char *words, syntax written_in) {
    token_list tokens = tokens_of(content, written_in);
    bool has = false;
    for (const token *at = tokens.item; at->kind && !has; at++) has = token_is(at, words);
    tokens_release(&tokens);
    return has;
}
