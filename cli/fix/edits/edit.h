/* The edits that may mend a source, likeliest first. Of the problem they know only its bounds. */
#pragma once

#include "fix/edits/bounds.h"
#include "fix/edits/scope.h"
#include "stress/diagnose/diagnosis.h"

typedef struct {
    span replaced; /* in the code's text */
    char *replacement;
    edit_kind kind;
    uint32_t cost;   /* lower for what the diagnosis suggests, and for what people more often do */
    uint32_t spread; /* higher the more of the program sees the change */
    bool is_global;  /* outside every function */
    size_t order;    /* settles ties, so that the result is always the same */
} edit;

typedef struct {
    edit *item;
    size_t count;
} edit_list;

enum { MOST_EDITS = 50000 }; /* the cheapest are kept */

/* Stops at the deadline, which may be NULL. */
edit_list edits_for(const code *source, const fw_problem_def *problem, const diagnosis *found,
                    const deadline *until);
void edits_release(edit_list *edits);

/* "changes an operator". */
const char *what_it_does(edit_kind kind);

/* ---- For the files that propose edits ---- */

typedef struct {
    const code *code;
    const diagnosis *found;
    const fw_problem_def *problem;
    bound_list bounds;
    phrase better[2]; /* the larger and the smaller of $1 and $2, as this source would write them */
    edit_list edits;
    size_t proposed;
    uint32_t most_cost; /* of those that can still be kept */
    /* Of the proposals that follow: */
    const statement *within;
    scope scope;
    uint32_t cost_of_place, spread;
    edit_kind kind;
} proposer;

typedef void token_edit(proposer *self, const token *at);
typedef void statement_edit(proposer *self, const statement *whole);

token_edit apply_rewrites, change_operator, change_condition, change_constant, enlarge_constant,
    change_term, wrap_value, regroup, change_name, widen_type, change_output;
statement_edit swap_within, remove_statement, move_statement, add_reset, add_check, add_statement;

/* `rarity` is 0 for what people do most often in that kind of edit. In the pattern, $1, $2 and $3
 * stand for the values, which are NULL or WITH(some spans). */
void propose(proposer *self, uint32_t rarity, span replaced, const char *pattern,
             const span *values);

/* Once for each value in scope, which is then $2, of the nearest `most`. $1 is what is replaced. */
void propose_with_values(proposer *self, uint32_t rarity, size_t most, span replaced,
                         const char *pattern);

#define WITH(...) ((const span[]){__VA_ARGS__})

/* As a new string. */
char *filled_in(const char *pattern, const span *values);
