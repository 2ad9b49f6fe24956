/* The words and numbers that explain ACM Revenge. */
#include <inttypes.h>

#include "problems/revenge.h"
#include "explain/story.h"

enum { CORRIDOR, TRAPS, ARRIVALS, DEATHS, FREE_NOW };

static void write_json(const story *s, FILE *out) {
    fprintf(out, "\"hunter\":%" PRIu64 ",", s->explanation->hunter);
    story_write_route(s, out);
    fputs(",\"rooms\":[", out);
    for (uint32_t v = 1; v <= s->tree->count; v++) {
        const fw_room *const room = fw_explanation_room(s->explanation, v);
        fprintf(out,
                "%s{\"room\":%" PRIu32 ",\"arrivals\":%" PRIu64 ",\"deaths\":%" PRIu32
                ",\"traps_left\":%" PRIu32 ",\"free\":",
                v > 1 ? "," : "", v, room->arrivals, room->deaths, room->traps_left);
        if (room->free_room) fprintf(out, "%" PRIu32 "}", room->free_room);
        else fputs("null}", out);
    }
    fputc(']', out);
}

static void headline(const story *s, cli_phrase line[2]) {
    const fw_explanation *const e = s->explanation;
    line[0] = cli_format("Case %" PRIu64 ": %" PRIu64 " %s before one reaches treasure.", s->number,
                         s->answer, s->answer == 1 ? "hunter dies" : "hunters die");
    line[1] = cli_format("Hunter %" PRIu64 " %s in room %" PRIu32 ".", e->hunter,
                         e->hunter > s->answer ? "finds it" : "dies", e->route[e->length - 1]);
}

static void cells(const story *s, const part *p, cli_phrase cell[STORY_COLUMNS]) {
    const fw_room *const room = fw_explanation_room(s->explanation, p->node);
    cell[CORRIDOR] = cli_format("%s", !p->depth ? "entrance" : p->side ? "blocked" : "free");
    cell[ARRIVALS] = cli_count(room->arrivals, NULL);
    if (p->kind == PART_LEAF) {
        cell[TRAPS] = cli_format("treasure");
    } else if (p->kind == PART_FORK) {
        cell[TRAPS] = cli_count(fw_traps(s->tree, p->node), NULL);
        cell[DEATHS] = cli_count(room->deaths, NULL);
        cell[FREE_NOW] = cli_format("to %" PRIu32, room->free_room);
    } else {
        cell[DEATHS] = cli_count(p->total.deaths, NULL);
    }
}

static cli_phrase caption(const story *s, const part *p) {
    const fw_room *const room = fw_explanation_room(s->explanation, p->node);
    if (p->kind == PART_LEAF) return cli_format("<b>%" PRIu32 "</b>", p->node);
    if (p->kind != PART_FORK)
        return cli_format("%s<br/>%s", cli_count(p->total.size, "room").text,
                          cli_count(p->total.deaths, "death").text);
    const cli_phrase stone = cli_format("<br/>free now: to %" PRIu32, room->free_room);
    return cli_format("<b>room %" PRIu32 "</b><br/>%s<br/>%s%s", p->node,
                      cli_count(fw_traps(s->tree, p->node), "trap").text,
                      cli_count(room->deaths, "death").text,
                      s->how->hunter == FW_WINNER ? "" : stone.text);
}

const narrator revenge_narrator = {
    .rules = &fw_revenge_rules,
    .write_json = write_json,
    .headline = headline,
    .route_name = "this hunter's route",
    .column = {[CORRIDOR] = {"corridor", false},
               [TRAPS] = {"traps", false},
               [ARRIVALS] = {"arrivals", true},
               [DEATHS] = {"deaths", false},
               [FREE_NOW] = {"free now", false}},
    .deaths_column = DEATHS,
    .text_legend = " Corridor and traps are as at the start.",
    .cells = cells,
    .fork_name = "room",
    .leaf_name = "treasure room",
    .fork_style = "shape=box, style=\"rounded,filled\"",
    .leaf_style = "shape=diamond, fillcolor=\"#f6cf57\", width=0.65, height=0.65, margin=0.02",
    .fork_symbol = "&#9633;",
    .leaf_symbol = "<font color=\"#e0b020\">&#9670;</font>",
    .side_legend = {"free at the start", "blocked at the start"},
    .caption = caption,
};
