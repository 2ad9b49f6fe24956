/* Turns a source's bytes into UTF-8 with no byte-order mark. Linear time, constant memory. */
#ifndef FW_DECODE_H
#define FW_DECODE_H

#include "forkwalk.h"

typedef struct {
    /* Returns 1 to `size` bytes, 0 at the end, or -1 with errno set. */
    ptrdiff_t (*read)(void *context, uint8_t *bytes, size_t size);
    void *context;
    bool is_terminal; /* someone is typing: never wait for more than the format needs */
} fw_source;

typedef enum { FW_UNREAD, FW_UNMARKED, FW_UTF8, FW_UTF16_LITTLE, FW_UTF16_BIG } fw_encoding;

typedef struct {
    fw_source source;
    fw_encoding encoding;
    bool ended;
    bool torn;      /* UTF-16 that ends on half a character */
    int read_error; /* an errno, or 0 */
    size_t held;    /* bytes waiting in `raw` */
    uint8_t raw[1024];
} fw_decoder;

/* Fills up to `size` bytes, which is at least 4096. Returns 0 at the end or on a read error. */
size_t fw_decode(fw_decoder *decoder, uint8_t *text, size_t size);

#endif
