/* The table of problems, and the public functions that go through it. */
#include <inttypes.h>
#include <stdlib.h>

#include "tree/tree.h"

const fw_rules *fw_rules_of(fw_problem problem) {
    static const fw_rules *const table[] = {
        [FW_REVENGE] = &fw_revenge_rules,
        [FW_STROLL] = &fw_stroll_rules,
    };
    return (size_t)problem < FW_COUNT(table) ? table[problem] : NULL;
}

size_t fw_field_of(const fw_rules *rules, fw_role role) {
    size_t field = 0;
    while (field < FW_FIELDS && rules->role[field] != role) field++;
    return field;
}

const char *fw_version(void) { return FW_VERSION; }

/* A NULL column stands for the nodes' own numbers. */
static fw_status fill(fw_tree *tree, const uint32_t *const column[FW_FIELDS], fw_error *error) {
    if (!fw_tree_reserve(tree, tree->count, 0)) return fw_out_of_memory(error);
    const fw_ranges ranges = tree->rules->ranges(tree->size, false);
    for (uint32_t i = 0; i < tree->count; i++) {
        for (size_t field = 0; field < FW_FIELDS; field++) {
            const uint32_t value = column[field] ? column[field][i] : i + 1;
            if (value > ranges.most[field])
                return fw_reject(error, 0, 0,
                                 "%s of %s %" PRIu32 " is %" PRIu32 ", past the limit of %" PRIu32,
                                 tree->rules->field[field],
                                 tree->rules->numbers_leaves ? tree->rules->unit : "node", i + 1,
                                 value, ranges.most[field]);
            tree->row[i][field] = value;
        }
    }
    const fw_status status = fw_tree_link(tree, error);
    if (status != FW_OK) error->line = 0;
    return status;
}

static fw_status build(const fw_rules *rules, uint32_t size,
                       const uint32_t *const column[FW_FIELDS], fw_tree **tree, fw_error *error) {
    fw_error unwanted;
    if (!error) error = &unwanted;
    *tree = NULL;
    if (size < 1 || size > FW_MAX_SIZE)
        return fw_reject(error, 0, 0, "a tree has 1 to %u %ss, not %" PRIu32, FW_MAX_SIZE,
                         rules->unit, size);
    fw_tree *const made = calloc(1, sizeof *made);
    if (!made) return fw_out_of_memory(error);
    fw_tree_start(made, rules, size);
    const fw_status status = fill(made, column, error);
    if (status == FW_OK) *tree = made;
    else fw_tree_free(made);
    return status;
}

fw_status fw_tree_from_rooms(uint32_t rooms, const uint32_t *parent, const uint32_t *is_free,
                             const uint32_t *traps, fw_tree **tree, fw_error *error) {
    const uint32_t *const column[] = {parent, is_free, traps};
    return build(&fw_revenge_rules, rooms, column, tree, error);
}

fw_status fw_tree_from_choices(uint32_t pastures, const uint32_t *d1, const uint32_t *d2,
                               fw_tree **tree, fw_error *error) {
    const uint32_t *const column[] = {NULL, d1, d2};
    return build(&fw_stroll_rules, pastures, column, tree, error);
}

void fw_tree_free(fw_tree *tree) {
    if (tree) fw_tree_release(tree);
    free(tree);
}

uint32_t fw_tree_size(const fw_tree *tree) { return tree->size; }

uint64_t fw_solve(const fw_tree *tree) { return tree->rules->solve(tree); }

fw_status fw_explain(const fw_tree *tree, uint64_t hunter, fw_explanation **explanation) {
    *explanation = NULL;
    if (!hunter && fw_has_traps(tree->rules)) return FW_ERROR_ARGUMENT;
    fw_explanation *const made =
        calloc(1, sizeof *made + (fw_forks_in(tree->rules, tree->size) + 1) * sizeof *made->route);
    if (!made || !tree->rules->explain(tree, hunter, made)) {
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
    return room >= 1 && room <= explanation->rooms ? &explanation->room[room] : NULL;
}

uint32_t fw_explanation_farthest_pastures(const fw_explanation *explanation) {
    return explanation->farthest_pastures;
}

void fw_explanation_free(fw_explanation *explanation) {
    if (explanation) free(explanation->room);
    free(explanation);
}
