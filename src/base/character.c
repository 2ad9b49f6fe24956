#include "base/character.h"

fw_character fw_character_at(const void *text, size_t left) {
    static const uint32_t smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const uint8_t *const bytes = text;
    const fw_character one_byte = {bytes[0], 1, bytes[0] < 0x80};
    const uint32_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || length > left) return one_byte;
    uint32_t code = bytes[0] & (0x7fu >> length);
    for (size_t i = 1; i < length; i++) {
        if (bytes[i] >> 6 != 2) return one_byte;
        code = code << 6 | (bytes[i] & 63u);
    }
    const bool exists = code >= smallest[length] && code <= 0x10ffff;
    return exists && (code < 0xd800 || code > 0xdfff) ? (fw_character){code, length, true}
                                                      : one_byte;
}

bool fw_is_blank(fw_character c) {
    /* Spaces of every width, page breaks, and marks of direction. */
    static const uint16_t ranges[][2] = {{' ', ' '},       {'\t', '\t'},     {'\v', '\f'},
                                         {0xa0, 0xa0},     {0x61c, 0x61c},   {0x2000, 0x200f},
                                         {0x2028, 0x202f}, {0x205f, 0x2060}, {0x2066, 0x2069},
                                         {0x3000, 0x3000}, {0xfeff, 0xfeff}};
    for (size_t i = 0; c.is_valid && i < sizeof ranges / sizeof *ranges; i++)
        if (c.code >= ranges[i][0] && c.code <= ranges[i][1]) return true;
    return false;
}

bool fw_is_foreign_digit(fw_character c) {
    /* Full-width, Arabic, Persian, Thai, Lao, Tibetan, Myanmar, Khmer, Mongolian. */
    static const uint16_t zeros[] = {0xff10, 0x660,  0x6f0,  0xe50, 0xed0,
                                     0xf20,  0x1040, 0x17e0, 0x1810};
    for (size_t i = 0; i < sizeof zeros / sizeof *zeros; i++)
        if (c.code - zeros[i] < 10) return true;
    /* Ten scripts of South Asia, 128 codes apart; and the bold and other styles of mathematics. */
    return (c.code >= 0x966 && c.code <= 0xdef && (c.code - 0x966) % 128 < 10) ||
           (c.code >= 0x1d7ce && c.code <= 0x1d7ff);
}
