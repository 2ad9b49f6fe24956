#include "write.h"

char *fw_write_number(char *text, uint64_t value, char after) {
    size_t digits = 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10) digits++;
    for (size_t i = digits; i-- > 0; value /= 10) text[i] = (char)('0' + value % 10);
    text[digits] = after;
    return text + digits + 1;
}
