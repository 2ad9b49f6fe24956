/* The one tree that both problems use, and the row of rules that each problem adds to it. */
#ifndef FW_TREE_H
#define FW_TREE_H

#include "base/error.h"

/* A case is its size and then rows of three numbers. */
enum { FW_FIELDS = 3 };
typedef uint32_t fw_row[FW_FIELDS];

typedef struct {
    fw_row least, most;
} fw_ranges;

/* What a number in a row says about the row's node. */
typedef enum {
    FW_ROLE_SELF, /* its number: rows then come in any order, and the root is node 1 */
    FW_ROLE_PARENT,
    FW_ROLE_IS_FIRST,
    FW_ROLE_FIRST_CHILD,
    FW_ROLE_SECOND_CHILD,
    FW_ROLE_TRAPS,
    FW_ROLES
} fw_role;

typedef struct {
    const char *name;             /* as typed on the command line */
    const char *size_name;        /* "N" */
    const char *unit;             /* what the size counts: "room" */
    const char *row_name;         /* what a row is called before its number: "room" */
    const char *field[FW_FIELDS]; /* the statement's names for a row's numbers */
    fw_role role[FW_FIELDS];
    uint32_t least_agreed_size; /* below it, solutions disagree about the answer */
    uint32_t statement_size;    /* the largest size that the statement allows */
    bool has_cases;             /* cases follow each other until a 0 */
    bool numbers_leaves;        /* leaves are nodes with rows; otherwise a leaf is a child 0 */
    fw_ranges (*ranges)(uint32_t size, bool as_statement);
    /* Fills in the rest of a tree from rows that are within range. On a fault, error->line is the
     * number of the row to blame, from 1, or 0 for the whole case. */
    fw_status (*link)(fw_tree *tree, fw_error *error);
    uint64_t (*solve)(const fw_tree *tree);
    /* Fills an explanation that is empty, with room for any route. False if memory runs out. */
    bool (*explain)(const fw_tree *tree, uint64_t hunter, fw_explanation *explanation);
} fw_rules;

extern const fw_rules fw_revenge_rules, fw_stroll_rules;

/* NULL past the last problem. */
const fw_rules *fw_rules_of(fw_problem problem);

/* Where a row holds `role`, or FW_FIELDS if it doesn't. */
size_t fw_field_of(const fw_rules *rules, fw_role role);

static inline bool fw_has_traps(const fw_rules *rules) {
    return fw_field_of(rules, FW_ROLE_TRAPS) < FW_FIELDS;
}

/* A fork is a node with children. An even number of rooms rounds down. */
static inline uint32_t fw_forks_in(const fw_rules *rules, uint32_t size) {
    return rules->numbers_leaves ? (size - 1) / 2 : size - 1;
}

static inline uint32_t fw_size_of(const fw_rules *rules, uint32_t forks) {
    return rules->numbers_leaves ? 2 * forks + 1 : forks + 1;
}

struct fw_tree {
    const fw_rules *rules;
    uint32_t size;        /* N or P */
    uint32_t count;       /* rows, and so numbered nodes */
    uint32_t root;        /* 0 if there is no numbered node */
    uint32_t levels;      /* of choice-nodes; Revenge does not count them */
    uint32_t capacity;    /* rows that fit in the allocation */
    fw_row *row;          /* from 0, in the input's order; owns the allocation */
    uint32_t (*child)[2]; /* by node, from 1: {free, blocked} or {D1, D2}; 0 for none */
    uint32_t *order;      /* the nodes level by level, so parents come first */
};

struct fw_explanation {
    uint64_t hunter;
    uint32_t farthest_pastures, rooms;
    fw_room *room; /* from 1; NULL in a problem without rooms */
    size_t length;
    uint32_t route[];
};

/* Begins a case, keeping the memory of the one before. A new tree is all zeros. */
static inline void fw_tree_start(fw_tree *tree, const fw_rules *rules, uint32_t size) {
    tree->rules = rules;
    tree->size = size;
    tree->count = rules->numbers_leaves ? size : size - 1;
}

/* Makes room for `rows` rows, keeping the first `kept`. False if memory runs out. */
bool fw_tree_reserve(fw_tree *tree, uint32_t rows, uint32_t kept);

/* Checks the structure once all rows are in. Faults are reported as by rules->link. */
fw_status fw_tree_link(fw_tree *tree, fw_error *error);

void fw_tree_release(fw_tree *tree);

/* Walks take nodes in batches, with all of a batch's loads before its first store. Where the queue
 * is written depends on what was loaded, so taking turns would wait out each cache miss. */
enum { FW_BATCH = 8, FW_PREFETCH_DISTANCE = 32, FW_WALK_OVERRUN = 2 * FW_BATCH };
#define FW_UNROLLED _Pragma("GCC unroll 8")

/* Starts fetching the children of the nodes that a later batch will take from `nodes`, where they
 * are `stride` words apart and `left` remain. Small trees stay in the caches anyway. Forced inline,
 * or gcc drops the call as having no effect. */
__attribute__((always_inline)) static inline void
fw_prefetch(const fw_tree *tree, const uint32_t *nodes, size_t stride, size_t left) {
    if (tree->count < 1 << 16 || left < FW_PREFETCH_DISTANCE + FW_BATCH) return;
    FW_UNROLLED for (size_t i = 0; i < FW_BATCH; i++)
        __builtin_prefetch(tree->child[nodes[(FW_PREFETCH_DISTANCE + i) * stride]]);
}

/* After a walk that fell short though every node but the root has a parent: the smallest node of
 * one cycle. Spoils the tree. */
uint32_t fw_tree_find_cycle(fw_tree *tree, uint32_t reached);

#endif
