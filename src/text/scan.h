/* Text to numbers and their places, a block at a time. Linear time, constant memory. */
#ifndef FW_SCAN_H
#define FW_SCAN_H

#include "text/decode.h"
#include "text/x86/vector.h"

enum { FW_BLOCK_SIZE = 64 * 1024, FW_TOKEN_SHOWN = 24 };

typedef enum { FW_TOKEN_NUMBER, FW_TOKEN_WORD, FW_TOKEN_END } fw_token_kind;

typedef struct {
    fw_token_kind kind;
    bool ends_line; /* a number with only blanks after it on its line */
    uint64_t value; /* UINT64_MAX for a number too long to hold */
    uint64_t line, column;
    size_t length; /* of `text`, which is kept for words and for numbers too long to hold */
    bool clipped;  /* the token is longer than `text` */
    uint8_t text[FW_TOKEN_SHOWN];
} fw_token;

/* The first place where the text is readable but not exactly in the statement's format. */
typedef struct {
    const char *cause; /* NULL while there is none */
    uint64_t line, column;
} fw_oddity;

/* Lines that the vector path has converted. They start at the scanner's `at`, which stays there
 * while they are taken; only its `line` moves. */
typedef struct {
    fw_vector *vector;   /* NULL if the path is not used */
    size_t taken, count; /* numbers */
    size_t bytes;        /* 0 if there are no such lines */
    uint64_t first_line;
    uint64_t plain_until; /* the offset up to which it is no use trying again */
} fw_ahead;

typedef struct {
    uint8_t *allocation;
    uint8_t *block, *at, *end;
    uint64_t block_offset; /* of block[0] in the text */
    uint64_t line;
    uint64_t line_offset; /* of column 1, moved on past the extra bytes of each wide blank */
    fw_ahead ahead;
    fw_oddity oddity;
    fw_decoder decoder;
} fw_scanner;

/* False if memory runs out. Close the scanner either way. */
bool fw_scan_open(fw_scanner *scanner, fw_source source, bool may_use_vector);
void fw_scan_close(fw_scanner *scanner);

/* Reads one token. After a number it goes on through the line's end, but no further. */
void fw_scan_token(fw_scanner *scanner, fw_token *token);

static inline uint64_t fw_scan_offset(const fw_scanner *scanner) {
    return scanner->block_offset + (uint64_t)(scanner->at - scanner->block);
}

/* A short cut from the start of a line, which notes no oddities. Takes up to `most` lines that are
 * rows within range, and returns how many. It may return 0 for any reason: read tokens then. */
uint32_t fw_scan_rows(fw_scanner *scanner, const fw_ranges *ranges, fw_row *rows, uint32_t most);

/* If `word` starts a line of text, skips that line. False for a bad number or binary data. */
bool fw_scan_skip_text(fw_scanner *scanner, const fw_token *word);

/* Writes what a message should call the token, such as `a negative number, "-3"`. */
void fw_scan_describe(const fw_scanner *scanner, const fw_token *token, char *text, size_t size);

/* ---- ahead.c ---- */

/* Sets up the vector path if this processor has one. False if memory runs out. */
bool fw_ahead_open(fw_ahead *ahead);

/* Moves `at` past the lines taken, and forgets the rest. */
void fw_ahead_settle(fw_scanner *scanner);

/* As fw_scan_rows, by the vector path. */
uint32_t fw_ahead_rows(fw_scanner *scanner, const fw_ranges *ranges, fw_row *rows, uint32_t most);

/* The same for a line that is one number from 1 to `most`. Returns it, or 0. */
uint32_t fw_ahead_size(fw_scanner *scanner, uint32_t most);

#endif
