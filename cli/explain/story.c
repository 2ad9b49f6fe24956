/* Chooses what a drawing shows: a small tree whole, a large one folded around its route. */
#include "explain/story.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    uint32_t whole_forks;     /* up to this many forks, nothing is folded */
    size_t route, head, tail; /* a longer route keeps only its head and tail */
} room_to_draw;

static const room_to_draw allowances[] = {
    [STORY_TEXT] = {63, 64, 32, 8},
    [STORY_DOT] = {31, 10, 5, 2},
};

static totals *add_up(const story *s) {
    const fw_tree *const tree = s->tree;
    totals *const below = calloc(tree->count + 1, sizeof *below);
    if (!below) return NULL;
    below[0].size = !tree->rules->numbers_leaves;
    for (uint32_t i = tree->count; i-- > 0;) {
        const uint32_t v = tree->order[i];
        const totals first = below[tree->child[v][0]], second = below[tree->child[v][1]];
        const fw_room *const room = fw_explanation_room(s->explanation, v);
        below[v] = (totals){first.size + second.size + tree->rules->numbers_leaves,
                            1 + (first.levels > second.levels ? first.levels : second.levels),
                            first.deaths + second.deaths + (room ? room->deaths : 0)};
    }
    return below;
}

static uint32_t add_part(story *s, const totals *below, part made) {
    const bool is_leaf =
        !made.node || (s->tree->rules->numbers_leaves && !s->tree->child[made.node][0]);
    made.total = below[made.node];
    if (is_leaf) made.kind = PART_LEAF;
    else if (s->is_folded && !made.on_route) made.kind = PART_FOLD;
    else if (made.on_route && made.depth >= s->gap_from && made.depth < s->gap_to)
        made.kind = PART_GAP;
    s->part[s->parts] = made;
    return s->parts++;
}

/* Which child of the route's step `step` the route goes on to; 2 if it ends there. */
static uint32_t route_side(const story *s, size_t step) {
    const fw_explanation *const e = s->explanation;
    return step + 1 == e->length ? 2 : s->tree->child[e->route[step]][0] != e->route[step + 1];
}

static void add_children(story *s, const totals *below, part *parent) {
    if (parent->kind == PART_GAP) {
        const uint32_t resumes = s->explanation->route[s->gap_to];
        parent->total =
            (totals){parent->total.size - below[resumes].size, (uint32_t)(s->gap_to - s->gap_from),
                     parent->total.deaths - below[resumes].deaths};
        parent->child[1] = add_part(s, below,
                                    (part){.node = resumes,
                                           .depth = (uint32_t)s->gap_to,
                                           .side = route_side(s, s->gap_to - 1),
                                           .on_route = true});
    }
    for (uint32_t side = 0; side < 2 && parent->kind == PART_FORK; side++)
        parent->child[side] =
            add_part(s, below,
                     (part){.node = s->tree->child[parent->node][side],
                            .depth = parent->depth + 1,
                            .side = side,
                            .on_route = parent->on_route && route_side(s, parent->depth) == side});
}

static bool choose_parts(story *s) {
    const room_to_draw *const room = &allowances[s->how->format];
    const uint32_t forks = fw_forks_in(s->tree->rules, s->tree->size);
    s->is_folded = !s->how->is_full && forks > room->whole_forks;
    if (s->is_folded && s->explanation->length > room->route) {
        s->gap_from = room->head;
        s->gap_to = s->explanation->length - room->tail;
    }
    totals *const below = add_up(s);
    s->part = calloc(2 * (s->is_folded ? room->route : forks) + 1, sizeof *s->part);
    const bool has_memory = below && s->part;
    if (has_memory) add_part(s, below, (part){.node = s->tree->root, .on_route = true});
    for (uint32_t i = 0; has_memory && i < s->parts; i++) add_children(s, below, &s->part[i]);
    free(below);
    return has_memory;
}

void story_write_route(const story *s, FILE *out) {
    fputs("\"route\":[", out);
    for (size_t i = 0; i < s->explanation->length; i++)
        fprintf(out, "%s%" PRIu32, i ? "," : "", s->explanation->route[i]);
    fputc(']', out);
}

static void write_json(const story *s, FILE *out) {
    fprintf(out, "{\"problem\":\"%s\",\"case\":%" PRIu64 ",\"answer\":%" PRIu64 ",",
            s->tree->rules->name, s->number, s->answer);
    s->narrator->write_json(s, out);
    fputs("}\n", out);
}

cli_status story_tell(const fw_tree *tree, uint64_t number, const telling *how, FILE *out) {
    static const narrator *const narrators[] = {&revenge_narrator, &stroll_narrator};
    fw_explanation *explanation;
    if (fw_explain(tree, how->hunter, &explanation) != FW_OK) return cli_fail("out of memory");
    story s = {tree, explanation, narrators[0], how, number, .answer = fw_solve(tree)};
    for (size_t i = 0; i < FW_COUNT(narrators); i++)
        if (narrators[i]->rules == tree->rules) s.narrator = narrators[i];
    cli_status status = CLI_DONE;
    if (how->format == STORY_JSON) write_json(&s, out);
    else if (!choose_parts(&s)) status = cli_fail("out of memory");
    else if (how->format == STORY_TEXT) draw_text(&s, out);
    else draw_dot(&s, out);
    free(s.part);
    fw_explanation_free(explanation);
    return status;
}
