/* A fork has two sides, and what is done for one is usually done for the other. The mirror image of
 * `f(left[v])` is `f(right[v])`, and that of `kid[v][0]` is `kid[v][1]`. */
#pragma once

#include "fix/edits/pieces.h"

enum { MOST_IMAGES = 6 };

typedef struct {
    piece item[MOST_IMAGES];
    size_t count;
} image_list;

/* Of an expression or a statement. */
image_list mirror_images(proposer *self, const node *original);

/* The next token after `after` that is the first to name some other member than this one, and is
 * never called; or NULL. Start with a NULL `after`. */
const token *next_other_member(const proposer *self, const node *member, const token *after);
