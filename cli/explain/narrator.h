/* The words and numbers that each problem puts into text and pictures. */
#pragma once

#include "explain/outline.h"
#include "term/phrase.h"

enum { MOST_COLUMNS = 6 };

#define SPACER "&#160;&#160;&#160;&#160;&#160;" /* between the items of a picture's legend */

typedef struct {
    const char *title; /* NULL after the last column */
    bool tells_answer; /* left out of a question */
    bool is_optional;  /* left out, from the right, while the lines would be too long */
} column;

/* How a format writes a sum: its sign for "times", and what it puts around the side that wins. */
typedef struct {
    const char *times, *before_winner, *after_winner;
} notation;

typedef struct {
    void (*headline)(const subject *s, phrase line[2]);
    const char *question[2]; /* in place of the headline */
    const char *route_name, *fork_name, *leaf_name;

    const char *rule; /* says what a node's own answer is */
    const char *side_name[2];
    uint32_t (*winning_side)(const subject *s, uint32_t fork);
    phrase (*working)(const subject *s, uint32_t fork, notation style); /* "1 + max(2, 0) = 3" */

    column column[MOST_COLUMNS];
    size_t deaths_column; /* MOST_COLUMNS if there is none */
    const char *text_legend;
    const char *picture_legend; /* of the corridors, in Graphviz's HTML; or NULL */
    void (*cells)(const subject *s, const part *p, phrase cell[MOST_COLUMNS]);

    const char *fork_style, *leaf_style;   /* Graphviz attributes */
    const char *fork_symbol, *leaf_symbol; /* for the legend */
    /* In Graphviz's HTML; the node's own answer is added below it. */
    phrase (*caption)(const subject *s, const part *p);
} narrator;

extern const narrator revenge_narrator, stroll_narrator;

static inline const narrator *narrator_of(const subject *s) {
    return s->problem == &fw_revenge ? &revenge_narrator : &stroll_narrator;
}

static inline void headline_of(const subject *s, phrase line[2]) {
    if (!s->options.is_question) narrator_of(s)->headline(s, line);
    for (size_t i = 0; i < 2 && s->options.is_question; i++)
        line[i] = phrase_of("%s", narrator_of(s)->question[i]);
    if (s->options.is_question && s->problem->has_cases)
        line[0] = phrase_of("Case %s: %s", counted(s->number, NULL).text, line[0].text);
}

static inline phrase side_of_sum(notation style, bool wins, phrase side) {
    return wins ? phrase_of("%s%s%s", style.before_winner, side.text, style.after_winner) : side;
}
