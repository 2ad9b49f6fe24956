/* Removing, inserting and moving statements, in the file's own indentation and line ends. */
#pragma once

#include "fix/edits/pieces.h"

typedef enum { BEFORE, AFTER } side;

const char *line_end_of(const proposer *self);

/* Whether its block can do without it, and it holds no import. */
bool is_removable(const proposer *self, const node *statement);

/* Of the statements from `first` to `last`: with their lines, if they have those to themselves. */
change removal(const proposer *self, const node *first, const node *last);

/* `added` is a whole statement. A body that has no braces gets them. */
change insertion(proposer *self, const node *sibling, side where, const char *added);

/* Proposes that, with the language's semicolon after `added`. */
void insert(proposer *self, uint32_t rarity, const node *sibling, side where, const char *added);

void move(proposer *self, uint32_t rarity, const node *moved, const node *sibling, side where);

/* The statements of its body in place of the whole. */
change unwrapping(proposer *self, const node *whole);

/* `if (condition) statement`. */
const char *guarded(proposer *self, piece condition, const char *statement);

/* A line at the top of the file, unless one of the words stands in the file. */
change header_unless(proposer *self, const char *line, const char *present);

/* Of a body, whether or not it is a block. NULL if it is empty. */
const node *first_statement(const node *body);
const node *last_statement(const node *body);

/* The `if`, loop or function whose body it is in; NULL at the top of the file. */
const node *owner_of(const node *statement);
