#include "read/layout.h"

/* A line with six numbers or more holds several rows on purpose; it is no slip. */
enum { LONGEST_SLIP = 5 };

void fw_layout_count(fw_layout *layout, const fw_token *number, uint32_t expected) {
    fw_line *const line = &layout->current;
    if (!line->count) *line = (fw_line){.line = number->line, .expected = expected};
    if (++line->count > LONGEST_SLIP) layout->free_form = true;
    line->has_groups |= number->grouping != FW_UNGROUPED;
    if (!number->ends_line) return;
    if (!layout->first.line) layout->first = *line;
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
