/* Edits to operators and conditions. */
#include "fix/edits/edit.h"

/* Each token, and then what it is mistaken for: the likeliest first. */
// clang-format off
static const char *const mistakes[] = {
    "< <= > != >= ==", "<= < >= == >", "> >= < != <= ==", ">= > <= == <", "== != <= >= > <",
    "!= == > < >=", "=== !== == <= >=", "!== === != >", "&& ||", "|| &&", "and or", "or and",
    "is ==", "+ - *", "- +", "* + /", "/ * %", "// * %", "% /", "** *", "^ * +", "<< * >>", ">> <<",
    "| & +", "& && |", "= += -=", "+= = -= *=", "-= += =", "*= += =", "^= =", "++ --", "-- ++",
    "true false", "false true", "True False", "False True", "min max", "max min sum", "sum max min",
    "MIN MAX", "MAX MIN", "fmin fmax", "fmax fmin", "fminf fmin", "any all", "all any",
    "break continue", "continue break", "return continue", "if while", "while if", "elif if",
    "in of", "pop popleft shift poll", "popleft pop", "shift pop", "append appendleft extend",
    "front back", "back front", "first second", "second first", "resize assign", "reserve resize",
    "EOF 0", "INT_MAX LLONG_MAX", "SHRT_MAX INT_MAX", "MAX_VALUE MIN_VALUE", "MIN_VALUE MAX_VALUE",
    "keys values", "None 0"};
// clang-format on

/* Signs also serve for templates, pointers, streams and declarations. */
static bool is_an_operator(const code *source, const token *at) {
    const statement *const within = statement_of(source, at);
    if (token_is(at, "<< >>")) return !statement_has(within, "cin cout cerr vector pair");
    if (token_is(at, "< >"))
        return at[-1].kind != TOKEN_SIGN || token_is(at - 1, ") ] ++ --")
                   ? !statement_has(within,
                                    "vector pair map set queue stack array List ArrayList Map "
                                    "HashMap Deque ArrayDeque Queue template")
                   : false;
    if (token_is(at, "& *"))
        return at[-1].kind == TOKEN_NUMBER || is_variable(at - 1) || token_is(at - 1, ") ]");
    if (token_is(at, "=")) return !is_declared_at(at - 1);
    return !within->is_function;
}

void change_operator(proposer *self, const token *at) {
    const statement *const within = self->within;
    self->kind = CHANGES_OPERATOR;
    for (size_t i = 0; i < FW_COUNT(mistakes); i++) {
        span other = {mistakes[i], strcspn(mistakes[i], " ")};
        if (!same_span(at->text, other) || !is_an_operator(self->code, at) ||
            (token_is(at, "return") && !token_is(at + 1, ";") && at[1].line == at->line))
            continue;
        for (uint32_t rarity = token_is(at, "= if while return in ++ -- pop append") ? 2 : 0;
             *end_of(other); rarity++) {
            other = (span){end_of(other) + 1, strcspn(end_of(other) + 1, " ")};
            propose(self, rarity, at->text, "$1", WITH(other));
        }
    }
    if (token_is(at, "=") && (within->is_head || statement_has(within, "?")) &&
        !token_is(within->first, "for") && !is_declared_at(at - 1))
        propose(self, 0, at->text, "==", NULL);
    if (token_is(at, "==") && !within->is_head) propose(self, 1, at->text, "=", NULL);
    if (token_is(at, "if") && token_is(at - 1, "} ;") && *self->code->dialect->semicolon)
        propose(self, 3, at->text, "else if", NULL);
    if (token_is(at, "else") && !token_is(at + 1, ":") && at == within->first)
        propose(self, token_is(at + 1, "if") ? 0 : 2, between(at->text.start, at[1].text.start), "",
                NULL);
}

enum { MOST_TESTED = 16, MOST_COMPARED = 7 }; /* of the values in scope */

/* The last token of the comparison or the lone value that starts at `at`. */
static const token *clause_end(const code *source, const token *at) {
    const token *const last = expression_end(source, at);
    for (; at < last && !token_is(at + 1, "&& || and or ? else"); at++)
        if (token_is(at + 1, "( [")) at = partner_of(source, at + 1) - 1;
    return at;
}

static void add_comparisons(proposer *self, uint32_t rarity, span clause, const char *joint,
                            const char *equality) {
    const char *const signs[] = {"<", equality, "<="};
    const size_t count =
        self->scope.value_count < MOST_COMPARED ? self->scope.value_count : MOST_COMPARED;
    for (const struct value *left = self->scope.values; left < self->scope.values + count; left++)
        for (size_t i = 0; i < FW_COUNT(signs); i++)
            for (const struct value *right = self->scope.values; right < self->scope.values + count;
                 right++)
                propose(self, rarity + right->rarity, clause,
                        phrase_of("$1 %s $2 %s $3", joint, signs[i]).text,
                        WITH(clause, span_of(left->text.text), span_of(right->text.text)));
}

/* Most often it is the same test for the other side, or else a test for 0, or a bound. */
static void add_clause(proposer *self, const token *first, const token *last) {
    const dialect *const words = self->code->dialect;
    const span whole = text_from(first, last);
    phrase twins[MOST_TWINS];
    const size_t count = twins_of(&self->scope, self->code, first, last, twins);
    for (uint32_t is_or = 0; is_or < 2; is_or++) {
        const char *const joint = is_or ? words->disjunction : words->conjunction;
        for (size_t i = 0; i < count; i++)
            propose(self, 1, whole, "$1 $2 $3",
                    WITH(whole, span_of(joint), span_of(twins[i].text)));
        for (uint32_t is_zero = 0; is_zero < 2; is_zero++) {
            char *const test =
                filled_in(is_zero ? words->is_zero : words->is_not_zero, WITH(span_of("$2")));
            const uint32_t rarity = is_zero != is_or                         ? 6
                                    : token_is(self->within->first, "while") ? 1
                                                                             : 4;
            propose_with_values(self, rarity, MOST_TESTED, whole,
                                phrase_of("$1 %s %s", joint, test).text);
            if (is_zero == is_or)
                propose_with_values(self, 8, MOST_COMPARED, whole,
                                    phrase_of("%s %s $1", test, joint).text);
            free(test);
        }
        add_comparisons(self, 9 + 2 * is_or, whole, joint, is_or ? "==" : "!=");
    }
    for (size_t i = 0; i < count; i++) propose(self, 3, whole, "$1", WITH(span_of(twins[i].text)));
}

void change_condition(proposer *self, const token *at) {
    const code *const source = self->code;
    self->kind = CHANGES_CONDITION;
    if (token_is(at, "! not ~"))
        propose(self, 0, between(at->text.start, at[1].text.start), "", NULL);
    if (at == self->within->first) return;
    const bool opens =
        source->dialect->has_indented_blocks
            ? token_is(at - 1, "if elif while")
            : (token_is(at - 2, "if while") && token_is(at - 1, "(")) ||
                  (token_is(at - 1, ";") && token_is(expression_end(source, at) + 1, ";")) ||
                  (token_is(at - 1, "( = return => : ,") &&
                   token_is(clause_end(source, at) + 1, "?"));
    if (!opens && !token_is(at - 1, "&& || and or")) return;
    const token *const last = token_is(at, "(") && clause_end(source, at) < partner_of(source, at)
                                  ? partner_of(source, at)
                                  : clause_end(source, at);
    const span whole = text_from(at, last);
    if (operand_at(source, at) == last) {
        propose(self, 0, whole, "$1$2", WITH(span_of(source->dialect->negation), whole));
        for (const char *const *test =
                 (const char *const[]){"$1 > 0", "$1 != -1", "$1 == 1", "$1 > 1", NULL};
             *test; test++)
            propose(self, 3, whole, *test, &whole);
    }
    if (token_is(last + 1, "&& || and or"))
        propose(self, 1, between(at->text.start, last[2].text.start), "", NULL);
    else add_clause(self, at, last);
    if (!opens) propose(self, 1, between(end_of(at[-2].text), end_of(last->text)), "", NULL);
}
