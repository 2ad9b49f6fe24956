/* A place in the text, which is held one block at a time. */
#pragma once

#include "text/decode.h"

enum { FW_BLOCK_SIZE = 64 * 1024, FW_END_OF_TEXT = -1 };

/* Spare bytes around the block, because the vector path loads more than it uses. */
enum { FW_LOOK_BEHIND = 8, FW_LOOK_BEYOND = 64 };

typedef struct {
    uint8_t *allocation;
    uint8_t *block, *at, *end;
    uint64_t block_offset; /* of block[0] in the text */
    uint64_t line;
    uint64_t line_offset; /* of column 1, moved on past the extra bytes of each wide blank */
    uint64_t stop_at;     /* the offset past which no more is read */
    bool has_stopped;
    fw_decoder decoder;
} fw_cursor;

/* False if memory runs out. */
bool fw_cursor_open(fw_cursor *cursor, fw_source source);

/* Reads more text, keeping what is left from `at` on. False at the end. */
bool fw_cursor_refill(fw_cursor *cursor);

static inline int32_t fw_cursor_peek(fw_cursor *cursor, ptrdiff_t distance) {
    while (cursor->end - cursor->at <= distance)
        if (!fw_cursor_refill(cursor)) return FW_END_OF_TEXT;
    return cursor->at[distance];
}

static inline uint64_t fw_cursor_offset(const fw_cursor *cursor) {
    return cursor->block_offset + (uint64_t)(cursor->at - cursor->block);
}

static inline void fw_cursor_start_line(fw_cursor *cursor) {
    cursor->line++;
    cursor->line_offset = fw_cursor_offset(cursor);
}
