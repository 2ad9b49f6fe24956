#include "cases/convert.h"

#include <string.h>

#include "problems/table.h"
#include "term/memory.h"

static void copy_rooms(const fw_tree *tree, draft *made) {
    for (uint32_t v = 1; v <= tree->count; v++)
        made->node[v] = (draft_node){.child = {tree->child[v][0], tree->child[v][1]},
                                     .traps = fw_tree_traps(tree, v),
                                     .label = v,
                                     .line = v};
    made->count = tree->count;
}

static void copy_choices(const fw_tree *tree, draft *made) {
    made->count = tree->count;
    for (uint32_t i = 0; i < tree->count; i++) {
        const uint32_t v = tree->row[i][FW_NODE];
        made->node[v] = (draft_node){
            .child = {tree->child[v][0], tree->child[v][1]}, .traps = 0, .label = v, .line = i + 1};
        for (size_t side = 0; side < 2; side++) {
            if (tree->child[v][side] != FW_PASTURE) continue;
            const uint32_t leaf = made->node[v].child[side] = ++made->count;
            made->node[leaf] = (draft_node){.label = leaf, .line = leaf};
        }
    }
}

draft draft_from_tree(const fw_tree *tree) {
    draft made = draft_open(fw_forks_in(tree->problem, tree->size));
    if (!tree->root) return made;
    made.root = tree->root;
    if (tree->problem == &fw_revenge) copy_rooms(tree, &made);
    else copy_choices(tree, &made);
    return made;
}

static void write_room(fw_row *rows, const draft_node *room, uint32_t parent, bool is_free) {
    const fw_row row = {[FW_PARENT] = parent, [FW_IS_FREE] = is_free, [FW_TRAPS] = room->traps};
    memcpy(rows[room->label - 1], row, sizeof row);
}

static void write_rooms(const draft *from, fw_row *rows) {
    write_room(rows, &from->node[from->root], 0, true);
    for (uint32_t v = 1; v <= from->count; v++) {
        const draft_node *const room = &from->node[v];
        for (size_t side = 0; side < 2 && room->child[0]; side++)
            write_room(rows, &from->node[room->child[side]], room->label, side == FW_FREE);
    }
}

static uint32_t choice_number(const draft *from, const draft_ranks *rank, uint32_t v) {
    if (!from->node[v].child[0]) return FW_PASTURE;
    return v == from->root ? FW_BARN : FW_BARN + rank[from->node[v].label].label;
}

/* Pastures have no numbers or lines, and the barn is node 1 whatever its label. */
static void write_choices(const draft *from, fw_row *rows) {
    draft_ranks *const rank = xcalloc(from->count + 1, sizeof *rank);
    for (uint32_t v = 1; v <= from->count; v++) {
        if (!from->node[v].child[0]) continue;
        rank[from->node[v].label].label = v != from->root;
        rank[from->node[v].line].line = 1;
    }
    add_up_ranks(rank, from->count);
    for (uint32_t v = 1; v <= from->count; v++) {
        const draft_node *const node = &from->node[v];
        if (!node->child[0]) continue;
        uint32_t *const row = rows[rank[node->line].line - 1];
        row[FW_NODE] = choice_number(from, rank, v);
        row[FW_D1] = choice_number(from, rank, node->child[0]);
        row[FW_D2] = choice_number(from, rank, node->child[1]);
    }
    free(rank);
}

void draft_to_rows(const draft *from, const fw_problem_def *problem, fw_tree *tree) {
    fw_tree_start(tree, problem, size_with(problem, draft_forks(from)));
    if (!fw_tree_reserve(tree, tree->count, 0)) out_of_memory();
    if (problem == &fw_revenge) write_rooms(from, tree->row);
    else write_choices(from, tree->row);
}

void draft_to_tree(const draft *from, const fw_problem_def *problem, fw_tree *tree) {
    fw_tree_fault fault;
    draft_to_rows(from, problem, tree);
    if (fw_tree_check_and_build(tree, &fault) != FW_OK) abort(); /* every draft is legal */
}

uint64_t draft_answer(const draft *from, const fw_problem_def *problem) {
    fw_tree tree = {0};
    draft_to_tree(from, problem, &tree);
    const uint64_t answer = fw_solve(&tree);
    fw_tree_release(&tree);
    return answer;
}
