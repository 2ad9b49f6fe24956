#include "cases/shapes.h"

#include "term/memory.h"

/* Forks leaves until there are `forks` forks, choosing among the newest `reach` leaves. */
static void grow_leaves(draft *tree, uint32_t forks, uint32_t reach, random_source *random) {
    uint32_t *const leaf = xcalloc((size_t)forks + 1, sizeof *leaf);
    uint32_t leaves = 0;
    for (uint32_t v = 1; v <= tree->count; v++)
        if (!tree->node[v].child[0]) leaf[leaves++] = v;
    while (leaves <= forks) {
        const uint32_t slot = leaves - 1 - random_below(random, leaves < reach ? leaves : reach);
        const uint32_t first = draft_fork(tree, leaf[slot]);
        leaf[slot] = leaf[leaves - 1];
        leaf[leaves - 1] = first;
        leaf[leaves++] = first + 1;
    }
    free(leaf);
}

uint32_t grow_chain(draft *tree, uint32_t leaf, uint32_t length, uint32_t side,
                    random_source *random) {
    for (; length; length--)
        leaf = draft_fork(tree, leaf) + (side == EITHER_SIDE ? random_below(random, 2) : side);
    return leaf;
}

static void grow_bush(draft *tree, uint32_t leaf, uint32_t forks) {
    for (uint32_t next = tree->count + 1; forks; forks--, leaf = next++) draft_fork(tree, leaf);
}

void grow_random(draft *tree, uint32_t forks, random_source *random) {
    grow_leaves(tree, forks, UINT32_MAX, random);
}

void grow_balanced(draft *tree, uint32_t forks, random_source *random) {
    (void)random;
    grow_bush(tree, 1, forks);
}

void grow_deep(draft *tree, uint32_t forks, random_source *random) {
    grow_chain(tree, 1, forks, EITHER_SIDE, random);
}

void grow_left(draft *tree, uint32_t forks, random_source *random) {
    grow_chain(tree, 1, forks, 0, random);
}

void grow_right(draft *tree, uint32_t forks, random_source *random) {
    grow_chain(tree, 1, forks, 1, random);
}

void grow_vine(draft *tree, uint32_t forks, random_source *random) {
    enum { NEWEST_LEAVES = 6 }; /* so few that the side branches stay short */
    grow_leaves(tree, forks, NEWEST_LEAVES, random);
}

void grow_broom(draft *tree, uint32_t forks, random_source *random) {
    grow_bush(tree, grow_chain(tree, 1, forks / 2, EITHER_SIDE, random), forks - forks / 2);
}

/* The larger side is one level short of the thin one, which misleads greedy choices. */
void grow_decoy(draft *tree, uint32_t forks, random_source *random) {
    if (!forks) return;
    const uint32_t side = random_below(random, 2);
    const uint32_t first = draft_fork(tree, 1);
    /* The other side is a handle and a bush of 4 or more forks, which is 3 levels deep. */
    const uint32_t thin = (forks - 1) / 2 - (forks >= 11 && forks % 2);
    const uint32_t handle = thin > 4 ? thin - 4 : 0;
    grow_chain(tree, first + side, thin, EITHER_SIDE, random);
    grow_bush(tree, grow_chain(tree, first + !side, handle, EITHER_SIDE, random),
              forks - 1 - thin - handle);
}
