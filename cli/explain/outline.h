/* Chooses what a drawing shows: a small tree whole, a large one folded around its route. */
#pragma once

#include "explain/subject.h"

typedef struct {
    uint32_t whole_forks;     /* up to this many forks, nothing is folded */
    size_t route, head, tail; /* a longer route keeps only its head and tail */
} fold_limits;

typedef struct {
    uint32_t size; /* rooms or pastures */
    uint32_t levels;
    uint64_t deaths;
} totals;

/* One line or picture node: a node of the tree, a folded subtree, or a gap that stands for the
 * middle of the route and all that branches off it. */
typedef struct {
    enum { PART_FORK, PART_LEAF, PART_FOLD, PART_GAP } kind;
    uint32_t node, depth; /* of its top */
    uint32_t side;        /* of its parent that it hangs on */
    uint32_t child[2];    /* parts; 0 for none */
    uint32_t larger_side; /* the child with more below it */
    bool on_route;
    totals total; /* of all that it stands for, and of all below it unless it is a gap */
} part;

typedef struct {
    part *part; /* the root first, and parents before children; free it */
    uint32_t parts;
    size_t gap_from, gap_to; /* the steps of the route that are left out */
    bool is_folded;
} outline;

outline outline_of(const subject *s, fold_limits limits);
