#include "cases/sketch.h"

#include <stdlib.h>
#include <string.h>

bool fw_sketch_open(fw_sketch *sketch, uint32_t forks) {
    const size_t slots = 2 * (size_t)forks + 2;
    *sketch = (fw_sketch){.node = calloc(slots, sizeof(fw_sketch_node) + 2 * sizeof(uint32_t))};
    if (!sketch->node) return false;
    sketch->scratch[0] = (uint32_t *)(sketch->node + slots);
    sketch->scratch[1] = sketch->scratch[0] + slots;
    fw_sketch_clear(sketch);
    return true;
}

void fw_sketch_release(fw_sketch *sketch) {
    free(sketch->node);
    *sketch = (fw_sketch){0};
}

static uint32_t add_leaf(fw_sketch *sketch) {
    const uint32_t added = ++sketch->count;
    sketch->node[added] = (fw_sketch_node){.label = added, .line = added};
    return added;
}

void fw_sketch_clear(fw_sketch *sketch) {
    sketch->count = 0;
    sketch->root = add_leaf(sketch);
}

uint32_t fw_sketch_fork(fw_sketch *sketch, uint32_t leaf) {
    for (size_t side = 0; side < 2; side++) sketch->node[leaf].child[side] = add_leaf(sketch);
    return sketch->count - 1;
}

/* Lists what the root reaches, level by level, and returns how many that is. */
static uint32_t list_levels(const fw_sketch *sketch, uint32_t *order) {
    uint32_t tail = 0;
    order[tail++] = sketch->root;
    for (uint32_t head = 0; head < tail; head++)
        for (size_t side = 0; side < 2 && sketch->node[order[head]].child[0]; side++)
            order[tail++] = sketch->node[order[head]].child[side];
    return tail;
}

static void shuffle(uint32_t *items, uint32_t count, fw_random *random) {
    for (; count > 1; count--) {
        const uint32_t other = fw_random_below(random, count), kept = items[other];
        items[other] = items[count - 1];
        items[count - 1] = kept;
    }
}

void fw_sketch_label(fw_sketch *sketch, fw_labels labels, fw_random *random) {
    uint32_t *const order = sketch->scratch[0];
    const uint32_t count = list_levels(sketch, order);
    if (labels == FW_SHUFFLED) shuffle(order, count, random);
    for (uint32_t i = 0; i < count; i++)
        sketch->node[order[i]].label = labels == FW_REVERSED ? count - i : i + 1;
    if (labels == FW_SHUFFLED) shuffle(order, count, random);
    for (uint32_t i = 0; i < count; i++)
        sketch->node[order[i]].line = labels == FW_REVERSED ? count - i : i + 1;
}

/* Maps labels (in ranks[0]) and lines (in ranks[1]), all at most `most`, to ranks from 1. Leaves
 * count only `with_leaves`; the label of node `skipped` does not count. */
static void rank(const fw_sketch *sketch, uint32_t *const ranks[2], uint32_t most, bool with_leaves,
                 uint32_t skipped) {
    for (size_t key = 0; key < 2; key++) memset(ranks[key], 0, (most + 1) * sizeof *ranks[key]);
    for (uint32_t v = 1; v <= sketch->count; v++) {
        if (!with_leaves && !sketch->node[v].child[0]) continue;
        ranks[0][sketch->node[v].label] = v != skipped;
        ranks[1][sketch->node[v].line] = 1;
    }
    for (size_t key = 0; key < 2; key++)
        for (uint32_t place = 1; place <= most; place++) ranks[key][place] += ranks[key][place - 1];
}

bool fw_sketch_tidy(const fw_sketch *sketch, fw_sketch *copy) {
    uint32_t *const list = sketch->scratch[0], *const height = sketch->scratch[1];
    const uint32_t count = list_levels(sketch, list);
    if (!fw_sketch_open(copy, count / 2)) return false;
    height[0] = 0;
    for (uint32_t i = count; i-- > 0;) {
        const uint32_t *const child = sketch->node[list[i]].child;
        height[list[i]] = 1 + height[child[height[child[1]] > height[child[0]]]];
    }
    /* A node's height is last needed before the node is copied, so its new index takes over. */
    uint32_t *const stack = list, *const index = height;
    copy->count = 0;
    for (uint32_t waiting = 1; waiting;) {
        const uint32_t v = stack[--waiting], *const child = sketch->node[v].child;
        copy->node[index[v] = ++copy->count] = sketch->node[v];
        if (!child[0]) continue;
        const bool taller = height[child[1]] > height[child[0]];
        stack[waiting++] = child[!taller];
        stack[waiting++] = child[taller];
    }
    for (uint32_t v = 1; v <= count; v++)
        for (size_t side = 0; side < 2; side++)
            copy->node[v].child[side] = index[copy->node[v].child[side]];
    rank(copy, sketch->scratch, sketch->count, true, 0);
    for (uint32_t v = 1; v <= count; v++) {
        copy->node[v].label = sketch->scratch[0][copy->node[v].label];
        copy->node[v].line = sketch->scratch[1][copy->node[v].line];
    }
    return true;
}

bool fw_sketch_from_tree(const fw_tree *tree, fw_sketch *sketch) {
    const fw_rules *const rules = tree->rules;
    if (!fw_sketch_open(sketch, fw_forks_in(rules, tree->size))) return false;
    if (!tree->root) return true;
    const size_t self = fw_field_of(rules, FW_ROLE_SELF), traps = fw_field_of(rules, FW_ROLE_TRAPS);
    sketch->count = tree->count;
    sketch->root = tree->root;
    for (uint32_t i = 0; i < tree->count; i++) {
        const uint32_t v = self < FW_FIELDS ? tree->row[i][self] : i + 1;
        fw_sketch_node *const node = &sketch->node[v];
        *node = (fw_sketch_node){{tree->child[v][0], tree->child[v][1]},
                                 traps < FW_FIELDS ? tree->row[i][traps] : 0,
                                 v,
                                 i + 1};
        for (size_t side = 0; side < 2 && !rules->numbers_leaves; side++)
            if (!node->child[side]) node->child[side] = add_leaf(sketch);
    }
    return true;
}

typedef struct {
    const fw_sketch *sketch;
    fw_tree *tree;
    bool rows_name_nodes;
} row_writer;

static uint32_t number_of(const row_writer *writer, uint32_t v) {
    const fw_sketch *const sketch = writer->sketch;
    if (!v || (!writer->tree->rules->numbers_leaves && !sketch->node[v].child[0])) return 0;
    if (!writer->rows_name_nodes) return sketch->node[v].label;
    return v == sketch->root ? 1 : 1 + sketch->scratch[0][sketch->node[v].label];
}

static void write_row(const row_writer *writer, uint32_t v, uint32_t parent, bool is_first) {
    const fw_sketch_node *const node = &writer->sketch->node[v];
    const uint32_t number = number_of(writer, v);
    if (!number) return;
    const uint32_t facts[FW_ROLES] = {
        [FW_ROLE_SELF] = number,
        [FW_ROLE_PARENT] = number_of(writer, parent),
        [FW_ROLE_IS_FIRST] = is_first,
        [FW_ROLE_FIRST_CHILD] = number_of(writer, node->child[0]),
        [FW_ROLE_SECOND_CHILD] = number_of(writer, node->child[1]),
        [FW_ROLE_TRAPS] = node->traps,
    };
    const uint32_t row = writer->rows_name_nodes ? writer->sketch->scratch[1][node->line] : number;
    for (size_t field = 0; field < FW_FIELDS; field++)
        writer->tree->row[row - 1][field] = facts[writer->tree->rules->role[field]];
}

bool fw_sketch_to_rows(const fw_sketch *sketch, const fw_rules *rules, fw_tree *tree) {
    fw_tree_start(tree, rules, fw_size_of(rules, sketch->count / 2));
    if (!fw_tree_reserve(tree, tree->count, 0)) return false;
    const row_writer writer = {sketch, tree, fw_field_of(rules, FW_ROLE_SELF) < FW_FIELDS};
    if (writer.rows_name_nodes)
        rank(sketch, sketch->scratch, sketch->count, rules->numbers_leaves, sketch->root);
    write_row(&writer, sketch->root, 0, true);
    for (uint32_t v = 1; v <= sketch->count; v++)
        for (size_t side = 0; side < 2 && sketch->node[v].child[0]; side++)
            write_row(&writer, sketch->node[v].child[side], v, side == 0);
    return true;
}

bool fw_sketch_to_tree(const fw_sketch *sketch, const fw_rules *rules, fw_tree *tree) {
    fw_error error;
    return fw_sketch_to_rows(sketch, rules, tree) && fw_tree_link(tree, &error) == FW_OK;
}

bool fw_cases_add(fw_cases *cases, fw_sketch *sketch) {
    if (cases->count == cases->capacity) {
        const size_t capacity = 2 * cases->capacity + 16;
        fw_sketch *const grown = calloc(capacity, sizeof *grown);
        if (!grown) {
            fw_sketch_release(sketch);
            return false;
        }
        if (cases->count) memcpy(grown, cases->item, cases->count * sizeof *grown);
        free(cases->item);
        cases->item = grown;
        cases->capacity = capacity;
    }
    cases->item[cases->count++] = *sketch;
    return true;
}

uint64_t fw_cases_nodes(const fw_cases *cases) {
    uint64_t nodes = 0;
    for (size_t i = 0; i < cases->count; i++) nodes += cases->item[i].count;
    return nodes;
}

fw_cases fw_cases_copy(const fw_cases *cases) {
    fw_cases copy = {0};
    for (size_t i = 0; i < cases->count; i++) {
        fw_sketch sketch;
        if (fw_sketch_tidy(&cases->item[i], &sketch) && fw_cases_add(&copy, &sketch)) continue;
        fw_cases_release(&copy);
        break;
    }
    return copy;
}

void fw_cases_release(fw_cases *cases) {
    for (size_t i = 0; i < cases->count; i++) fw_sketch_release(&cases->item[i]);
    free(cases->item);
    *cases = (fw_cases){0};
}
