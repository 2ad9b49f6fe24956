#include "read/layout.h"

#include <stdlib.h>

/* Enough for any layout of a tree of the statement's size, in half a megabyte. */
enum { MOST_MARKS = 32768 };

void fw_layout_count(fw_layout *layout, const fw_token *number, uint32_t expected) {
    fw_line *const line = &layout->current;
    if (!line->count) *line = (fw_line){.line = number->line, .expected = expected};
    if (++line->count > FW_LONGEST_SLIP) layout->free_form = true;
    if (!number->ends_line) return;
    if (line->count == line->expected) {
        layout->odd.line = 0;
        layout->free_form = false;
    } else if (!layout->odd.line) {
        layout->odd = *line;
    } else if (layout->odd.count == 1 && line->count == 1 && line->expected == 0) {
        layout->free_form = true;
    }
    line->count = 0;
}

uint64_t fw_line_map_find(const fw_line_map *map, uint64_t row) {
    if (map->unknown_row && row >= map->unknown_row) return map->size_line;
    for (size_t i = map->count; i-- > 0;)
        if (map->mark[i].row <= row) return map->mark[i].line + (row - map->mark[i].row);
    return map->size_line + row;
}

bool fw_line_map_mark(fw_line_map *map, uint64_t row, uint64_t line) {
    if (map->unknown_row) return true;
    map->lead = line - row;
    if (map->count == MOST_MARKS) {
        map->unknown_row = row;
        return true;
    }
    if (!map->mark) map->mark = malloc(MOST_MARKS * sizeof *map->mark);
    if (!map->mark) return false;
    map->mark[map->count++] = (fw_line_mark){row, line};
    return true;
}
