/* Ways to number a draft's nodes and order its lines. None changes the tree or its answer. */
#pragma once

#include "cases/draft.h"
#include "cases/random.h"

/* Ordered is the plain numbering: level by level, first child first, and lines in that order. */
typedef enum { LABELS_SHUFFLED, LABELS_ORDERED, LABELS_REVERSED } label_order;

/* Only LABELS_SHUFFLED uses `random`. */
void number_nodes(draft *tree, label_order order, random_source *random);

typedef void renumbering(draft *tree);

renumbering number_plainly, number_backwards, number_depth_first;

/* Each of these mends one thing, and leaves the rest as it is. */
renumbering put_root_first, put_parents_first, put_first_children_first, put_lines_in_order;
