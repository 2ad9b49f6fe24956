/* The vector path: clean lines to numbers, 64 bytes at a time. It has no messages:
 * wherever it declines, the plain scanner reads the same text. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/row.h"

#if defined(__x86_64__) && defined(__GNUC__)
#define FW_HAS_VECTOR 1
#else
#define FW_HAS_VECTOR 0
#endif

enum {
    FW_WINDOW = 4096, /* most bytes in one go, so that their numbers stay in the fastest cache */
    FW_LINE_END = 1 << 29 /* set in a line's last number, which has at most 8 digits */
};

typedef struct fw_vector {
    /* For each pattern of number ends in 8 bytes, byte shuffles that gather the digits of its
     * numbers 1 and 2, those of 3 and 4, and the four separators. The last row is padding. */
    uint8_t gather[256][4][16];
    /* A number takes 2 bytes at least, and fw_vector_rows reads 8 words past the last. */
    uint32_t number[FW_WINDOW / 2 + 8];
} fw_vector;

bool fw_vector_is_supported(void);

/* The rest need that to be true. */
void fw_vector_start(fw_vector *vector);

/* Converts whole lines from the start of `text`, as long as they hold only numbers of up to 8
 * digits, single spaces and LF or CRLF. Returns how many numbers, and in *used how many bytes.
 * The FW_LOOK_BEHIND bytes before the text must be line ends, and FW_LOOK_BEYOND must follow it. */
size_t fw_vector_convert(fw_vector *vector, const uint8_t *text, size_t size, size_t *used);

/* Copies up to `most` rows, as long as each is one line and within range. Returns how many. It may
 * read and write up to 8 words past them. */
size_t fw_vector_rows(const uint32_t *numbers, size_t most, const fw_ranges *ranges, fw_row *rows);
