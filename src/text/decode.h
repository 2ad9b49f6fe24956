/* Turns a source's bytes into UTF-8 with no byte-order mark. Linear time, constant memory. */
#pragma once

#include "text/source.h"

typedef enum { FW_UNREAD, FW_UNMARKED, FW_UTF8, FW_UTF16_LITTLE, FW_UTF16_BIG } fw_encoding;

typedef struct {
    fw_source source;
    fw_encoding encoding;
    bool ended;
    bool ends_mid_character; /* of UTF-16 */
    int read_error;          /* an errno, or 0 */
    size_t held;             /* bytes waiting in `raw` */
    uint8_t raw[1024];
} fw_decoder;

/* Fills up to `size` bytes, which must hold `raw` as UTF-8: 3 bytes for every 2.
 * Returns 0 at the end or on a read error. */
size_t fw_decode(fw_decoder *decoder, uint8_t *text, size_t size);
