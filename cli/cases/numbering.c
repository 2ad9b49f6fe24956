#include "cases/numbering.h"

#include "term/memory.h"

static void swap(uint32_t *one, uint32_t *other) {
    const uint32_t kept = *one;
    *one = *other;
    *other = kept;
}

static void shuffle(uint32_t *items, uint32_t count, random_source *random) {
    for (; count > 1; count--) swap(&items[random_below(random, count)], &items[count - 1]);
}

void number_nodes(draft *tree, label_order order, random_source *random) {
    uint32_t count;
    uint32_t *const nodes = draft_level_order(tree, &count);
    if (order == LABELS_SHUFFLED) shuffle(nodes, count, random);
    for (uint32_t i = 0; i < count; i++)
        tree->node[nodes[i]].label = order == LABELS_REVERSED ? count - i : i + 1;
    if (order == LABELS_SHUFFLED) shuffle(nodes, count, random);
    for (uint32_t i = 0; i < count; i++)
        tree->node[nodes[i]].line = order == LABELS_REVERSED ? count - i : i + 1;
    free(nodes);
}

void number_plainly(draft *tree) { number_nodes(tree, LABELS_ORDERED, NULL); }

void number_backwards(draft *tree) { number_nodes(tree, LABELS_REVERSED, NULL); }

void number_depth_first(draft *tree) {
    uint32_t *const stack = xcalloc(tree->count, sizeof *stack);
    stack[0] = tree->root;
    for (uint32_t waiting = 1, number = 1; waiting; number++) {
        draft_node *const node = &tree->node[stack[--waiting]];
        node->label = node->line = number;
        for (size_t side = 2; side-- > 0 && node->child[0];) stack[waiting++] = node->child[side];
    }
    free(stack);
}

void put_root_first(draft *tree) {
    const uint32_t root_label = tree->node[tree->root].label;
    for (uint32_t v = 1; v <= tree->count; v++)
        if (tree->node[v].label < root_label) tree->node[v].label++;
    tree->node[tree->root].label = 1;
}

void put_parents_first(draft *tree) {
    uint32_t *const queue = xcalloc(tree->count, sizeof *queue);
    uint32_t tail = 1;
    queue[0] = tree->root;
    for (uint32_t head = 0; head < tail; head++) {
        draft_node *const node = &tree->node[queue[head]];
        node->label = head + 1;
        if (!node->child[0]) continue;
        const bool earlier = tree->node[node->child[1]].label < tree->node[node->child[0]].label;
        queue[tail++] = node->child[earlier];
        queue[tail++] = node->child[!earlier];
    }
    free(queue);
}

void put_first_children_first(draft *tree) {
    for (uint32_t v = 1; v <= tree->count; v++) {
        draft_node *const first = &tree->node[tree->node[v].child[0]];
        draft_node *const second = &tree->node[tree->node[v].child[1]];
        if (first->label > second->label) swap(&first->label, &second->label);
    }
}

void put_lines_in_order(draft *tree) {
    put_root_first(tree); /* the barn is written as node 1, so its line must come first */
    for (uint32_t v = 1; v <= tree->count; v++) tree->node[v].line = tree->node[v].label;
}
