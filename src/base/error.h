/* Filling in an fw_error, and showing foreign bytes safely. */
#pragma once

#include "base/macros.h"
#include "forkwalk.h"

/* Returns FW_ERROR_INPUT, so that a check can end with `return fw_reject(...)`. */
fw_status fw_reject(fw_error *error, uint64_t line, uint64_t column, const char *format, ...)
    FW_PRINTF(4, 5) FW_COLD;

fw_status fw_out_of_memory(fw_error *error);

/* Writes the bytes as printable ASCII: <U+FF11>, or C escapes. `text` holds 4 * size + 1 bytes. */
void fw_escape(char *text, const uint8_t *bytes, size_t size);
