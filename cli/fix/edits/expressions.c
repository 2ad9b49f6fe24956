/* Edits to operators, conditions, terms and brackets. */
#include "fix/edits/edit.h"

#define COMPARES "< <= > >= == != === !=="
#define MULTIPLIES "* / // % <<"

/* Each token, and what it is mistaken for: the likeliest first. */
static const char *const mistakes[][2] = {
    {"<", "<= > != >="},
    {"<=", "< >= =="},
    {">", ">= < != <="},
    {">=", "> <= =="},
    {"==", "!= <= >= > <"},
    {"!=", "== > <"},
    {"===", "!== == <="},
    {"!==", "=== != >"},
    {"&&", "||"},
    {"||", "&&"},
    {"and", "or"},
    {"or", "and"},
    {"is", "=="},
    {"+", "- *"},
    {"-", "+"},
    {"*", "+ /"},
    {"/", "// *"},
    {"//", "*"},
    {"**", "*"},
    {"^", "* +"},
    {"<<", "* >>"},
    {">>", "<<"},
    {"|", "& +"},
    {"&", "&& |"},
    {"=", "+= =="},
    {"+=", "= -= *="},
    {"-=", "+="},
    {"*=", "+= ="},
    {"++", "--"},
    {"--", "++"},
    {"true", "false"},
    {"false", "true"},
    {"True", "False"},
    {"False", "True"},
    {"min", "max"},
    {"max", "min sum"},
    {"sum", "max min"},
    {"MIN", "MAX"},
    {"MAX", "MIN"},
    {"fmin", "fmax"},
    {"fminf", "fmin"},
    {"any", "all"},
    {"all", "any"},
    {"break", "continue"},
    {"continue", "break"},
    {"return", "continue"},
    {"if", "while"},
    {"while", "if"},
    {"elif", "if"},
    {"in", "of"},
    {"pop", "popleft shift"},
    {"popleft", "pop"},
    {"shift", "pop"},
    {"front", "back"},
    {"back", "front"},
    {"resize", "assign"},
    {"reserve", "resize"},
    {"EOF", "0"},
    {"INT_MAX", "LLONG_MAX"},
    {"SHRT_MAX", "INT_MAX"},
    {"MAX_VALUE", "MIN_VALUE"},
};

static bool is_in_brackets_of_head(const code *source, const token *at) {
    const statement *const within = statement_of(source, at);
    return within->is_head && !token_is(within->first, "for");
}

/* Signs also serve for templates, pointers, streams and declarations. */
static bool is_an_operator(const code *source, const token *at) {
    const statement *const within = statement_of(source, at);
    if (token_is(at, "<< >>")) return !has_token(within, "cin cout cerr vector pair");
    if (token_is(at, "< >"))
        return at[-1].kind != TOKEN_SIGN || token_is(at - 1, ") ] ++ --")
                   ? !has_token(within, "vector pair map set queue stack array List ArrayList Map "
                                        "HashMap Deque ArrayDeque Queue template")
                   : false;
    if (token_is(at, "& *"))
        return at[-1].kind == TOKEN_NUMBER || is_variable(at - 1) || token_is(at - 1, ") ]");
    if (token_is(at, "=")) return !is_declared_at(at - 1);
    return !within->is_function;
}

void change_operator(proposer *self, const token *at) {
    self->kind = CHANGES_OPERATOR;
    for (size_t i = 0; i < FW_COUNT(mistakes); i++) {
        if (!span_is(at->text, mistakes[i][0]) || !is_an_operator(self->code, at)) continue;
        if (token_is(at, "return") && !token_is(at + 1, ";") && at[1].line == at->line) continue;
        uint32_t rarity = token_is(at, "= if while return in ++ --") ? 3 : 0;
        for (const char *next = mistakes[i][1]; *next; next += *next == ' ', rarity += 2) {
            const span other = {next, strcspn(next, " ")};
            next = end_of(other);
            if (span_is(other, "//") && !span_is(other, self->code->dialect->division)) continue;
            if (!token_is(at, "=") ||
                span_is(other, "==") == is_in_brackets_of_head(self->code, at))
                propose(self, token_is(at, "=") && span_is(other, "==") ? 0 : rarity, at->text,
                        "$1", WITH(other));
        }
    }
    if (token_is(at, "++ --") && is_variable(at + 1) && at != statement_of(self->code, at)->first)
        propose(self, 2, text_from(at, at + 1), "$2$1", WITH(at->text, at[1].text));
    if (token_is(at, "++ --") && is_variable(at - 1) && !token_is(at + 1, "; )"))
        propose(self, 2, text_from(at - 1, at), "$2$1", WITH(at[-1].text, at->text));
    if (token_is(at, "else") && token_is(at + 1, "if"))
        propose(self, 0, text_from(at, at + 1), "if", NULL);
    const dialect *const words = self->code->dialect;
    const token *const right =
        token_is(at, "== !=") && words->same_value ? operand_at(self->code, at + 1) : NULL;
    self->kind = WIDENS;
    if (right && right->kind != TOKEN_NUMBER)
        propose(self, 0, between(end_of(at[-1].text), end_of(right->text)),
                token_is(at, "==") ? words->same_value : words->other_value,
                WITH(text_from(at + 1, right)));
}

/* The last token of the comparison or the lone value that starts at `at`. */
static const token *clause_end(const code *source, const token *at) {
    const token *const last = expression_end(source, at);
    for (; at < last && !token_is(at + 1, "&& || and or ? else"); at++)
        if (token_is(at + 1, "( [")) at = partner_of(source, at + 1) - 1;
    return at;
}

static void add_clause(proposer *self, const token *first, const token *last) {
    const dialect *const words = self->code->dialect;
    const statement *const within = statement_of(self->code, first);
    const span whole = text_from(first, last), conjunction = span_of(words->conjunction);
    for (const token *name = within->first; name <= within->last; name++)
        if (is_variable(name) && !token_is(name + 1, "( [ .") && !token_is(name - 1, "."))
            propose(self, token_is(within->first, "while") ? 1 : 6, whole, "$1 $2 $3 != 0",
                    WITH(whole, conjunction, name->text));
}

void change_condition(proposer *self, const token *at) {
    const code *const source = self->code;
    const statement *const within = statement_of(source, at);
    self->kind = CHANGES_CONDITION;
    if (token_is(at, "! not ~"))
        propose(self, 0, between(at->text.start, at[1].text.start), "", NULL);
    const bool opens = source->dialect->has_indented_blocks
                           ? token_is(at - 1, "if elif while")
                           : token_is(at - 2, "if while") && token_is(at - 1, "(");
    if (at == within->first || (!opens && !token_is(at - 1, "&& || and or"))) return;
    const token *const last = token_is(at, "(") && clause_end(source, at) < partner_of(source, at)
                                  ? partner_of(source, at)
                                  : clause_end(source, at);
    if (operand_at(source, at) == last)
        propose(self, 0, text_from(at, last), "$1$2",
                WITH(span_of(source->dialect->negation), text_from(at, last)));
    if (token_is(last + 1, "&& || and or"))
        propose(self, 1, between(at->text.start, last[2].text.start), "", NULL);
    else if (opens) add_clause(self, at, last);
    if (!opens) propose(self, 1, between(end_of(at[-2].text), end_of(last->text)), "", NULL);
}

/* Each array with each index that the same function uses: what a sum most often lacks. */
static void add_missing_term(proposer *self, span whole, const char *pattern) {
    const code *const source = self->code;
    const statement *const function = statement_of(source, self->at)->function;
    for (const token *array = source->tokens.item; array->kind; array++) {
        if (!is_variable(array) || !token_is(array + 1, "[") || token_is(array - 1, ".") ||
            token_is(partner_of(source, array + 1) + 1, "[ ."))
            continue;
        for (const token *index = function ? function->first : source->tokens.item;
             index->kind && (!function || index <= function->end); index++)
            if (token_is(index - 1, "[") && token_is(index + 1, "]") && is_variable(index) &&
                statement_of(source, index) && statement_of(source, index)->function == function)
                propose(self, 5, whole, pattern, WITH(whole, array->text, index->text));
    }
}

static bool is_written_to(const code *source, const token *first, const token *last) {
    const statement *const within = statement_of(source, first);
    return token_is(last + 1, ASSIGNS " in of =>") || token_is(first - 1, "++ -- for") ||
           (token_is(first - 1, "&") && token_is(first - 2, ", (")) ||
           (token_is(first - 1, ">>") && has_token(within, "cin")) || first == within->first;
}

static void remove_term(proposer *self, const token *first, const token *last) {
    const span before = between(end_of(first[-2].text), end_of(last->text));
    const bool is_added = token_is(first - 1, "+ - |") && !token_is(last + 1, MULTIPLIES);
    const uint32_t rarity = first->kind == TOKEN_NUMBER ? 0 : 3;
    if ((is_added || token_is(first - 1, MULTIPLIES)) &&
        (first[-2].kind != TOKEN_SIGN || token_is(first - 2, ") ]")))
        propose(self, rarity, before, "", NULL);
    if (token_is(last + 1, "*") || (token_is(last + 1, "+") && !token_is(first - 1, MULTIPLIES)))
        propose(self, rarity, between(first->text.start, last[2].text.start), "", NULL);
}

void change_term(proposer *self, const token *at) {
    const code *const source = self->code;
    const token *last = operand_at(source, at);
    self->kind = CHANGES_TERM;
    if (!last || is_written_to(source, at, last) ||
        token_is(at, READS " range map int list " PRINTS))
        return;
    const bool starts_value = token_is(at - 1, "= += return");
    const bool is_factor = token_is(at - 1, MULTIPLIES) || token_is(last + 1, MULTIPLIES);
    /* An index is seldom off by one, and a size often. */
    const bool is_size =
        token_is(at - 1, "* [ ( ,") &&
        has_token(statement_of(source, at),
                  "new Array vector malloc calloc range resize assign memset fill ] ") &&
        at->kind == TOKEN_NAME && at == last;
    const uint32_t rarity = token_is(at - 1, "[") && token_is(last + 1, "]") && !is_size ? 5 : 2;
    span whole = text_from(at, last);
    remove_term(self, at, last);
    if (at->kind != TOKEN_NUMBER || is_factor) {
        if (!token_is(last + 1, MULTIPLIES " + -"))
            propose(self, rarity, whole, "$1 + 1", WITH(whole));
        if (!token_is(last + 1, MULTIPLIES " + -"))
            propose(self, rarity, whole, "$1 - 1", WITH(whole));
        if (is_factor && at->kind != TOKEN_NUMBER)
            propose(self, rarity + 2, whole, "($1 + 1)", WITH(whole));
        if (is_factor && at->kind != TOKEN_NUMBER)
            propose(self, rarity + 3, whole, "($1 - 1)", WITH(whole));
        if (!is_factor) propose(self, rarity + 2, whole, "2 * $1", WITH(whole));
        if (!is_factor)
            propose(self, rarity + 7, whole, "$1 $2 2",
                    WITH(whole, span_of(source->dialect->division)));
    }
    if (!starts_value) return;
    /* A choice binds more loosely than a sum. */
    last = expression_end(source, at);
    whole = text_from(at, last);
    const bool is_choice =
        operand_at(source, at) != last && has_token(&(statement){at, .last = last}, "? if");
    if (is_choice) propose(self, 1, whole, "1 + ($1)", WITH(whole));
    if (!has_token(&(statement){at, .last = last}, READS " new") &&
        (at != last || at->kind != TOKEN_NUMBER))
        add_missing_term(self, whole, is_choice ? "$2[$3] + ($1)" : "$2[$3] + $1");
}

/* A term moves into or out of the brackets that it follows or ends. */
static void move_closing_bracket(proposer *self, const token *close) {
    const token *const after =
        token_is(close + 1, "+ -") ? operand_at(self->code, close + 2) : NULL;
    if (after) propose(self, 0, text_from(close, after), " $1)", WITH(text_from(close + 1, after)));
    for (const token *sign = partner_of(self->code, close) + 2; sign < close; sign++)
        if (token_is(sign, "+ -") && operand_at(self->code, sign + 1) == close - 1)
            propose(self, 0, between(end_of(sign[-1].text), end_of(close->text)), ") $1",
                    WITH(text_from(sign, close - 1)));
}

void regroup(proposer *self, const token *at) {
    const code *const source = self->code;
    self->kind = REGROUPS;
    if (token_is(at, ")") &&
        statement_of(source, partner_of(source, at)) == statement_of(source, at))
        move_closing_bracket(self, at);
    const token *const last = operand_at(source, at);
    if (!last || is_written_to(source, at, last)) return;
    if (token_is(at, "(") && last == partner_of(source, at) && last > at + 1)
        propose(self, 0, text_from(at, last), "$1", WITH(text_from(at + 1, last - 1)));
    const token *const second =
        token_is(last + 1, "+ - << |") ? operand_at(source, last + 2) : NULL;
    if (second && (token_is(at - 1, "* - /") || token_is(second + 1, "* / + -")))
        propose(self, 0, text_from(at, second), "($1)", WITH(text_from(at, second)));
    const token *const end = expression_end(source, at);
    if (token_is(at - 1, "+ - * <<") && end != last &&
        has_token(&(statement){at, .last = end}, "? if + " COMPARES))
        propose(self, 0, text_from(at, end), "($1)", WITH(text_from(at, end)));
}

void keep_the_best(proposer *self, const statement *whole) {
    const token *const target = whole->is_head ? NULL : operand_at(self->code, whole->first);
    if (!target || !token_is(target + 1, "= +=") || target + 2 > whole->last ||
        has_token(whole, READS))
        return;
    const token *const last = expression_end(self->code, target + 2);
    const span name = text_from(whole->first, target), value = text_from(target + 2, last);
    self->kind = CHANGES_CONDITION;
    propose(self, 2, text_from(whole->first, last), self->code->dialect->larger, WITH(name, value));
    propose(self, 2, text_from(whole->first, last), self->code->dialect->smaller,
            WITH(name, value));
}
