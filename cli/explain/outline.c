#include "explain/outline.h"

#include "term/memory.h"

typedef struct {
    const subject *subject;
    const totals *below; /* by node */
    outline made;
} outliner;

static totals *add_up(const subject *s) {
    totals *const below = xcalloc(s->nodes + 1, sizeof *below);
    below[0].size = !s->problem->numbers_leaves;
    for (uint32_t i = s->nodes; i-- > 0;) {
        const uint32_t v = s->order[i];
        const totals first = below[child_of(s, v, 0)];
        const totals second = below[child_of(s, v, 1)];
        const fw_room *const room = fw_explanation_room(s->explanation, v);
        below[v] =
            (totals){.size = first.size + second.size + s->problem->numbers_leaves,
                     .levels = 1 + (first.levels > second.levels ? first.levels : second.levels),
                     .deaths = first.deaths + second.deaths + (room ? room->deaths : 0)};
    }
    return below;
}

static uint32_t add_part(outliner *self, part added) {
    outline *const made = &self->made;
    added.total = self->below[added.node];
    if (is_leaf(self->subject, added.node)) added.kind = PART_LEAF;
    else if (made->is_folded && !added.on_route) added.kind = PART_FOLD;
    else if (added.on_route && added.depth >= made->gap_from && added.depth < made->gap_to)
        added.kind = PART_GAP;
    made->part[made->parts] = added;
    return made->parts++;
}

/* Whether the route goes on from its step `step` through that side. */
static bool route_takes(const subject *s, size_t step, uint32_t side) {
    return step + 1 < s->route_length &&
           side == (child_of(s, s->route[step], 0) != s->route[step + 1]);
}

static void resume_after_gap(outliner *self, part *gap) {
    const size_t from = self->made.gap_from;
    const size_t to = self->made.gap_to;
    const uint32_t resumes = self->subject->route[to];
    gap->total = (totals){.size = gap->total.size - self->below[resumes].size,
                          .levels = (uint32_t)(to - from),
                          .deaths = gap->total.deaths - self->below[resumes].deaths};
    gap->child[1] = add_part(self, (part){.node = resumes,
                                          .depth = (uint32_t)to,
                                          .side = route_takes(self->subject, to - 1, 1),
                                          .on_route = true});
}

static void add_children(outliner *self, part *parent) {
    const uint32_t child[] = {child_of(self->subject, parent->node, 0),
                              child_of(self->subject, parent->node, 1)};
    parent->larger_side = self->below[child[1]].size >= self->below[child[0]].size;
    for (uint32_t side = 0; side < 2; side++) {
        const bool on_route = parent->on_route && route_takes(self->subject, parent->depth, side);
        parent->child[side] = add_part(self, (part){.node = child[side],
                                                    .depth = parent->depth + 1,
                                                    .side = side,
                                                    .on_route = on_route});
    }
}

outline outline_of(const subject *s, fold_limits limits) {
    totals *const below = add_up(s);
    outliner self = {.subject = s, .below = below};
    outline *const made = &self.made;
    const uint32_t forks = fw_forks_in(s->problem, fw_tree_size(s->tree));
    made->is_folded = !s->options.is_full && forks > limits.whole_forks;
    if (made->is_folded && s->route_length > limits.route) {
        made->gap_from = limits.head;
        made->gap_to = s->route_length - limits.tail;
    }
    made->part = xcalloc(2 * (made->is_folded ? limits.route : forks) + 1, sizeof *made->part);
    add_part(&self, (part){.node = fw_tree_root(s->tree), .on_route = !s->options.is_question});
    for (uint32_t i = 0; i < made->parts; i++) {
        if (made->part[i].kind == PART_GAP) resume_after_gap(&self, &made->part[i]);
        if (made->part[i].kind == PART_FORK) add_children(&self, &made->part[i]);
    }
    free(below);
    return *made;
}
