/* One case, explained. story.c chooses what to show, draw_text.c and draw_dot.c lay it out, and
 * each problem's narrator supplies the words. */
#ifndef CLI_STORY_H
#define CLI_STORY_H

#include "term/cli.h"

typedef enum { STORY_TEXT, STORY_JSON, STORY_DOT } story_format;

typedef struct {
    story_format format;
    uint64_t hunter;
    bool is_full; /* fold nothing */
} telling;

cli_status story_tell(const fw_tree *tree, uint64_t number, const telling *how, FILE *out);

typedef struct {
    uint32_t size; /* rooms or pastures */
    uint32_t levels;
    uint64_t deaths;
} totals;

/* One line or picture node: a node of the tree, a folded subtree, or a gap that stands for the
 * middle of the route and all that branches off it. */
typedef struct {
    enum { PART_FORK, PART_LEAF, PART_FOLD, PART_GAP } kind;
    uint32_t node, depth; /* of its top */
    uint32_t side;        /* of its parent that it hangs on */
    uint32_t child[2];    /* parts; 0 for none */
    bool on_route;
    totals total; /* of all that it stands for, and of all below it unless it is a gap */
} part;

typedef struct narrator narrator;

typedef struct {
    const fw_tree *tree;
    const fw_explanation *explanation;
    const narrator *narrator;
    const telling *how;
    uint64_t number, answer;
    part *part; /* the root first, and parents before children */
    uint32_t parts;
    size_t gap_from, gap_to; /* the steps of the route that are left out */
    bool is_folded;
} story;

enum { STORY_COLUMNS = 5 };

typedef struct {
    const char *title; /* NULL after the last column */
    bool is_optional;  /* left out if the lines would be too long */
} column;

struct narrator {
    const fw_rules *rules;
    void (*write_json)(const story *s, FILE *out); /* the keys after "answer" */
    void (*headline)(const story *s, cli_phrase line[2]);
    const char *route_name;

    column column[STORY_COLUMNS];
    size_t deaths_column; /* STORY_COLUMNS if there is none */
    const char *text_legend;
    void (*cells)(const story *s, const part *p, cli_phrase cell[STORY_COLUMNS]);

    const char *fork_name, *leaf_name;
    const char *fork_style, *leaf_style;   /* Graphviz attributes */
    const char *fork_symbol, *leaf_symbol; /* for the legend */
    const char *side_legend[2];            /* NULL unless second children hang on dashed lines */
    cli_phrase (*caption)(const story *s, const part *p); /* in Graphviz's HTML */
};

extern const narrator revenge_narrator, stroll_narrator;

void story_write_route(const story *s, FILE *out); /* as a JSON key and array */

void draw_text(const story *s, FILE *out);
void draw_dot(const story *s, FILE *out);

#endif
