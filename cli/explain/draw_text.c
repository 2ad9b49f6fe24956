/* Draws a story as a table whose first column is the tree. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "explain/story.h"

enum { PAGE_WIDTH = 100, INDENT = 2, DEEPEST = PAGE_WIDTH / INDENT };

/* Each pair is {off the route, on it}. */
typedef struct {
    const char *bullet[2], *rail[2], *tee[2], *corner[2], *gap, *rule;
} pen;

static const pen box_pen = {{"○", "●"}, {"│ ", "┃ "}, {"├─", "┠─"}, {"└─", "┗━"}, "┇", "─"};
static const pen ascii_pen = {{"o", "*"}, {"| ", "# "}, {"|-", "#-"}, {"`-", "#="}, ":", "-"};

/* By name, because a UTF-8 terminal often reaches a machine that lacks the locale's files. */
static const pen *choose_pen(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < FW_COUNT(variables); i++) {
        const char *const name = getenv(variables[i]);
        if (!name || !*name) continue;
        const bool is_utf8 = strstr(name, "UTF-8") || strstr(name, "utf8") ||
                             strstr(name, "utf-8") || strstr(name, "UTF8");
        return is_utf8 ? &box_pen : &ascii_pen;
    }
    return &ascii_pen;
}

typedef struct {
    const story *story;
    const pen *pen;
    FILE *out; /* NULL while measuring */
    bool colour;
    /* Too deep to indent: the route, or else the larger child, goes straight down instead. Then
     * the indent grows only where the size at least halves, or on leaving the route. */
    bool is_flat;
    int tree_width, width[STORY_COLUMNS];
    const char *rail[DEEPEST];
} page;

typedef struct {
    uint32_t part, indent;
    const char *joint, *rail; /* left of its bullet, and left of what is below it; NULL for none */
} line;

static cli_phrase name_part(const story *s, const part *p) {
    const char *const noun = s->narrator->fork_name;
    const cli_phrase size = cli_count(p->total.size, s->tree->rules->unit);
    if (p->kind == PART_GAP)
        return cli_format("%s, %s", cli_count(p->total.levels, "level").text, size.text);
    if (p->kind == PART_FOLD) return cli_format("%s from %s %" PRIu32, size.text, noun, p->node);
    if (p->node) return cli_format("%s %" PRIu32, noun, p->node);
    return cli_format("%s", s->narrator->leaf_name);
}

static void widen(int *width, size_t needed) {
    if ((int)needed > *width) *width = (int)needed;
}

/* Ends a line of which `used` columns are taken, with no blanks at its end. */
static void put_cells(page *p, size_t used, const cli_phrase cell[STORY_COLUMNS]) {
    widen(&p->tree_width, used);
    int owed = p->tree_width - (int)used;
    for (size_t i = 0; i < STORY_COLUMNS; i++) {
        if (!p->out) widen(&p->width[i], strlen(cell[i].text));
        if (!p->out || !p->width[i]) continue;
        owed += 2 + p->width[i];
        if (!*cell[i].text) continue;
        fprintf(p->out, "%*s", owed, cell[i].text);
        owed = 0;
    }
}

static void put_line(page *p, const line *at) {
    const part *const shown = &p->story->part[at->part];
    const cli_phrase name = name_part(p->story, shown);
    cli_phrase cell[STORY_COLUMNS] = {0};
    p->story->narrator->cells(p->story, shown, cell);
    const bool is_bold = p->colour && shown->on_route;
    if (p->out) {
        for (uint32_t level = 0; level < at->indent; level++)
            fputs(at->joint && level + 1 == at->indent ? at->joint : p->rail[level], p->out);
        fprintf(p->out, "%s%s %s", is_bold ? "\033[1;33m" : "",
                shown->kind == PART_GAP ? p->pen->gap : p->pen->bullet[shown->on_route], name.text);
    }
    put_cells(p, INDENT * at->indent + 2 + strlen(name.text), cell);
    if (p->out) fputs(is_bold ? "\033[0m\n" : "\n", p->out);
    if (at->joint) p->rail[at->indent - 1] = at->rail;
}

/* False if the tree is too deep for the page. */
static bool put_tree(page *p) {
    const part *const parts = p->story->part;
    line waiting[DEEPEST + 1] = {{0}};
    for (size_t count = 1; count;) {
        const line at = waiting[--count];
        put_line(p, &at);
        uint32_t first = parts[at.part].child[0], last = parts[at.part].child[1];
        if (!last) continue;
        if (at.indent + 1 == DEEPEST) return false;
        const bool is_larger = parts[first].total.size > parts[last].total.size;
        if (first &&
            (parts[first].on_route || (p->is_flat && is_larger && !parts[last].on_route))) {
            first = last;
            last = parts[at.part].child[0];
        }
        const bool bold = parts[last].on_route;
        if (p->is_flat && (bold || parts[last].child[1]))
            waiting[count++] = (line){last, at.indent, NULL, NULL};
        else waiting[count++] = (line){last, at.indent + 1, p->pen->corner[bold], "  "};
        if (first)
            waiting[count++] = (line){first, at.indent + 1, p->pen->tee[bold], p->pen->rail[bold]};
    }
    return true;
}

static void put_row(page *p, const char *name, const cli_phrase cell[STORY_COLUMNS]) {
    if (p->out) fputs(name, p->out);
    put_cells(p, strlen(name), cell);
    if (p->out) fputc('\n', p->out);
}

static int table_width(const page *p, size_t columns) {
    int width = p->tree_width;
    for (size_t i = 0; i < columns; i++) width += p->width[i] ? 2 + p->width[i] : 0;
    return width;
}

/* False if the table is too wide for the page. */
static bool put_table(page *p) {
    const narrator *const words = p->story->narrator;
    cli_phrase titles[STORY_COLUMNS] = {0}, sums[STORY_COLUMNS] = {0};
    for (size_t i = 0; i < STORY_COLUMNS && words->column[i].title; i++)
        titles[i] = cli_format("%s", words->column[i].title);
    put_row(p, "", titles);
    if (!put_tree(p)) return false;
    const size_t summed = words->deaths_column;
    if (summed < STORY_COLUMNS) {
        if (p->out) {
            fprintf(p->out, "%*s", table_width(p, summed) + 2, "");
            for (int i = 0; i < p->width[summed]; i++) fputs(p->pen->rule, p->out);
            fputc('\n', p->out);
        }
        sums[summed] = cli_count(p->story->part[0].total.deaths, NULL);
        put_row(p, "total", sums);
    }
    return table_width(p, STORY_COLUMNS) <= PAGE_WIDTH;
}

static void put_route(const story *s, FILE *out) {
    const fw_explanation *const e = s->explanation;
    size_t used = (size_t)fprintf(out, "Route: ");
    for (size_t i = 0; i < e->length; i++) {
        cli_phrase step = e->route[i] ? cli_format("%" PRIu32, e->route[i]) : cli_format("P");
        if (i >= s->gap_from && i < s->gap_to) {
            step = cli_format("(%s more)", cli_count(s->gap_to - i, NULL).text);
            i = s->gap_to - 1;
        }
        if (!s->how->is_full && used + strlen(step.text) >= PAGE_WIDTH)
            used = (size_t)fprintf(out, "\n%7s", "");
        used += (size_t)fprintf(out, "%s%c", step.text, i + 1 < e->length ? '-' : '\n');
    }
}

void draw_text(const story *s, FILE *out) {
    const narrator *const words = s->narrator;
    /* Indents past this read worse than a straight line, even where they fit. */
    enum { MOST_INDENTS = 16 };
    page p = {.story = s, .pen = choose_pen()};
    if (s->part[s->parts - 1].depth > MOST_INDENTS || !put_table(&p)) {
        p = (page){.story = s, .pen = p.pen, .is_flat = true};
        const bool fits = put_table(&p);
        for (size_t i = 0; i < STORY_COLUMNS && !fits; i++)
            if (words->column[i].is_optional) p.width[i] = 0;
    }
    cli_phrase headline[2];
    words->headline(s, headline);
    fprintf(out, "%s%c%s\n", headline[0].text,
            strlen(headline[0].text) + strlen(headline[1].text) < PAGE_WIDTH ? ' ' : '\n',
            headline[1].text);
    put_route(s, out);
    fputc('\n', out);
    p.out = out;
    p.colour = cli_has_colour(out);
    put_table(&p);
    fprintf(out, "\n%s marks %s.%s\n", p.pen->bullet[true], words->route_name, words->text_legend);
    if (s->is_folded) fputs("The tree is folded around the route; --full shows all of it.\n", out);
}
