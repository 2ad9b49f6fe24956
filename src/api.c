/* The public functions, except those that advance and free a reader. */
#include <stdlib.h>

#include "problems/table.h"
#include "read/reader.h"

const char *fw_version(void) { return FW_VERSION; }

fw_status fw_reader_from_stream(fw_problem problem, FILE *stream, fw_reader **reader) {
    const fw_status status = fw_reader_from_memory(problem, NULL, 0, reader);
    if (status != FW_OK) return status;
    (*reader)->stream.file = stream;
    (*reader)->scanner.cursor.decoder.source = fw_stream_source(&(*reader)->stream);
    return FW_OK;
}

fw_status fw_reader_from_memory(fw_problem problem, const void *bytes, size_t size,
                                fw_reader **reader) {
    const fw_status status =
        fw_reader_open(fw_problem_def_of(problem), fw_memory_source(NULL), true, reader);
    if (status != FW_OK) return status;
    /* The source's state must last as long as the reader, so it lives in the reader. */
    (*reader)->memory = (fw_memory){bytes, size};
    (*reader)->scanner.cursor.decoder.source.context = &(*reader)->memory;
    return FW_OK;
}

/* A NULL column stands for the nodes' own numbers. */
static fw_status fill(fw_tree *tree, const uint32_t *const column[FW_FIELDS], fw_error *error) {
    if (!fw_tree_reserve(tree, tree->count, 0)) return fw_out_of_memory(error);
    const fw_ranges ranges = tree->problem->ranges(tree->size);
    for (uint32_t i = 0; i < tree->count; i++) {
        for (size_t field = 0; field < FW_FIELDS; field++) {
            const uint32_t value = column[field] ? column[field][i] : i + 1;
            if (value > ranges.most[field])
                return fw_reject(error, 0, 0, "%s of %s %u is %u, past the limit of %u",
                                 tree->problem->field[field],
                                 tree->problem->numbers_leaves ? tree->problem->unit : "node",
                                 i + 1, value, ranges.most[field]);
            tree->row[i][field] = value;
        }
    }
    fw_tree_fault fault;
    const fw_status status = fw_tree_check_and_build(tree, &fault);
    if (status == FW_ERROR_MEMORY) return fw_out_of_memory(error);
    return status == FW_OK ? FW_OK : fw_reject(error, 0, 0, "%s", fault.message);
}

static fw_status build(const fw_problem_def *problem, uint32_t size,
                       const uint32_t *const column[FW_FIELDS], fw_tree **tree, fw_error *error) {
    fw_error unwanted;
    if (!error) error = &unwanted;
    *tree = NULL;
    if (size < 1 || size > FW_MAX_SIZE)
        return fw_reject(error, 0, 0, "a tree has 1 to %u %ss, not %u", FW_MAX_SIZE, problem->unit,
                         size);
    fw_tree *const made = calloc(1, sizeof *made);
    if (!made) return fw_out_of_memory(error);
    fw_tree_start(made, problem, size);
    const fw_status status = fill(made, column, error);
    if (status == FW_OK) *tree = made;
    else fw_tree_free(made);
    return status;
}

fw_status fw_tree_from_rooms(uint32_t rooms, const uint32_t *parent, const uint32_t *is_free,
                             const uint32_t *traps, fw_tree **tree, fw_error *error) {
    const uint32_t *const column[] = {parent, is_free, traps};
    return build(&fw_revenge, rooms, column, tree, error);
}

fw_status fw_tree_from_choices(uint32_t pastures, const uint32_t *d1, const uint32_t *d2,
                               fw_tree **tree, fw_error *error) {
    const uint32_t *const column[] = {NULL, d1, d2};
    return build(&fw_stroll, pastures, column, tree, error);
}

void fw_tree_free(fw_tree *tree) {
    if (tree) fw_tree_release(tree);
    free(tree);
}

uint32_t fw_tree_size(const fw_tree *tree) { return tree->size; }

uint32_t fw_tree_root(const fw_tree *tree) { return tree->root; }

uint32_t fw_tree_child(const fw_tree *tree, uint32_t node, uint32_t side) {
    return node >= 1 && node <= tree->count && side < 2 ? tree->child[node][side] : 0;
}

uint32_t fw_tree_traps(const fw_tree *tree, uint32_t room) {
    const bool exists = tree->problem->has_traps && room >= 1 && room <= tree->count;
    return exists ? tree->row[room - 1][FW_TRAPS] : 0;
}

uint64_t fw_solve(const fw_tree *tree) { return tree->problem->solve(tree); }

fw_status fw_explain(const fw_tree *tree, uint64_t hunter, fw_explanation **explanation) {
    *explanation = NULL;
    if (!hunter && tree->problem->has_traps) return FW_ERROR_ARGUMENT;
    fw_explanation *const made = calloc(
        1, sizeof *made + (fw_forks_in(tree->problem, tree->size) + 1) * sizeof *made->route);
    if (!made) return FW_ERROR_MEMORY;
    made->nodes = tree->count;
    made->subtree_answer = calloc(tree->count + 1, sizeof *made->subtree_answer);
    if (!made->subtree_answer || !tree->problem->explain(tree, hunter, made)) {
        fw_explanation_free(made);
        return FW_ERROR_MEMORY;
    }
    *explanation = made;
    return FW_OK;
}

const uint32_t *fw_explanation_route(const fw_explanation *explanation, size_t *length) {
    *length = explanation->length;
    return explanation->route;
}

uint64_t fw_explanation_hunter(const fw_explanation *explanation) { return explanation->hunter; }

const fw_room *fw_explanation_room(const fw_explanation *explanation, uint32_t room) {
    const bool exists = explanation->room && room >= 1 && room <= explanation->nodes;
    return exists ? &explanation->room[room] : NULL;
}

uint64_t fw_explanation_subtree_answer(const fw_explanation *explanation, uint32_t node) {
    return node <= explanation->nodes ? explanation->subtree_answer[node] : 0;
}

uint32_t fw_explanation_farthest_pastures(const fw_explanation *explanation) {
    return explanation->farthest_pastures;
}

void fw_explanation_free(fw_explanation *explanation) {
    if (!explanation) return;
    free(explanation->subtree_answer);
    free(explanation->room);
    free(explanation);
}
