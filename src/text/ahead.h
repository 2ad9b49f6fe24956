/* Lines that the vector path has converted ahead of the cursor. While they are being taken, the
 * cursor's `at` stays at the first of them, and only its `line` moves. */
#pragma once

#include "text/cursor.h"
#include "text/x86/vector.h"

typedef struct {
    struct fw_vector *vector; /* NULL if the path is not used */
    size_t taken, count;      /* numbers */
    size_t bytes;             /* 0 if no lines are converted */
    uint64_t first_line;
    uint64_t plain_until; /* the offset up to which it is no use trying again */
} fw_ahead;

/* Without FW_HAS_VECTOR, only fw_ahead_settle exists. */

/* Sets up the vector path if this processor has one. False if memory runs out. */
bool fw_ahead_open(fw_ahead *ahead);

/* Moves the cursor past the lines taken, and forgets the rest. */
void fw_ahead_settle(fw_ahead *ahead, fw_cursor *cursor);

/* Takes up to `most` lines that are rows within range, and returns how many. */
uint32_t fw_ahead_rows(fw_ahead *ahead, fw_cursor *cursor, const fw_ranges *ranges, fw_row *rows,
                       uint32_t most);

/* Takes a line that is one number from 1 to `most`. Returns the number, or else 0. */
uint32_t fw_ahead_size(fw_ahead *ahead, fw_cursor *cursor, uint32_t most);
