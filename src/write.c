#include "write.h"

char *fw_write_number(char *text, uint64_t value, char after) {
    size_t digits = 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10) digits++;
    for (size_t i = digits; i-- > 0; value /= 10) text[i] = (char)('0' + value % 10);
    text[digits] = after;
    return text + digits + 1;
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
