/* Text to numbers and their places. Linear time, constant memory. */
#pragma once

#include "text/ahead.h"
#include "text/token.h"

enum { FW_LONGEST_NUMBER = 10 }; /* digits of FW_MAX_TRAPS, the largest legal number */

enum { FW_MOST_MB_WITHOUT_NUMBER = 64 }; /* then the cursor stops, so endless text can't hang us */

typedef struct {
    fw_cursor cursor;
    fw_ahead ahead;
} fw_scanner;

/* False if memory runs out. Close the scanner either way. */
bool fw_scan_open(fw_scanner *scanner, fw_source source, bool may_use_vector);
void fw_scan_close(fw_scanner *scanner);

/* Reads one token. After a number it goes on through the line's end, but no further. */
void fw_scan_token(fw_scanner *scanner, fw_token *token);

/* Whether "000" comes next. */
bool fw_scan_sees_three_zeros(fw_scanner *scanner);

/* Whether "..." or an ellipsis comes next, after any blanks and line ends. If so, *token is it. */
bool fw_scan_sees_dots(fw_scanner *scanner, fw_token *token);

/* A short cut from the start of a line. Takes up to `most` lines that are
 * rows within range, and returns how many. It may return 0 for any reason: read tokens then. */
uint32_t fw_scan_rows(fw_scanner *scanner, const fw_ranges *ranges, fw_row *rows, uint32_t most);

/* If `word` starts a line of text, and is no bad number or binary data, copies the line's start. */
bool fw_scan_peek_text(fw_scanner *scanner, const fw_token *word, fw_token *start);

typedef struct {
    fw_token start;
    bool has_letters;
    uint64_t numbers; /* since the last letter, which may be on an earlier line */
} fw_text_line;

/* The same, and then skips that line and reads the token after it into *word. */
bool fw_scan_text_line(fw_scanner *scanner, fw_token *word, fw_text_line *line);
