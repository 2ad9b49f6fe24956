/* Draws a case in Graphviz's language. Only our own words and numbers go into it. */
#include <inttypes.h>
#include <string.h>

#include "explain/format.h"
#include "explain/narrator.h"

#define ROUTE_COLOUR "#d1400f"
#define PLAIN_COLOUR "#6b7280"

static const fold_limits picture_limits = {.whole_forks = 31, .route = 10, .head = 5, .tail = 2};

/* Brackets, not bold: a viewer without Graphviz's font leaves gaps where the style changes. */
static const notation html_notation = {
    .times = " &#215; ", .before_winner = "[", .after_winner = "]"};

static void put_legend(const subject *s, const outline *shown, FILE *out) {
    const narrator *const words = narrator_of(s);
    const bool is_question = s->options.is_question;
    fprintf(out,
            "  label=<<table border=\"0\" cellpadding=\"2\"><tr><td>%s&#160;%s" SPACER "%s&#160;%s",
            words->fork_symbol, words->fork_name, words->leaf_symbol, words->leaf_name);
    if (!is_question)
        fprintf(out, SPACER "<font color=\"" ROUTE_COLOUR "\">&#9473;&#9473;</font>&#160;%s",
                words->route_name);
    fputs("</td></tr>", out);
    if (words->picture_legend)
        fprintf(out, "<tr><td>%s:" SPACER "%s</td></tr>",
                is_question ? "At the start" : "After this hunter", words->picture_legend);
    if (!is_question) fprintf(out, "<tr><td>%s</td></tr>", words->rule);
    if (shows_working(s)) fputs("<tr><td>The side that wins is in [brackets].</td></tr>", out);
    if (shown->is_folded)
        fprintf(out, "<tr><td>A grey folder stands for many %ss.</td></tr>", s->problem->unit);
    fputs("</table>>\n", out);
}

/* Inches for the longest line that any hunter could give the room, so that no hunter moves it. */
static double room_width(const subject *s, uint32_t room) {
    const size_t digits = strlen(counted(fw_tree_traps(s->tree, room), NULL).text);
    const double inches_per_character = 0.1;
    const double margins = 0.2;
    return (double)(2 * digits + strlen(" of  traps left")) * inches_per_character + margins;
}

static void put_node(const subject *s, const outline *shown, uint32_t index, FILE *out) {
    const narrator *const words = narrator_of(s);
    const part *const p = &shown->part[index];
    const char *style = "shape=folder, fillcolor=\"#eceef1\"";
    if (p->kind == PART_FORK) style = words->fork_style;
    if (p->kind == PART_LEAF) style = words->leaf_style;
    fprintf(out, "    n%" PRIu32 " [%s, label=<", index, style);
    if (p->kind == PART_GAP)
        fprintf(out, "<b>%s</b><br/>", counted(p->total.levels, "more level").text);
    fputs(words->caption(s, p).text, out);
    if (p->kind != PART_LEAF && !s->options.is_question)
        fprintf(out, "<br/>d = %s",
                shows_working(s) ? words->working(s, p->node, html_notation).text
                                 : counted(own_answer(s, p->node), NULL).text);
    fputc('>', out);
    if (p->kind == PART_FORK && s->problem->has_traps)
        fprintf(out, ", width=%.1f", room_width(s, p->node));
    if (p->on_route) fputs(", color=\"" ROUTE_COLOUR "\", penwidth=2.5", out);
    if (p->on_route && p->kind == PART_FORK) fputs(", fillcolor=\"#fff0e8\"", out);
    if (p->on_route && shown->is_folded) fputs(", group=route", out);
    fputs("]\n", out);
}

static bool is_blocked_now(const subject *s, const part *from, const part *to) {
    const uint32_t parent = from->kind == PART_GAP ? s->route[to->depth - 1] : from->node;
    const fw_room *const room = fw_explanation_room(s->explanation, parent);
    return room && (s->options.is_question ? to->side == FW_BLOCKED : room->free_room != to->node);
}

static void put_edges(const subject *s, const outline *shown, uint32_t index, FILE *out) {
    const part *const from = &shown->part[index];
    for (size_t side = 0; side < 2; side++) {
        if (!from->child[side]) continue;
        const part *const to = &shown->part[from->child[side]];
        fprintf(out, "    n%" PRIu32 " -> n%" PRIu32 " [%s%s]\n", index, from->child[side],
                is_blocked_now(s, from, to) ? "style=dashed, dir=both, arrowtail=dot"
                                            : "style=solid",
                to->on_route ? ", color=\"" ROUTE_COLOUR "\", penwidth=3" : "");
    }
}

exit_status write_dot(explain_job *job, const subject *s) {
    enum { TALL = 6 }; /* levels; a slide is wide, so a taller drawing lies on its side */
    FILE *const out = job->out;
    const outline shown = outline_of(s, picture_limits);
    phrase headline[2];
    headline_of(s, headline);
    fprintf(out, "digraph %s_%" PRIu64 " {\n", s->problem->name, s->number);
    fputs("  graph [fontname=Helvetica, fontsize=12, pad=0.2, nodesep=0.22, ranksep=0.55]\n"
          "  node [fontname=Helvetica, fontsize=13, style=filled, fillcolor=white, "
          "color=\"" PLAIN_COLOUR "\"]\n"
          "  edge [color=\"" PLAIN_COLOUR "\", arrowsize=0.9]\n",
          out);
    fputs(shown.part[shown.parts - 1].depth >= TALL ? "  rankdir=LR\n" : "  ordering=out\n", out);
    if (!s->options.is_full) fputs("  size=\"68,68\"\n", out); /* inches: under 5,000 pt */
    put_legend(s, &shown, out);
    fprintf(out,
            "  subgraph cluster_tree {\n    peripheries=0; labelloc=t; fontsize=16\n"
            "    label=<<b>%s</b><br/>%s<br/>&#160;>\n",
            headline[0].text, headline[1].text);
    for (uint32_t i = 0; i < shown.parts; i++) {
        put_node(s, &shown, i, out);
        put_edges(s, &shown, i, out);
    }
    fputs("  }\n}\n", out);
    free(shown.part);
    return STATUS_DONE;
}

const explain_format dot_format = {.name = "dot", .write_case = write_dot};
