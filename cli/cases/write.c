#include "cases/write.h"

#include <inttypes.h>

/* The eight digits of a value below 10^8, one a byte with the first lowest. It halves the number
 * three times, dividing all the halves at once by multiplying. */
static uint64_t spread_digits(uint64_t value) {
    const uint64_t fours = value / 10000 | value % 10000 << 32;
    const uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007f0000007f);
    const uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    const uint64_t tens = twos * 103 >> 10 & UINT64_C(0x000f000f000f000f);
    return tens | (twos - 10 * tens) << 8;
}

char *fw_write_number(char *text, uint64_t value, char after) {
    if (value >= 100000000)
        return text + snprintf(text, FW_LONGEST_NUMBER, "%" PRIu64 "%c", value, after);
    const uint64_t digits = spread_digits(value);
    const size_t zeros = (size_t)__builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    const uint64_t characters = (digits | UINT64_C(0x3030303030303030)) >> 8 * zeros;
    FW_UNROLLED for (size_t i = 0; i < 8; i++) text[i] = (char)(characters >> 8 * i);
    text[8 - zeros] = after;
    return text + 9 - zeros;
}

bool fw_write_case(const fw_tree *tree, fw_sink sink) {
    char text[8192];
    char *at = fw_write_number(text, tree->size, '\n');
    for (uint32_t i = 0; i < tree->count; i++) {
        for (size_t field = 0; field < FW_FIELDS; field++)
            at = fw_write_number(at, tree->row[i][field], field == FW_FIELDS - 1 ? '\n' : ' ');
        if (text + sizeof text - at >= FW_FIELDS * FW_LONGEST_NUMBER) continue;
        if (!sink.put(sink.context, text, (size_t)(at - text))) return false;
        at = text;
    }
    return sink.put(sink.context, text, (size_t)(at - text));
}

bool fw_write_end(const fw_rules *rules, fw_sink sink) {
    return !rules->has_cases || sink.put(sink.context, "0\n", 2);
}
