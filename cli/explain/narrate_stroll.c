/* The words and numbers that explain The Leisurely Stroll. */
#include <inttypes.h>

#include "explain/story.h"

enum { VIA, PATHS, FARTHEST };

static void write_json(const story *s, FILE *out) {
    story_write_route(s, out);
    fprintf(out, ",\"farthest_pastures\":%" PRIu32, s->explanation->farthest_pastures);
}

static void headline(const story *s, cli_phrase line[2]) {
    const uint32_t farthest = s->explanation->farthest_pastures;
    line[0] = cli_format("The longest stroll takes %" PRIu64 " path%s.", s->answer,
                         s->answer == 1 ? "" : "s");
    line[1] = cli_format("%s %s that far from the barn.", cli_count(farthest, "pasture").text,
                         farthest == 1 ? "is" : "are");
}

static void cells(const story *s, const part *p, cli_phrase cell[STORY_COLUMNS]) {
    (void)s;
    cell[VIA] = cli_format("%s", !p->depth ? "barn" : p->side ? "D2" : "D1");
    cell[PATHS] = cli_count(p->depth, NULL);
    if (p->kind != PART_GAP) cell[FARTHEST] = cli_count(p->depth + p->total.levels, NULL);
}

static cli_phrase caption(const story *s, const part *p) {
    (void)s;
    if (p->kind == PART_FORK)
        return cli_format("<b>%" PRIu32 "</b>%s", p->node, p->depth ? "" : "<br/>barn");
    if (p->kind == PART_LEAF) return cli_count(p->depth, "path");
    const cli_phrase pastures = cli_count(p->total.size, "pasture");
    if (p->kind == PART_GAP) return pastures;
    return cli_format("%s<br/>up to %s", pastures.text,
                      cli_count(p->depth + p->total.levels, "path").text);
}

const narrator stroll_narrator = {
    .rules = &fw_stroll_rules,
    .write_json = write_json,
    .headline = headline,
    .route_name = "the longest route",
    .column = {[VIA] = {"via", false},
               [PATHS] = {"paths here", false},
               [FARTHEST] = {"longest via here", false}},
    .deaths_column = STORY_COLUMNS,
    .text_legend = "",
    .cells = cells,
    .fork_name = "node",
    .leaf_name = "pasture",
    .fork_style = "shape=circle, width=0.45, margin=0.02",
    .leaf_style = "shape=box, fillcolor=\"#b5dfa0\", height=0.35",
    .fork_symbol = "&#9675;",
    .leaf_symbol = "<font color=\"#8cc870\">&#9632;</font>",
    .caption = caption,
};
