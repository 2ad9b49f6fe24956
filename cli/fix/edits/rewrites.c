#include "fix/edits/edit.h"

/* Those of every language. One that is foreign to a source finds nothing in it. */
static const rewrite common[] = {
    {CHANGES_BOUNDS, 0, "= 0 ; $1 < $2 ;", "= 1; $1 <= $2;", "for"},
    {CHANGES_BOUNDS, 0, "= 1 ; $1 <= $2 ;", "= 0; $1 < $2;", "for"},
    {CHANGES_BOUNDS, 1, "= 0 ; $1 <= $2 ;", "= 1; $1 < $2;", "for"},
    {CHANGES_BOUNDS, 1, "= 1 ; $1 < $2 ;", "= 0; $1 <= $2;\t= 0; $1 < $2 - 1;", "for"},
    {CHANGES_BOUNDS, 1, "= 0 ; $1 < $2 - 1 ;", "= 1; $1 < $2;\t= 1; $1 <= $2;", "for"},
    {CHANGES_BOUNDS, 1, "= $1 - 1 ; $2 >= 0 ;", "= $1; $2 >= 1;", "for"},
    {CHANGES_BOUNDS, 1, "= $1 ; $2 > 0 ;", "= $1 - 1; $2 >= 0;", "for"},
    {CHANGES_BOUNDS, 1, "= $1 ; $2 >= 1 ;", "= $1 - 1; $2 >= 0;", "for"},
    {CHANGES_BOUNDS, 2, "= $1 ; $2 < $3 ; $4", "= $3 - 1; $2 >= $1; $2--", "for"},
    {CHANGES_BOUNDS, 2, "= $1 ; $2 <= $3 ; $4", "= $3; $2 >= $1; $2--", "for"},
    {CHANGES_BOUNDS, 2, "= $1 ; $2 >= $3 ; $4", "= $3; $2 <= $1; $2++", "for"},
    {CHANGES_BOUNDS, 0, "range ( $1 )", "range(1, $1 + 1)\trange(1, $1)", NULL},
    {CHANGES_BOUNDS, 0, "range ( 0 , $1 )", "range(1, $1 + 1)", NULL},
    {CHANGES_BOUNDS, 0, "range ( $1 - 1 )", "range(1, $1 + 1)", NULL},
    {CHANGES_BOUNDS, 0, "range ( 1 , $1 + 1 )", "range($1)\trange($1 - 1)", NULL},
    {CHANGES_BOUNDS, 1, "range ( 1 , $1 )", "range($1)\trange(2, $1 + 1)", NULL},
    {CHANGES_BOUNDS, 1, "range ( $1 - 1 , - 1 ,", "range($1, 0,", NULL},
    {CHANGES_BOUNDS, 1, "range ( $1 , 0 ,", "range($1 - 1, -1,", NULL},
    {CHANGES_BOUNDS, 1, "in @1 :", "in reversed($1):\tin $1[1:]:", "for"},
    {CHANGES_BOUNDS, 1, "reversed ( $1 )", "$1", NULL},
    {CHANGES_BOUNDS, 1, "sorted ( $1 )", "$1\treversed($1)", NULL},
    {CHANGES_BOUNDS, 1, "[ : : - 1 ]", "", NULL},
    {CHANGES_BOUNDS, 1, "of @1", "of $1.reverse()", "for"},
    {CHANGES_BOUNDS, 1, ". reverse ( )", "", NULL},
    {CHANGES_OPERATOR, 0, "is not", "!=\tis", NULL},
    {CHANGES_OPERATOR, 1, "not in", "in", NULL},
    {CHANGES_OPERATOR, 2, "++ @1", "$1++\t$1 + 1\t$1", "( [ ="},
    {CHANGES_OPERATOR, 2, "@1 ++", "++$1\t$1 + 1\t$1", "( [ ="},
    {CHANGES_OPERATOR, 2, "-- @1", "$1--", "( [ ="},
    {CHANGES_OPERATOR, 2, "@1 --", "--$1", "( [ ="},
    {CHANGES_OPERATOR, 2, "pop ( )", "pop(0)", NULL},
    {CHANGES_OPERATOR, 2, "pop ( 0 )", "pop()", NULL},
    {CHANGES_OPERATOR, 3, "= @1 ;", "= -$1;\t= !$1;\t= 1 - $1;", NULL},
    {CHANGES_OPERATOR, 3, "[ @1 ]", "[1 - $1]", NULL},
    {CHANGES_OPERATOR, 2, "! @1", "$1 == -1\t$1 < 0", NULL},
    {CHANGES_OPERATOR, 2, "not @1", "$1 is None\t$1 < 0", NULL},
    {CHANGES_OPERATOR, 0, ", @1", ", &$1", "scanf"},
    {WRAPS, 2, "abs ( $1 )", "$1", NULL},
    {WRAPS, 0, "[ $1 ] * @2", "[$1 for _ in range($2)]", NULL},
    {WRAPS, 0, ". fill ( $1 )", ".fill().map(() => $1)", "Array"},
    {WRAPS, 0, "Array ( $1 )", "Array($1).fill(0)", NULL},
    {WRAPS, 0, ". split ( $1 )", ".split($1).map(Number)\t.trim().split($1)\t.split(/\\s+/)", NULL},
    {WRAPS, 0, "input ( ) . split ( )", "map(int, input().split())", NULL},
    {WRAPS, 1, "map ( $1 , $2 )", "list(map($1, $2))", NULL},
    {REMOVES_STATEMENT, 0, ") ;", ")", "if for while"},
    {REMOVES_STATEMENT, 1, "static", "", "="},
    {CHANGES_OUTPUT, 0, ". print", ".println", NULL},
    {CHANGES_OUTPUT, 0, ";", " << '\\n';", "cout"},
    {CHANGES_OUTPUT, 0, ", end = $1", "", NULL},
    {CHANGES_OUTPUT, 0, ", sep = $1", "", NULL},
    {CHANGES_OUTPUT, 0, "input ( $1 )", "input()", NULL},
    {CHANGES_OUTPUT, 0, "write ( $1 )", "write($1 + \"\\n\")", NULL},
    {CHANGES_OUTPUT, 1, "append ( $1 )", "append($1 + \"\\n\")", NULL},
    {0}};

/* Past the tokens that a word of a pattern stands for; NULL if there are none. */
static const token *past_word(const code *source, const token *at, span word, span next_word) {
    const token *const last = statement_of(source, at)->last;
    if (*word.start == '@') return operand_at(source, at) ? operand_at(source, at) + 1 : NULL;
    if (*word.start != '$') return same_span(at->text, word) ? at + 1 : NULL;
    const token *end = at;
    while (end <= last && !token_is(end, ", ; ) ] }") &&
           (end == at || !same_span(end->text, next_word)))
        end = token_is(end, "( [ {") ? partner_of(source, end) + 1 : end + 1;
    return end > at && end <= last + 1 ? end : NULL;
}

static span word_at(const char *at) {
    at += *at == ' ';
    return (span){at, strcspn(at, " ")};
}

static void try_rewrite(proposer *self, const rewrite *way, const token *first) {
    const statement *const within = statement_of(self->code, first);
    const token *at = first;
    span values[4];
    for (span word = word_at(way->found); word.length; word = word_at(end_of(word))) {
        const token *const end =
            at <= within->last ? past_word(self->code, at, word, word_at(end_of(word))) : NULL;
        if (!end) return;
        if (strchr("@$", *word.start)) values[word.start[1] - '1'] = text_from(at, end - 1);
        at = end;
    }
    if (way->only_beside && !statement_has(within, way->only_beside)) return;
    self->kind = way->kind;
    uint32_t rarity = way->rarity;
    for (const char *put = way->put; put; put = strchr(put, '\t') ? strchr(put, '\t') + 1 : NULL)
        propose(self, rarity++, text_from(first, at - 1),
                phrase_from((span){put, strcspn(put, "\t")}).text, values);
}

void apply_rewrites(proposer *self, const token *at) {
    for (const rewrite *way = common; way->found; way++) try_rewrite(self, way, at);
    for (const rewrite *way = self->code->dialect->rewrites; way->found; way++)
        try_rewrite(self, way, at);
}
