/* The line that each row of a case starts on, for errors found once all rows are in. Only a row
 * that is not on the line after the row before gets a mark. */
#pragma once

#include "forkwalk.h"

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

/* Gives the case's first line for a row that there was no room to mark. */
uint64_t fw_line_map_find(const fw_line_map *map, uint64_t row);
