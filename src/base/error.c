#include "base/error.h"

#include <stdarg.h>
#include <string.h>

#include "base/character.h"

fw_status fw_reject(fw_error *error, uint64_t line, uint64_t column, const char *format, ...) {
    /* Built aside, because the new message may quote the old one. */
    fw_error made = {.line = line, .column = column};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.message, sizeof made.message, format, arguments);
    va_end(arguments);
    *error = made;
    return FW_ERROR_INPUT;
}

fw_status fw_out_of_memory(fw_error *error) {
    fw_reject(error, 0, 0, "out of memory");
    return FW_ERROR_MEMORY;
}

void fw_escape(char *text, const uint8_t *bytes, size_t size) {
    static const char special[] = "\t\n\r\\\"", letter[] = "tnr\\\"";
    const size_t room = sizeof "<U+10FFFF>";
    *text = '\0';
    for (size_t i = 0; i < size;) {
        const fw_character c = fw_character_at(bytes + i, size - i);
        const char *const found = memchr(special, bytes[i], sizeof special - 1);
        if (found) text += snprintf(text, room, "\\%c", letter[found - special]);
        else if (c.length > 1) text += snprintf(text, room, "<U+%04X>", (unsigned)c.code);
        else if (c.code < ' ' || c.code > '~') text += snprintf(text, room, "\\x%02x", bytes[i]);
        else text += snprintf(text, room, "%c", bytes[i]);
        i += c.length;
    }
}
