/* Watches how a case's numbers fall on lines. Any layout is legal, but when a case goes wrong, a
 * slip (a line with a number too few or too many) is the line to blame. */
#pragma once

#include "text/token.h"

typedef struct {
    uint64_t line;
    uint64_t count;    /* numbers on it */
    bool has_groups;   /* of digits, perhaps */
    uint32_t expected; /* 1 where a size starts it, 3 where a row does, else 0 */
} fw_line;

typedef struct {
    fw_line current, first;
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
