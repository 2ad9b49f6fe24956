#include "read/line_map.h"

#include <stdlib.h>

/* Enough for any layout of a tree of the statement's size, in half a megabyte. */
enum { MOST_MARKS = 32768 };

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
