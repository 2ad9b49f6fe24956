/* The words and numbers that explain ACM Revenge. */
#include <inttypes.h>

#include "explain/narrator.h"

enum { CORRIDOR, TRAPS, ARRIVALS, DEATHS, FREE_NOW, OWN_ANSWER };

static void headline(const subject *s, phrase line[2]) {
    const uint64_t hunter = fw_explanation_hunter(s->explanation);
    line[0] = phrase_of("Case %" PRIu64 ": %" PRIu64 " %s before one reaches treasure.", s->number,
                        s->answer, s->answer == 1 ? "hunter dies" : "hunters die");
    line[1] = phrase_of("Hunter %" PRIu64 " %s in room %" PRIu32 ".", hunter,
                        hunter > s->answer ? "finds it" : "dies", s->route[s->route_length - 1]);
}

static uint32_t winning_side(const subject *s, uint32_t room) {
    return own_answer(s, child_of(s, room, FW_FREE)) <= own_answer(s, child_of(s, room, FW_BLOCKED))
               ? FW_FREE
               : FW_BLOCKED;
}

static phrase working(const subject *s, uint32_t room, notation style) {
    phrase sides[2];
    for (uint32_t side = 0; side < 2; side++)
        sides[side] =
            side_of_sum(style, side == winning_side(s, room),
                        phrase_of("2%s%s%s", style.times,
                                  counted(own_answer(s, child_of(s, room, side)), NULL).text,
                                  side == FW_BLOCKED ? " + 1" : ""));
    return phrase_of("%s + min(%s, %s) = %s", counted(fw_tree_traps(s->tree, room), NULL).text,
                     sides[FW_FREE].text, sides[FW_BLOCKED].text,
                     counted(own_answer(s, room), NULL).text);
}

static void cells(const subject *s, const part *p, phrase cell[MOST_COLUMNS]) {
    const fw_room *const room = fw_explanation_room(s->explanation, p->node);
    cell[CORRIDOR] = phrase_of("%s", p->depth ? narrator_of(s)->side_name[p->side] : "entrance");
    cell[ARRIVALS] = counted(room->arrivals, NULL);
    cell[OWN_ANSWER] = counted(own_answer(s, p->node), NULL);
    if (p->kind == PART_LEAF) {
        cell[TRAPS] = phrase_of("treasure");
    } else if (p->kind == PART_FORK) {
        cell[TRAPS] = counted(fw_tree_traps(s->tree, p->node), NULL);
        cell[DEATHS] = counted(room->deaths, NULL);
        cell[FREE_NOW] = phrase_of("to %" PRIu32, room->free_room);
    } else {
        cell[DEATHS] = counted(p->total.deaths, NULL);
    }
}

static phrase caption(const subject *s, const part *p) {
    const fw_room *const room = fw_explanation_room(s->explanation, p->node);
    if (p->kind == PART_LEAF) return phrase_of("<b>%" PRIu32 "</b>", p->node);
    if (s->options.is_question)
        return phrase_of("<b>room %" PRIu32 "</b><br/>%s", p->node,
                         counted(fw_tree_traps(s->tree, p->node), "trap").text);
    if (p->kind != PART_FORK)
        return phrase_of("%s<br/>%s", counted(p->total.size, "room").text,
                         counted(p->total.deaths, "death").text);
    return phrase_of("<b>room %" PRIu32 "</b><br/>%s of %s left<br/>%s", p->node,
                     counted(room->traps_left, NULL).text,
                     counted(fw_tree_traps(s->tree, p->node), "trap").text,
                     counted(room->deaths, "death").text);
}

const narrator revenge_narrator = {
    .headline = headline,
    .route_name = "this hunter's route",
    .question = {"Hunters enter one by one.", "How many die before one reaches treasure?"},
    .column = {[CORRIDOR] = {.title = "corridor", .is_optional = true},
               [TRAPS] = {.title = "traps"},
               [ARRIVALS] = {.title = "arrivals", .tells_answer = true, .is_optional = true},
               [DEATHS] = {.title = "deaths", .tells_answer = true},
               [FREE_NOW] = {.title = "free now", .tells_answer = true},
               [OWN_ANSWER] = {.title = "d", .tells_answer = true}},
    .deaths_column = DEATHS,
    .text_legend = " Corridor and traps are as at the start.",
    .picture_legend = "&#8212;&#8212; free" SPACER "&#9679;- - - blocked by the stone",
    .cells = cells,
    .rule = "d is a room's own answer: the deaths if it were the entrance.",
    .side_name = {"free", "blocked"},
    .winning_side = winning_side,
    .working = working,
    .fork_name = "room",
    .leaf_name = "treasure room",
    .fork_style = "shape=box, style=\"rounded,filled\"",
    .leaf_style = "shape=diamond, fillcolor=\"#f6cf57\", width=0.65, height=0.65, margin=0.02",
    .fork_symbol = "&#9633;",
    .leaf_symbol = "<font color=\"#e0b020\">&#9670;</font>",
    .caption = caption,
};
