/* The edits that may mend a source, likeliest first. Each is general: none knows either problem. */
#pragma once

#include "fix/edits/code.h"
#include "stress/diagnose/diagnosis.h"

typedef enum {
    CHANGES_OPERATOR,
    CHANGES_CONDITION,
    CHANGES_CONSTANT,
    CHANGES_TERM,
    REGROUPS,
    SWAPS,
    CHANGES_NAME,
    ENLARGES,
    WIDENS,
    CHANGES_OUTPUT,
    REMOVES_STATEMENT,
    MOVES_STATEMENT,
    ADDS_RESET,
    ADDS_CHECK,
    ADDS_STATEMENT,
    EDIT_KINDS
} edit_kind;

typedef struct {
    span replaced; /* in the code's text */
    char *replacement;
    edit_kind kind;
    uint32_t cost; /* lower for what the diagnosis suggests, and for what people more often do */
    size_t order;  /* settles ties, so that the result is always the same */
} edit;

typedef struct {
    edit *item;
    size_t count;
} edit_list;

edit_list edits_for(const code *source, const diagnosis *found);
void edits_release(edit_list *edits);

/* "changes an operator". */
const char *what_it_does(edit_kind kind);

/* ---- For the files that propose edits ---- */

typedef struct {
    const code *code;
    const diagnosis *found;
    edit_list edits;
    /* Of the proposals that follow: */
    const token *at; /* where they are */
    edit_kind kind;
} proposer;

typedef void token_edit(proposer *self, const token *at);
typedef void statement_edit(proposer *self, const statement *whole);

token_edit change_operator, change_small_constant, enlarge_constant, change_term, regroup,
    change_name, widen_type, change_output, change_condition;
statement_edit swap_within, keep_the_best, remove_statement, move_statement, add_reset, add_check,
    repeat_for_sibling, macro_to_function;

/* `rarity` is 0 for what people do most often in that kind of edit. In the pattern, $1, $2 and $3
 * stand for the values, which are NULL or WITH(some spans). */
void propose(proposer *self, uint32_t rarity, span replaced, const char *pattern,
             const span *values);

#define WITH(...) ((const span[]){__VA_ARGS__})

/* As a new string. */
char *filled_in(const char *pattern, const span *values);

/* From `first` to `last`, each token `one` becomes `other`; and if `swaps`, the reverse too. A new
 * string. Includes and imports stay as they are. */
char *with_tokens_changed(const code *source, const token *first, const token *last, span one,
                          span other, bool swaps);

#define READS "scanf cin input readline readLine nextInt nextLong next read stdin getchar nextToken"
#define PRINTS "printf puts putchar cout print println write log append push"
#define ASSIGNS "= += -= *= /= |= ++ --"
