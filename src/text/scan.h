/* Text to numbers and their places. Linear time, constant memory. */
#ifndef FW_SCAN_H
#define FW_SCAN_H

#include "text/ahead.h"
#include "text/token.h"

enum { FW_LONGEST_NUMBER = 10 }; /* digits of FW_MAX_TRAPS, the largest legal number */

/* The first place where the text is readable but not exactly in the statement's format. */
typedef struct {
    const char *cause; /* NULL while there is none */
    uint64_t line, column;
} fw_oddity;

typedef struct {
    fw_cursor cursor;
    fw_ahead ahead;
    fw_oddity oddity;
} fw_scanner;

/* False if memory runs out. Close the scanner either way. */
bool fw_scan_open(fw_scanner *scanner, fw_source source, bool may_use_vector);
void fw_scan_close(fw_scanner *scanner);

/* Reads one token. After a number it goes on through the line's end, but no further. */
void fw_scan_token(fw_scanner *scanner, fw_token *token);

/* A short cut from the start of a line, which notes no oddities. Takes up to `most` lines that are
 * rows within range, and returns how many. It may return 0 for any reason: read tokens then. */
uint32_t fw_scan_rows(fw_scanner *scanner, const fw_ranges *ranges, fw_row *rows, uint32_t most);

/* If `word` starts a line of text, skips that line. False for a bad number or binary data. */
bool fw_scan_skip_text(fw_scanner *scanner, const fw_token *word);

#endif
