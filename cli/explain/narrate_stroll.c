/* The words and numbers that explain The Leisurely Stroll. */
#include <inttypes.h>

#include "explain/narrator.h"

enum { VIA, PATHS, FARTHEST, OWN_ANSWER };

static void headline(const subject *s, phrase line[2]) {
    const uint32_t farthest = fw_explanation_farthest_pastures(s->explanation);
    line[0] = phrase_of("The longest stroll takes %" PRIu64 " path%s.", s->answer,
                        s->answer == 1 ? "" : "s");
    line[1] = phrase_of("%s %s that far from the barn.", counted(farthest, "pasture").text,
                        farthest == 1 ? "is" : "are");
}

static uint32_t winning_side(const subject *s, uint32_t node) {
    return own_answer(s, child_of(s, node, 1)) > own_answer(s, child_of(s, node, 0));
}

static phrase working(const subject *s, uint32_t node, notation style) {
    phrase sides[2];
    for (uint32_t side = 0; side < 2; side++)
        sides[side] = side_of_sum(style, side == winning_side(s, node),
                                  phrase_of("%" PRIu64, own_answer(s, child_of(s, node, side))));
    return phrase_of("1 + max(%s, %s) = %" PRIu64, sides[0].text, sides[1].text,
                     own_answer(s, node));
}

static void cells(const subject *s, const part *p, phrase cell[MOST_COLUMNS]) {
    cell[OWN_ANSWER] = counted(own_answer(s, p->node), NULL);
    cell[VIA] = phrase_of("%s", p->depth ? narrator_of(s)->side_name[p->side] : "barn");
    cell[PATHS] = counted(p->depth, NULL);
    if (p->kind != PART_GAP) cell[FARTHEST] = counted(p->depth + p->total.levels, NULL);
}

static phrase caption(const subject *s, const part *p) {

    if (p->kind == PART_FORK)
        return phrase_of("<b>node %" PRIu32 "%s</b>", p->node, p->depth ? "" : ", the barn");
    if (p->kind == PART_LEAF)
        return s->options.is_question ? phrase_of("pasture") : counted(p->depth, "path");
    const phrase pastures = counted(p->total.size, "pasture");
    if (p->kind == PART_GAP) return pastures;
    return phrase_of("%s<br/>up to %s", pastures.text,
                     counted(p->depth + p->total.levels, "path").text);
}

const narrator stroll_narrator = {
    .headline = headline,
    .route_name = "the longest route",
    .question = {"Bessie starts at the barn.",
                 "How many paths does her longest walk to a pasture take?"},
    .column = {[VIA] = {.title = "via"},
               [PATHS] = {.title = "paths here", .tells_answer = true},
               [FARTHEST] = {.title = "longest via here", .tells_answer = true},
               [OWN_ANSWER] = {.title = "d", .tells_answer = true}},
    .deaths_column = MOST_COLUMNS,
    .text_legend = "",

    .cells = cells,
    .rule = "d is a node's own answer: the longest walk if it were the barn.",
    .side_name = {"D1", "D2"},
    .winning_side = winning_side,
    .working = working,
    .fork_name = "node",
    .leaf_name = "pasture",
    .fork_style = "shape=box, style=\"rounded,filled\"",
    .leaf_style = "shape=box, fillcolor=\"#b5dfa0\", height=0.35",
    .fork_symbol = "&#9633;",
    .leaf_symbol = "<font color=\"#8cc870\">&#9632;</font>",
    .caption = caption,
};
