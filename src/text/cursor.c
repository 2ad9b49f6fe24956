#include "text/cursor.h"

#include <stdlib.h>
#include <string.h>

bool fw_cursor_open(fw_cursor *cursor, fw_source source) {
    *cursor = (fw_cursor){.line = 1, .stop_at = UINT64_MAX, .decoder.source = source};
    cursor->allocation = malloc(FW_LOOK_BEHIND + FW_BLOCK_SIZE + FW_LOOK_BEYOND);
    if (!cursor->allocation) return false;
    cursor->block = cursor->at = cursor->end = cursor->allocation + FW_LOOK_BEHIND;
    return true;
}

bool fw_cursor_refill(fw_cursor *cursor) {
    cursor->has_stopped |= fw_cursor_offset(cursor) > cursor->stop_at;
    if (cursor->has_stopped) return false;
    const size_t kept = (size_t)(cursor->end - cursor->at);
    cursor->block_offset = fw_cursor_offset(cursor);
    cursor->at = memmove(cursor->block, cursor->at, kept);
    const size_t got = fw_decode(&cursor->decoder, cursor->block + kept, FW_BLOCK_SIZE - kept);
    cursor->end = cursor->block + kept + got;
    return got > 0;
}
