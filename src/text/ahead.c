/* Hands out the lines that the vector path converts, and keeps the plain scanner in step. */
#include <stdlib.h>
#include <string.h>

#include "text/scan.h"

void fw_ahead_settle(fw_scanner *scanner) {
    fw_ahead *const ahead = &scanner->ahead;
    uint8_t *const end = scanner->at + ahead->bytes;
    /* Converting the rest again after each odd line would be slower than never trying. */
    ahead->plain_until = fw_scan_offset(scanner) + ahead->bytes;
    if (ahead->taken == ahead->count) scanner->at = end;
    for (uint64_t line = ahead->first_line; scanner->at < end && line < scanner->line;)
        line += *scanner->at++ == '\n';
    scanner->line_offset = fw_scan_offset(scanner);
    ahead->taken = ahead->count = ahead->bytes = 0;
}

#if FW_HAS_VECTOR

bool fw_ahead_open(fw_ahead *ahead) {
    if (!fw_vector_is_supported()) return true;
    ahead->vector = malloc(sizeof *ahead->vector);
    if (ahead->vector) fw_vector_start(ahead->vector);
    return ahead->vector != NULL;
}

static bool convert_more(fw_scanner *scanner) {
    enum { ODD_STRETCH = 256 };
    fw_ahead *const ahead = &scanner->ahead;
    if (ahead->bytes) fw_ahead_settle(scanner);
    const uint64_t offset = fw_scan_offset(scanner);
    const size_t size = (size_t)(scanner->end - scanner->at);
    if (!ahead->vector || offset < ahead->plain_until) return false;
    memset(scanner->at - FW_LOOK_BEHIND, '\n', FW_LOOK_BEHIND);
    for (size_t i = 0; size < FW_WINDOW && i < FW_LOOK_BEYOND; i++)
        scanner->end[i] = i % 2 ? ' ' : '0';
    ahead->count = fw_vector_convert(ahead->vector, scanner->at, size, &ahead->bytes);
    ahead->first_line = scanner->line;
    if (!ahead->count) ahead->plain_until = offset + (size < ODD_STRETCH ? size : ODD_STRETCH);
    return ahead->count > 0;
}

static inline bool has_numbers(fw_scanner *scanner) {
    return scanner->ahead.taken < scanner->ahead.count || convert_more(scanner);
}

uint32_t fw_ahead_size(fw_scanner *scanner, uint32_t most) {
    if (!has_numbers(scanner)) return 0;
    const uint32_t size = scanner->ahead.vector->number[scanner->ahead.taken] ^ FW_LINE_END;
    if (!size || size > most) return 0;
    scanner->ahead.taken++;
    scanner->line++;
    return size;
}

uint32_t fw_ahead_rows(fw_scanner *scanner, const fw_ranges *ranges, fw_row *rows, uint32_t most) {
    fw_ahead *const ahead = &scanner->ahead;
    if (!has_numbers(scanner)) return 0;
    const size_t ready = (ahead->count - ahead->taken) / FW_FIELDS;
    const size_t done = fw_vector_rows(ahead->vector->number + ahead->taken,
                                       ready < most ? ready : most, ranges, rows);
    ahead->taken += FW_FIELDS * done;
    scanner->line += done;
    return (uint32_t)done;
}

#else

bool fw_ahead_open(fw_ahead *ahead) {
    ahead->vector = NULL;
    return true;
}

uint32_t fw_ahead_size(fw_scanner *scanner, uint32_t most) {
    (void)scanner, (void)most;
    return 0;
}

uint32_t fw_ahead_rows(fw_scanner *scanner, const fw_ranges *ranges, fw_row *rows, uint32_t most) {
    (void)scanner, (void)ranges, (void)rows, (void)most;
    return 0;
}

#endif
