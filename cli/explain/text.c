/* Draws a case as a table whose first column is the tree. */
#include <inttypes.h>
#include <string.h>

#include "explain/format.h"
#include "explain/narrator.h"
#include "explain/trace.h"
#include "term/terminal.h"

enum { PAGE_WIDTH = 100, INDENT = 2, MOST_HUNTERS = 100 };
enum { MOST_INDENTED_LEVELS = 11 }; /* deeper trees leave too little room for the columns */
enum { DEEPEST = 32 };              /* indents: see is_flat, and 2^27 is past the largest tree */

static const fold_limits text_limits = {.whole_forks = 63, .route = 64, .head = 32, .tail = 8};

/* Each pair is {off the route, on it}. */
typedef struct {
    const char *bullet[2], *rail[2], *corner[2];
    const char *tee[2], *tee_to_route; /* the route passes a tee by, or turns into it */
    const char *gap, *rule, *times;
} pen;

static const pen box_pen = {.bullet = {"○", "●"},
                            .rail = {"│ ", "┃ "},
                            .corner = {"└─", "┗━"},
                            .tee = {"├─", "┠─"},
                            .tee_to_route = "┡━",
                            .gap = "┇",
                            .rule = "─",
                            .times = " × "};
static const pen ascii_pen = {.bullet = {"o", "*"},
                              .rail = {"| ", "# "},
                              .corner = {"`-", "#="},
                              .tee = {"|-", "#-"},
                              .tee_to_route = "#=",
                              .gap = ":",
                              .rule = "-",
                              .times = " * "};

typedef struct {
    const subject *subject;
    const narrator *words;
    outline outline;
    const pen *pen;
    FILE *out; /* NULL while measuring */
    bool colour;
    /* Too deep to indent: the winning route, or else the larger child, goes straight down instead.
     * Then the indent grows only where the size at least halves, or on leaving that route. */
    bool is_flat;
    int tree_width, width[MOST_COLUMNS];
    const char *rail[DEEPEST];
} page;

typedef struct {
    uint32_t part, indent;
    const char *joint, *rail; /* left of its bullet, and left of what is below it; NULL for none */
    bool is_winning;          /* in a flat tree: it is on the route that gives the answer */
} line;

static phrase name_part(const subject *s, const part *p) {
    const char *const noun = narrator_of(s)->fork_name;
    const phrase size = counted(p->total.size, s->problem->unit);
    if (p->kind == PART_GAP)
        return phrase_of("%s, %s", counted(p->total.levels, "level").text, size.text);
    if (p->kind == PART_FOLD) return phrase_of("%s from %s %" PRIu32, size.text, noun, p->node);
    if (p->node) return phrase_of("%s %" PRIu32, noun, p->node);
    return phrase_of("%s", narrator_of(s)->leaf_name);
}

static void widen(int *width, size_t needed) {
    if ((int)needed > *width) *width = (int)needed;
}

/* Ends a line of which `used` columns are taken, with no blanks at its end. */
static void put_cells(page *p, size_t used, const phrase cell[MOST_COLUMNS]) {
    widen(&p->tree_width, used);
    int owed = p->tree_width - (int)used;
    for (size_t i = 0; i < MOST_COLUMNS; i++) {
        if (!p->out) widen(&p->width[i], strlen(cell[i].text));
        if (!p->out || !p->width[i]) continue;
        owed += 2 + p->width[i];
        if (!*cell[i].text) continue;
        fprintf(p->out, "%*s", owed, cell[i].text);
        owed = 0;
    }
}

static void put_line(page *p, const line *at) {
    const part *const shown = &p->outline.part[at->part];
    const phrase name = name_part(p->subject, shown);
    phrase cell[MOST_COLUMNS] = {0};
    p->words->cells(p->subject, shown, cell);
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

/* The order of the lines depends on the tree alone, so that rooms keep their places whichever
 * hunter is followed. */
static void put_tree(page *p) {
    const part *const parts = p->outline.part;
    line waiting[DEEPEST + 1] = {{.is_winning = !p->subject->options.is_question}};
    for (size_t count = 1; count;) {
        const line at = waiting[--count];
        const part *const parent = &parts[at.part];
        put_line(p, &at);
        if (!parent->child[1]) continue;
        const uint32_t winning_side = p->words->winning_side(p->subject, parent->node);
        uint32_t last_side = 1;
        if (p->is_flat && parent->kind == PART_FORK)
            last_side = at.is_winning ? winning_side : parent->larger_side;
        const uint32_t first = parent->child[!last_side];
        const uint32_t last = parent->child[last_side];
        const bool bold = parts[last].on_route;
        if (p->is_flat && (at.is_winning || parts[last].kind != PART_LEAF))
            waiting[count++] = (line){.part = last,
                                      .indent = at.indent,
                                      .joint = NULL,
                                      .rail = NULL,
                                      .is_winning = at.is_winning};
        else
            waiting[count++] = (line){.part = last,
                                      .indent = at.indent + 1,
                                      .joint = p->pen->corner[bold],
                                      .rail = "  ",
                                      .is_winning = false};
        if (!first) continue;
        const char *const tee = parts[first].on_route ? p->pen->tee_to_route : p->pen->tee[bold];
        waiting[count++] = (line){.part = first,
                                  .indent = at.indent + 1,
                                  .joint = tee,
                                  .rail = p->pen->rail[bold],
                                  .is_winning = false};
    }
}

static void put_row(page *p, const char *name, const phrase cell[MOST_COLUMNS]) {
    if (p->out) fputs(name, p->out);
    put_cells(p, strlen(name), cell);
    if (p->out) fputc('\n', p->out);
}

static int table_width(const page *p, size_t columns) {
    int width = p->tree_width;
    for (size_t i = 0; i < columns; i++) width += p->width[i] ? 2 + p->width[i] : 0;
    return width;
}

static void put_table(page *p) {
    const narrator *const words = p->words;
    phrase titles[MOST_COLUMNS] = {0};
    phrase sums[MOST_COLUMNS] = {0};
    for (size_t i = 0; i < MOST_COLUMNS && words->column[i].title; i++)
        titles[i] = phrase_of("%s", words->column[i].title);
    put_row(p, "", titles);
    put_tree(p);
    const size_t summed = words->deaths_column;
    if (summed < MOST_COLUMNS && !p->subject->options.is_question) {
        if (p->out) {
            fprintf(p->out, "%*s", table_width(p, summed) + 2, "");
            for (int i = 0; i < p->width[summed]; i++) fputs(p->pen->rule, p->out);
            fputc('\n', p->out);
        }
        sums[summed] = counted(p->outline.part[0].total.deaths, NULL);
        put_row(p, "total", sums);
    }
}

static void put_route(const subject *s, const outline *shown, FILE *out) {
    size_t used = (size_t)fprintf(out, "Route: ");
    for (size_t i = 0; i < s->route_length; i++) {
        phrase step = s->route[i] ? phrase_of("%" PRIu32, s->route[i]) : phrase_of("P");
        if (i >= shown->gap_from && i < shown->gap_to) {
            step = phrase_of("(%s more)", counted(shown->gap_to - i, NULL).text);
            i = shown->gap_to - 1;
        }
        if (!s->options.is_full && used + strlen(step.text) >= PAGE_WIDTH)
            used = (size_t)fprintf(out, "\n%*s", (int)strlen("Route: "), "");
        used += (size_t)fprintf(out, "%s%c", step.text, i + 1 < s->route_length ? '-' : '\n');
    }
}

/* From the leaves up, as a solution would work it out. */
static void put_working(const page *p) {
    const subject *const s = p->subject;
    const notation style = {.times = p->pen->times, .before_winner = "", .after_winner = ""};
    int width = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = s->nodes; i-- > 0;) {
            const uint32_t node = s->order[i];
            if (is_leaf(s, node)) continue;
            const phrase sum =
                phrase_of("d(%" PRIu32 ") = %s", node, p->words->working(s, node, style).text);
            if (pass == 0) widen(&width, strlen(sum.text));
            else
                fprintf(p->out, "    %-*s   %s side wins\n", width, sum.text,
                        p->words->side_name[p->words->winning_side(s, node)]);
        }
    }
}

static void put_legend(const page *p) {
    fprintf(p->out, "\n%s marks %s.%s\n", p->pen->bullet[true], p->words->route_name,
            p->words->text_legend);
    if (p->outline.is_folded)
        fputs("The tree is folded around the route; --full shows all of it.\n", p->out);
    fprintf(p->out, "%s\n", p->words->rule);
    if (shows_working(p->subject)) put_working(p);
}

void draw_text(const subject *s, FILE *out) {
    const narrator *const words = narrator_of(s);
    page p = {.subject = s,
              .words = words,
              .outline = outline_of(s, text_limits),
              .pen = has_utf8() ? &box_pen : &ascii_pen};
    p.is_flat = p.outline.part[0].total.levels > MOST_INDENTED_LEVELS;
    put_table(&p);
    for (size_t i = 0; i < MOST_COLUMNS; i++)
        if (s->options.is_question && words->column[i].tells_answer) p.width[i] = 0;
    for (size_t i = MOST_COLUMNS;
         i-- > 0 && !s->options.is_question && table_width(&p, MOST_COLUMNS) > PAGE_WIDTH;)
        if (words->column[i].is_optional) p.width[i] = 0;

    phrase headline[2];
    headline_of(s, headline);
    fprintf(out, "%s%c%s\n", headline[0].text,
            strlen(headline[0].text) + strlen(headline[1].text) < PAGE_WIDTH ? ' ' : '\n',
            headline[1].text);
    if (!s->options.is_question) put_route(s, &p.outline, out);
    fputc('\n', out);
    p.out = out;
    p.colour = has_colour(out);
    put_table(&p);
    if (!s->options.is_question) put_legend(&p);
    free(p.outline.part);
}

static exit_status write_text(explain_job *job, const subject *s) {
    if (job->cases) fputc('\n', job->out);
    draw_text(s, job->out);
    if (s->options.is_traced) {
        fputc('\n', job->out);
        write_trace(s, MOST_HUNTERS, job->out);
    }
    return STATUS_DONE;
}

const explain_format text_format = {.name = "text", .write_case = write_text};
