/* What shrinking lowers. Every step that it keeps makes a tree strictly simpler, so it must end. */
#pragma once

#include "cases/draft.h"

/* Compared in this order, as words are in a dictionary. */
typedef struct {
    uint64_t nodes, traps;
    uint64_t bends;         /* forks whose taller side is not the one that most forks have */
    uint64_t labels_astray; /* from where the plain numbering has them */
    uint64_t lines_astray;  /* from where their labels are */
} complexity;

/* The root must reach every node. */
complexity complexity_of(const draft *tree);

bool is_simpler(complexity one, complexity other);
