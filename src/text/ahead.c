#include "text/ahead.h"

#include <stdlib.h>
#include <string.h>

void fw_ahead_settle(fw_ahead *ahead, fw_cursor *cursor) {
    uint8_t *const end = cursor->at + ahead->bytes;
    /* Converting the rest again after each odd line would be slower than never trying. */
    ahead->plain_until = fw_cursor_offset(cursor) + ahead->bytes;
    if (ahead->taken == ahead->count) cursor->at = end;
    for (uint64_t line = ahead->first_line; cursor->at < end && line < cursor->line;)
        line += *cursor->at++ == '\n';
    cursor->line_offset = fw_cursor_offset(cursor);
    ahead->taken = ahead->count = ahead->bytes = 0;
}

#if FW_HAS_VECTOR

bool fw_ahead_open(fw_ahead *ahead) {
    if (!fw_vector_is_supported()) return true;
    ahead->vector = malloc(sizeof *ahead->vector);
    if (ahead->vector) fw_vector_start(ahead->vector);
    return ahead->vector != NULL;
}

static bool convert_more(fw_ahead *ahead, fw_cursor *cursor) {
    enum { ODD_STRETCH = 256 }; /* bytes left to plain code after a try that converts nothing */
    if (ahead->bytes) fw_ahead_settle(ahead, cursor);
    const uint64_t offset = fw_cursor_offset(cursor);
    const size_t size = (size_t)(cursor->end - cursor->at);
    if (!ahead->vector || offset < ahead->plain_until) return false;
    memset(cursor->at - FW_LOOK_BEHIND, '\n', FW_LOOK_BEHIND);
    /* Clean-looking padding, so that the last bytes of the block are converted too. */
    for (size_t i = 0; size < FW_WINDOW && i < FW_LOOK_BEYOND; i++)
        cursor->end[i] = i % 2 ? ' ' : '0';
    ahead->count = fw_vector_convert(ahead->vector, cursor->at, size, &ahead->bytes);
    ahead->first_line = cursor->line;
    if (!ahead->count) ahead->plain_until = offset + (size < ODD_STRETCH ? size : ODD_STRETCH);
    return ahead->count > 0;
}

static inline bool has_numbers(fw_ahead *ahead, fw_cursor *cursor) {
    return ahead->taken < ahead->count || convert_more(ahead, cursor);
}

uint32_t fw_ahead_size(fw_ahead *ahead, fw_cursor *cursor, uint32_t most) {
    if (!has_numbers(ahead, cursor)) return 0;
    const uint32_t size = ahead->vector->number[ahead->taken] ^ FW_LINE_END;
    if (!size || size > most) return 0;
    ahead->taken++;
    cursor->line++;
    return size;
}

uint32_t fw_ahead_rows(fw_ahead *ahead, fw_cursor *cursor, const fw_ranges *ranges, fw_row *rows,
                       uint32_t most) {
    if (!has_numbers(ahead, cursor)) return 0;
    const size_t ready = (ahead->count - ahead->taken) / FW_FIELDS;
    const size_t done = fw_vector_rows(ahead->vector->number + ahead->taken,
                                       ready < most ? ready : most, ranges, rows);
    ahead->taken += FW_FIELDS * done;
    cursor->line += done;
    return (uint32_t)done;
}

#endif
