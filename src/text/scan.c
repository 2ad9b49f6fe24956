#include "text/scan.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

enum { END_OF_TEXT = -1, CTRL_Z = 0x1a, LONGEST_SIMPLE_NUMBER = 10 };

bool fw_scan_open(fw_scanner *scanner, fw_source source, bool may_use_vector) {
    *scanner = (fw_scanner){.line = 1, .decoder.source = source};
    scanner->allocation = malloc(FW_LOOK_BEHIND + FW_BLOCK_SIZE + FW_LOOK_BEYOND);
    if (!scanner->allocation) return false;
    scanner->block = scanner->at = scanner->end = scanner->allocation + FW_LOOK_BEHIND;
    return !may_use_vector || fw_ahead_open(&scanner->ahead);
}

void fw_scan_close(fw_scanner *scanner) {
    free(scanner->allocation);
    free(scanner->ahead.vector);
}

static uint64_t column(const fw_scanner *scanner) {
    return fw_scan_offset(scanner) - scanner->line_offset + 1;
}

static bool refill(fw_scanner *scanner) {
    const size_t kept = (size_t)(scanner->end - scanner->at);
    scanner->block_offset = fw_scan_offset(scanner);
    scanner->at = memmove(scanner->block, scanner->at, kept);
    const size_t got = fw_decode(&scanner->decoder, scanner->block + kept, FW_BLOCK_SIZE - kept);
    scanner->end = scanner->block + kept + got;
    return got > 0;
}

static inline int32_t peek(fw_scanner *scanner, ptrdiff_t ahead) {
    while (scanner->end - scanner->at <= ahead)
        if (!refill(scanner)) return END_OF_TEXT;
    return scanner->at[ahead];
}

static void note_oddity(fw_scanner *scanner, const char *cause) {
    if (!scanner->oddity.cause)
        scanner->oddity = (fw_oddity){cause, scanner->line, column(scanner)};
}

static bool is_digit(int32_t byte) { return byte >= '0' && byte <= '9'; }

static bool ends_line(int32_t byte) {
    return byte == '\n' || byte == '\r' || byte == CTRL_Z || byte == END_OF_TEXT;
}

/* The bytes in the blank that comes next, or 0 if none does. */
static uint32_t blank_width(fw_scanner *scanner) {
    const int32_t lead = peek(scanner, 0);
    if (lead == ' ' || lead == '\t') return 1;
    if (lead == 0xc2) return peek(scanner, 1) == 0xa0 ? 2 : 0;
    if (lead < 0xe0 || lead > 0xef) return 0;
    if (peek(scanner, 1) / 64 != 2 || peek(scanner, 2) / 64 != 2) return 0;
    const int32_t code = (lead & 15) << 12 | (scanner->at[1] & 63) << 6 | (scanner->at[2] & 63);
    const bool is_blank = (code >= 0x2000 && code <= 0x200d) || code == 0x202f || code == 0x205f ||
                          code == 0x2060 || code == 0x3000 || code == 0xfeff;
    return is_blank ? 3 : 0;
}

static void skip_blanks(fw_scanner *scanner, bool after_number) {
    for (uint32_t width; (width = blank_width(scanner)) != 0; after_number = false) {
        if (width > 1) note_oddity(scanner, "a Unicode space (no-break, wide or zero-width)");
        else if (*scanner->at == '\t') note_oddity(scanner, "a tab");
        else if (column(scanner) == 1) note_oddity(scanner, "a leading space");
        else if (!after_number) note_oddity(scanner, "more than one space");
        else if (ends_line(peek(scanner, 1))) note_oddity(scanner, "a trailing space");
        scanner->at += width;
        scanner->line_offset += width - 1;
    }
}

static void start_line(fw_scanner *scanner) {
    scanner->line++;
    scanner->line_offset = fw_scan_offset(scanner);
}

static bool skip_line_end(fw_scanner *scanner) {
    const int32_t byte = peek(scanner, 0);
    if (byte != '\n' && byte != '\r') return false;
    const bool is_crlf = byte == '\r' && peek(scanner, 1) == '\n';
    if (byte == '\r') note_oddity(scanner, is_crlf ? "CRLF line ends" : "CR line ends");
    else if (column(scanner) == 1) note_oddity(scanner, "a blank line");
    scanner->at += 1 + is_crlf;
    start_line(scanner);
    return true;
}

static void skip_gap(fw_scanner *scanner) {
    do skip_blanks(scanner, false);
    while (skip_line_end(scanner));
}

/* Ctrl-Z ends the text if nothing visible follows it; otherwise it is a stray character. */
static void scan_ctrl_z(fw_scanner *scanner, fw_token *token) {
    note_oddity(scanner, "a Ctrl-Z end mark");
    while (peek(scanner, 0) == CTRL_Z) {
        scanner->at++;
        skip_gap(scanner);
    }
    token->kind = peek(scanner, 0) == END_OF_TEXT ? FW_TOKEN_END : FW_TOKEN_WORD;
    token->text[token->length++] = CTRL_Z;
}

static void scan_number_or_word(fw_scanner *scanner, fw_token *token) {
    if (*scanner->at == '0' && is_digit(peek(scanner, 1))) note_oddity(scanner, "a leading zero");
    token->kind = FW_TOKEN_NUMBER;
    for (int32_t byte; !ends_line(byte = peek(scanner, 0)) && !blank_width(scanner);) {
        if (!is_digit(byte)) token->kind = FW_TOKEN_WORD;
        else if (token->value >= UINT64_MAX / 10) token->value = UINT64_MAX;
        else token->value = token->value * 10 + (uint64_t)(byte - '0');
        token->clipped = token->length == FW_TOKEN_SHOWN;
        /* Only leading zeros can make a long token legal: an endless one must not hang us. */
        if (token->clipped && (token->kind == FW_TOKEN_WORD || token->value == UINT64_MAX)) return;
        if (!token->clipped) token->text[token->length++] = (uint8_t)byte;
        scanner->at++;
    }
    if (token->kind == FW_TOKEN_WORD) return;
    skip_blanks(scanner, true);
    token->ends_line = ends_line(peek(scanner, 0));
    if (peek(scanner, 0) == END_OF_TEXT) note_oddity(scanner, "no newline after the last line");
    if (peek(scanner, 0) == CTRL_Z) {
        /* What follows decides whether this number is whole. */
        fw_token mark = {.line = scanner->line, .column = column(scanner)};
        scan_ctrl_z(scanner, &mark);
        if (mark.kind == FW_TOKEN_WORD) *token = mark;
    }
    skip_line_end(scanner);
}

/* The common token, a short number and one separator, without the general path's checks. */
static bool scan_simple_number(fw_scanner *scanner, fw_token *token) {
    uint8_t *at = scanner->at;
    if (scanner->end - at < LONGEST_SIMPLE_NUMBER + 2 || !is_digit(*at)) return false;
    const uint8_t *const limit = *at == '0' ? at + 1 : at + LONGEST_SIMPLE_NUMBER;
    uint64_t value = 0;
    for (; at < limit && is_digit(*at); at++) value = value * 10 + (uint64_t)(*at - '0');
    if (*at != '\n' && (*at != ' ' || !is_digit(at[1]))) return false;
    token->kind = FW_TOKEN_NUMBER;
    token->value = value;
    token->ends_line = *at == '\n';
    token->line = scanner->line;
    token->column = column(scanner);
    scanner->at = at + 1;
    if (token->ends_line) start_line(scanner);
    return true;
}

/* Returns the end of the row's line, or NULL if it is no simple row within range. */
static uint8_t *scan_simple_row(uint8_t *at, const fw_ranges *ranges, fw_row row) {
    for (size_t field = 0; field < FW_FIELDS; field++) {
        const uint8_t *const start = at;
        uint64_t value = 0;
        for (; is_digit(*at) && at < start + LONGEST_SIMPLE_NUMBER; at++)
            value = value * 10 + (uint64_t)(*at - '0');
        if (at == start || is_digit(*at) || value < ranges->least[field] ||
            value > ranges->most[field])
            return NULL;
        row[field] = (uint32_t)value;
        at += *at == ' ' || *at == '\t';
    }
    at += *at == '\r';
    return *at == '\n' ? at + 1 : NULL;
}

uint32_t fw_scan_rows(fw_scanner *scanner, const fw_ranges *ranges, fw_row *rows, uint32_t most) {
    enum { LONGEST_SIMPLE_ROW = FW_FIELDS * (LONGEST_SIMPLE_NUMBER + 1) + 2, ROWS_PER_TURN = 64 };
    uint32_t done = 0;
    if (scanner->ahead.bytes) fw_ahead_settle(scanner);
    while (done < most && done < ROWS_PER_TURN &&
           scanner->end - scanner->at >= LONGEST_SIMPLE_ROW) {
        uint8_t *const next = scan_simple_row(scanner->at, ranges, rows[done]);
        if (!next) break;
        scanner->at = next;
        start_line(scanner);
        done++;
    }
    return done;
}

void fw_scan_token(fw_scanner *scanner, fw_token *token) {
    if (scanner->ahead.bytes) fw_ahead_settle(scanner);
    if (scan_simple_number(scanner, token)) return;
    if (peek(scanner, 0) != END_OF_TEXT && fw_scan_offset(scanner) == 0) {
        if (scanner->decoder.encoding == FW_UTF8) note_oddity(scanner, "a byte-order mark");
        if (scanner->decoder.encoding > FW_UTF8)
            note_oddity(scanner, "UTF-16 text with a byte-order mark");
    }
    skip_gap(scanner);
    *token = (fw_token){.kind = FW_TOKEN_END, .line = scanner->line, .column = column(scanner)};
    if (peek(scanner, 0) == CTRL_Z) scan_ctrl_z(scanner, token);
    else if (peek(scanner, 0) != END_OF_TEXT) scan_number_or_word(scanner, token);
}

/* Whether the word is someone's attempt at a number: "1O", "-3", ".5". */
static bool starts_like_number(const fw_token *word) {
    const bool has_sign = word->text[0] == '-' || word->text[0] == '+' || word->text[0] == '.';
    return word->length > (size_t)has_sign && is_digit(word->text[has_sign]);
}

static bool is_binary(int32_t byte) { return byte < ' ' && byte != '\t'; }

bool fw_scan_skip_text(fw_scanner *scanner, const fw_token *word) {
    if (starts_like_number(word)) return false;
    for (size_t i = 0; i < word->length; i++)
        if (is_binary(word->text[i])) return false;
    for (; !ends_line(peek(scanner, 0)); scanner->at++)
        if (is_binary(*scanner->at)) return false;
    skip_line_end(scanner);
    return true;
}

static const char *name_word(const fw_token *word) {
    if (memchr(word->text, 0, word->length))
        return "a NUL byte (binary data, or UTF-16 with no byte-order mark?) in ";
    if (memchr(word->text, ',', word->length)) return "a comma in ";
    if (!starts_like_number(word)) return "";
    if (word->text[0] == '-') return "a negative number, ";
    if (word->text[0] == '+') return "a plus sign in ";
    return memchr(word->text, '.', word->length) ? "a fractional number, "
                                                 : "a stray character in ";
}

void fw_scan_describe(const fw_scanner *scanner, const fw_token *token, char *text, size_t size) {
    const bool is_number = token->kind == FW_TOKEN_NUMBER;
    if (token->kind == FW_TOKEN_END) {
        snprintf(text, size, "the end of the input");
    } else if (is_number && token->value != UINT64_MAX) {
        snprintf(text, size, "%" PRIu64, token->value);
    } else if (scanner->decoder.torn && token->text[token->length - 1] == 0xff) {
        snprintf(text, size, "half a UTF-16 character, where the input is cut short");
    } else {
        char shown[4 * FW_TOKEN_SHOWN + 1];
        fw_escape(shown, token->text, token->length);
        snprintf(text, size, "%s\"%s%s\"", is_number ? "" : name_word(token), shown,
                 token->clipped ? "..." : "");
    }
}
