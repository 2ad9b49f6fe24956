/* Reads whole lines as rows: the plain path, for what the vector path declines. */
#include "text/scan.h"

/* Returns the end of the row's line, or NULL if it is no simple row within range. */
static uint8_t *scan_simple_row(uint8_t *at, const fw_ranges *ranges, fw_row row) {
    for (size_t field = 0; field < FW_FIELDS; field++) {
        const uint8_t *const start = at;
        uint64_t value = 0;
        for (; fw_is_digit(*at) && at < start + FW_LONGEST_NUMBER; at++)
            value = value * 10 + (uint64_t)(*at - '0');
        if (at == start || fw_is_digit(*at) || value < ranges->least[field] ||
            value > ranges->most[field])
            return NULL;
        row[field] = (uint32_t)value;
        at += *at == ' ' || *at == '\t';
    }
    at += *at == '\r';
    return *at == '\n' ? at + 1 : NULL;
}

uint32_t fw_scan_rows(fw_scanner *scanner, const fw_ranges *ranges, fw_row *rows, uint32_t most) {
    enum {
        LONGEST_ROW = FW_FIELDS * (FW_LONGEST_NUMBER + 1) + 2, /* a blank after each, and CRLF */
        ROWS_PER_TURN = 64 /* then the vector path gets another try */
    };
    fw_cursor *const cursor = &scanner->cursor;
    uint32_t done = 0;
    if (scanner->ahead.bytes) fw_ahead_settle(&scanner->ahead, cursor);
    while (done < most && done < ROWS_PER_TURN && cursor->end - cursor->at >= LONGEST_ROW) {
        uint8_t *const next = scan_simple_row(cursor->at, ranges, rows[done]);
        if (!next) break;
        cursor->at = next;
        fw_cursor_start_line(cursor);
        done++;
    }
    return done;
}
