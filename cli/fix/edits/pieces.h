/* New expressions, which get brackets where they need them and nowhere else. */
#pragma once

#include "fix/edits/proposer.h"

/* It lasts until the rule returns. */
typedef struct {
    const char *text;
    precedence binds;
} piece;

static inline piece operand(const char *written) {
    return (piece){.text = written, .binds = BINDS_AS_OPERAND};
}

/* Without any brackets around it. */
piece piece_of(proposer *self, const node *whole);

piece number_piece(proposer *self, int64_t value);
piece joined(proposer *self, piece left, const char *sign, piece right);
piece prefixed(proposer *self, const char *prefix, piece inner);
piece called(proposer *self, const char *function, piece argument);
piece method_called(proposer *self, piece object, const char *call);

/* As a person would write it: `n` for `n - 1` plus 1. */
piece plus(proposer *self, const node *value, int64_t added);

piece tested_for_zero(proposer *self, piece value);
piece tested_for_not_zero(proposer *self, piece value);

/* `test ? one : other`, which Python does not have. */
piece choice_of(proposer *self, piece test, piece one, piece other);

typedef enum { THE_LARGER, THE_SMALLER, WAYS_TO_BE_BETTER } way_to_be_better;

piece better_of(proposer *self, way_to_be_better way, piece one, piece other);

/* The change that puts it where `old` stands. */
change replacement(proposer *self, const node *old, piece new);

/* Proposes that change. */
void replace(proposer *self, uint32_t rarity, const node *old, piece new);
