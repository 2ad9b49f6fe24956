#include "text/decode.h"

#include <errno.h>
#include <string.h>

static size_t read_source(fw_decoder *decoder, uint8_t *bytes, size_t size) {
    if (decoder->ended) return 0;
    const ptrdiff_t got = decoder->source.read(decoder->source.context, bytes, size);
    if (got > 0) return (size_t)got;
    if (got < 0) decoder->read_error = errno ? errno : EIO;
    decoder->ended = true;
    return 0;
}

/* Reads until `raw` holds `count` bytes. False if the source ends first. */
static bool hold(fw_decoder *decoder, size_t count) {
    while (decoder->held < count && !decoder->ended)
        decoder->held +=
            read_source(decoder, decoder->raw + decoder->held, sizeof decoder->raw - decoder->held);
    return decoder->held >= count;
}

static void release(fw_decoder *decoder, size_t count) {
    decoder->held -= count;
    memmove(decoder->raw, decoder->raw + count, decoder->held);
}

static bool take_mark(fw_decoder *decoder, const char *mark) {
    const size_t size = strlen(mark);
    /* The first byte goes first, so that a short typed line is not kept waiting. */
    if (!hold(decoder, 1) || decoder->raw[0] != (uint8_t)mark[0]) return false;
    if (!hold(decoder, size) || memcmp(decoder->raw, mark, size) != 0) return false;
    release(decoder, size);
    return true;
}

/* Surrogates are not joined into one character: no such character is a digit or a blank. */
static size_t decode_utf16(fw_decoder *decoder, uint8_t *text) {
    if (!hold(decoder, 2)) {
        if (!decoder->held) return 0;
        decoder->held = 0;
        decoder->ends_mid_character = true;
        text[0] = 0xff; /* never legal, so the number that it touches is not trusted */
        return 1;
    }
    const size_t high = decoder->encoding == FW_UTF16_LITTLE, whole = decoder->held / 2 * 2;
    size_t size = 0;
    for (size_t i = 0; i < whole; i += 2) {
        const uint32_t unit = (uint32_t)decoder->raw[i + high] << 8 | decoder->raw[i + 1 - high];
        if (unit >= 0x800) {
            text[size++] = (uint8_t)(0xe0 | unit >> 12);
            text[size++] = (uint8_t)(0x80 | (unit >> 6 & 0x3f));
        } else if (unit >= 0x80) {
            text[size++] = (uint8_t)(0xc0 | unit >> 6);
        }
        text[size++] = (uint8_t)(unit < 0x80 ? unit : 0x80 | (unit & 0x3f));
    }
    release(decoder, whole);
    return size;
}

size_t fw_decode(fw_decoder *decoder, uint8_t *text, size_t size) {
    if (decoder->encoding == FW_UNREAD) {
        if (take_mark(decoder, "\xef\xbb\xbf")) decoder->encoding = FW_UTF8;
        else if (take_mark(decoder, "\xff\xfe")) decoder->encoding = FW_UTF16_LITTLE;
        else if (take_mark(decoder, "\xfe\xff")) decoder->encoding = FW_UTF16_BIG;
        else decoder->encoding = FW_UNMARKED;
    }
    if (decoder->encoding >= FW_UTF16_LITTLE) return decode_utf16(decoder, text);
    if (!decoder->held) return read_source(decoder, text, size);
    const size_t held = decoder->held;
    memcpy(text, decoder->raw, held);
    decoder->held = 0;
    return held;
}
