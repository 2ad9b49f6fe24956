/* What a rule is given, and how it proposes an edit. */
#pragma once

#include "fix/edits/bounds.h"
#include "fix/edits/edit.h"
#include "fix/edits/sight.h"
#include "term/string_list.h"

/* How seldom a kind of edit is the mending; and within a kind, how seldom one of its forms is. */
enum {
    COST_FIRST = 0,
    COST_COMMON = 1,
    COST_USUAL = 2,
    COST_LESS_USUAL = 4,
    COST_RARE = 6,
    COST_FAR_FETCHED = 9
};

typedef struct {
    const syntax_tree *tree;
    const dialect *dialect;
    const fw_problem_def *problem;
    bound_list bounds;
    const char *larger, *smaller; /* as this source calls them; NULL if it has no such function */
    sight sight;                  /* from the statement that is being edited */
    string_list scratch;          /* see `words` */

    edit_list edits;
    edit next;             /* what the coming proposals have in common */
    const node *subject;   /* the node that the rule was given */
    uint32_t *cheapest_at; /* by token: the least cost of an edit to the node with that sign */
    uint32_t most_cost;    /* of those that can still be kept */
} proposer;

/* As sprintf. The string lasts until the rule returns. */
const char *words(proposer *self, const char *format, ...) FW_PRINTF(2, 3);
const char *string_of(proposer *self, span piece);
const char *text_of(proposer *self, const node *whole);

/* The same for a stream from text_open, which it closes. */
const char *words_written(proposer *self, FILE *out, text *written);

typedef struct {
    span replaced;
    const char *put;
} change;

static inline change change_of(span replaced, const char *put) {
    return (change){.replaced = replaced, .put = put};
}

static inline change insertion_at(const char *place, const char *put) {
    return change_of(between(place, place), put);
}

/* `rarity` is added to the cost of the rule. */
void propose(proposer *self, uint32_t rarity, span replaced, const char *put);

/* One edit of several changes, in the order of the source. Nothing, if they overlap. */
void propose_changes(proposer *self, uint32_t rarity, const change *changes, size_t count);
void propose_both(proposer *self, uint32_t rarity, change one, change other);

/* An edit that drops this condition. It is never dearer than one that changes the condition, so a
 * test that should go is not patched up instead. */
void propose_dropping(proposer *self, const node *condition, change made);

/* The text with each token `old` changed; and if `swaps`, the reverse too. Imports stay. */
const char *with_word_changed(proposer *self, const node *first, const node *last, span old,
                              span new, bool swaps);

/* Sorts the edits. Where several make the same change, the cheapest stays. */
void keep_the_cheapest(proposer *self);
