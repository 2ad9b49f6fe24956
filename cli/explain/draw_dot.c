/* Draws a story in Graphviz's language. Only our own words and numbers go into it. */
#include <inttypes.h>

#include "explain/story.h"

#define ROUTE_COLOUR "#d1400f"
#define PLAIN_COLOUR "#6b7280"
#define SPACER "&#160;&#160;&#160;&#160;&#160;"

static void put_legend(const story *s, FILE *out) {
    const narrator *const words = s->narrator;
    fprintf(out,
            "  label=<<table border=\"0\" cellpadding=\"2\"><tr><td>%s&#160;%s" SPACER
            "%s&#160;%s" SPACER "<font color=\"" ROUTE_COLOUR
            "\">&#9473;&#9473;</font>&#160;%s</td></tr>",
            words->fork_symbol, words->fork_name, words->leaf_symbol, words->leaf_name,
            words->route_name);
    if (words->side_legend[0])
        fprintf(out, "<tr><td>&#8212;&#8212; %s" SPACER "- - - %s</td></tr>", words->side_legend[0],
                words->side_legend[1]);
    if (s->is_folded)
        fprintf(out, "<tr><td>A grey folder stands for many %ss.</td></tr>", s->tree->rules->unit);
    fputs("</table>>\n", out);
}

static void put_part(const story *s, uint32_t index, FILE *out) {
    const part *const p = &s->part[index];
    const char *style = "shape=folder, fillcolor=\"#eceef1\"";
    if (p->kind == PART_FORK) style = s->narrator->fork_style;
    if (p->kind == PART_LEAF) style = s->narrator->leaf_style;
    fprintf(out, "    n%" PRIu32 " [%s, label=<", index, style);
    if (p->kind == PART_GAP)
        fprintf(out, "<b>%s</b><br/>", cli_count(p->total.levels, "more level").text);
    fprintf(out, "%s>", s->narrator->caption(s, p).text);
    if (p->on_route) fputs(", color=\"" ROUTE_COLOUR "\", penwidth=2.5", out);
    if (p->on_route && p->kind == PART_FORK) fputs(", fillcolor=\"#fff0e8\"", out);
    if (p->on_route && s->is_folded) fputs(", group=route", out);
    fputs("]\n", out);
    for (size_t side = 0; side < 2; side++) {
        if (!p->child[side]) continue;
        const part *const child = &s->part[p->child[side]];
        fprintf(out, "    n%" PRIu32 " -> n%" PRIu32 " [style=%s%s]\n", index, p->child[side],
                child->side && s->narrator->side_legend[1] ? "dashed" : "solid",
                child->on_route ? ", color=\"" ROUTE_COLOUR "\", penwidth=3" : "");
    }
}

void draw_dot(const story *s, FILE *out) {
    enum { TALL = 6 };
    cli_phrase headline[2];
    s->narrator->headline(s, headline);
    fprintf(out, "digraph %s_%" PRIu64 " {\n", s->tree->rules->name, s->number);
    fputs("  graph [fontname=Helvetica, fontsize=12, pad=0.2, nodesep=0.22, ranksep=0.55]\n"
          "  node [fontname=Helvetica, fontsize=13, style=filled, fillcolor=white, "
          "color=\"" PLAIN_COLOUR "\"]\n"
          "  edge [color=\"" PLAIN_COLOUR "\", arrowsize=0.7]\n",
          out);
    /* A slide is wide, so a tall drawing lies on its side.
     */
    if (s->part[s->parts - 1].depth >= TALL) fputs("  rankdir=LR\n", out);
    else fputs("  ordering=out\n", out);
    if (!s->how->is_full) fputs("  size=\"68,68\"\n", out); /* inches: under 5,000 pt */
    put_legend(s, out);
    fprintf(out,
            "  subgraph cluster_tree {\n    peripheries=0; labelloc=t; fontsize=16\n"
            "    label=<<b>%s</b><br/>%s<br/>&#160;>\n",
            headline[0].text, headline[1].text);
    for (uint32_t i = 0; i < s->parts; i++) put_part(s, i, out);
    fputs("  }\n}\n", out);
}
