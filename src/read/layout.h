/* Watches how a case's numbers fall on lines. Any layout is legal, but when a case goes wrong the
 * layout tells which line to blame. Constant time a number, bounded memory. */
#ifndef FW_LAYOUT_H
#define FW_LAYOUT_H

#include "text/scan.h"

/* A line with more numbers than this holds several rows on purpose; it is no slip. */
enum { FW_LONGEST_SLIP = 5 };

typedef struct {
    uint64_t line;
    uint64_t count;    /* numbers on it */
    uint32_t expected; /* 1 where a size starts it, 3 where a row does, else 0 */
} fw_line;

typedef struct {
    fw_line current;
    fw_line odd;    /* the first of the latest unbroken run of odd lines; line 0 if there is none */
    bool free_form; /* that run shows a layout of its own, such as one number a line */
} fw_layout;

/* Counts a number. `expected` is as in fw_line, should it be the first on its line. */
void fw_layout_count(fw_layout *layout, const fw_token *number, uint32_t expected);

/* Whether the last line was regular and the next has not begun. */
static inline bool fw_layout_in_step(const fw_layout *layout) {
    return !layout->odd.line && !layout->current.count;
}

/* Whether `odd` looks like a line with a number too few or too many. */
static inline bool fw_layout_slipped(const fw_layout *layout) {
    return layout->odd.line && !layout->free_form;
}

/* Which line each row of a case starts on, kept only where it is not the line after the last. */
typedef struct {
    uint64_t row, line;
} fw_line_mark;

typedef struct {
    fw_line_mark *mark;
    size_t count;
    uint64_t size_line;   /* the line of N or P, where row 0 would be */
    uint64_t lead;        /* line minus row, at the latest mark; it may wrap */
    uint64_t unknown_row; /* the first row that there was no room to mark, or 0 */
} fw_line_map;

static inline void fw_line_map_start(fw_line_map *map, uint64_t size_line) {
    *map = (fw_line_map){.mark = map->mark, .size_line = size_line, .lead = size_line};
}

bool fw_line_map_mark(fw_line_map *map, uint64_t row, uint64_t line);

/* Notes that `row`, counted from 1, starts on `line`. False if memory runs out. */
static inline bool fw_line_map_add(fw_line_map *map, uint64_t row, uint64_t line) {
    return line - row == map->lead || fw_line_map_mark(map, row, line);
}

/* Falls back on the case's first line. */
uint64_t fw_line_map_find(const fw_line_map *map, uint64_t row);

#endif
