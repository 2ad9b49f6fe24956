#include "text/scan.h"

#include <stdlib.h>

enum { CTRL_Z = 0x1a };

bool fw_scan_open(fw_scanner *scanner, fw_source source, bool may_use_vector) {
    *scanner = (fw_scanner){0};
    return fw_cursor_open(&scanner->cursor, source) &&
           (!may_use_vector || fw_ahead_open(&scanner->ahead));
}

void fw_scan_close(fw_scanner *scanner) {
    free(scanner->cursor.allocation);
    free(scanner->ahead.vector);
}

static uint64_t column(const fw_scanner *scanner) {
    return fw_cursor_offset(&scanner->cursor) - scanner->cursor.line_offset + 1;
}

static inline int32_t peek(fw_scanner *scanner, ptrdiff_t distance) {
    return fw_cursor_peek(&scanner->cursor, distance);
}

static void note_oddity(fw_scanner *scanner, const char *cause) {
    if (!scanner->oddity.cause)
        scanner->oddity = (fw_oddity){cause, scanner->cursor.line, column(scanner)};
}

static bool ends_line(int32_t byte) {
    return byte == '\n' || byte == '\r' || byte == CTRL_Z || byte == FW_END_OF_TEXT;
}

/* The bytes in the blank that comes next, or 0 if none does. */
static uint32_t blank_width(fw_scanner *scanner) {
    const int32_t lead = peek(scanner, 0);
    if (lead == ' ' || lead == '\t') return 1;
    if (lead == 0xc2) return peek(scanner, 1) == 0xa0 ? 2 : 0;
    if (lead < 0xe0 || lead > 0xef) return 0;
    if (peek(scanner, 1) / 64 != 2 || peek(scanner, 2) / 64 != 2) return 0;
    const int32_t code =
        (lead & 15) << 12 | (scanner->cursor.at[1] & 63) << 6 | (scanner->cursor.at[2] & 63);
    const bool is_blank = (code >= 0x2000 && code <= 0x200d) || code == 0x202f || code == 0x205f ||
                          code == 0x2060 || code == 0x3000 || code == 0xfeff;
    return is_blank ? 3 : 0;
}

static void skip_blanks(fw_scanner *scanner, bool after_number) {
    for (uint32_t width; (width = blank_width(scanner)) != 0; after_number = false) {
        if (width > 1) note_oddity(scanner, "a Unicode space (no-break, wide or zero-width)");
        else if (*scanner->cursor.at == '\t') note_oddity(scanner, "a tab");
        else if (column(scanner) == 1) note_oddity(scanner, "a leading space");
        else if (!after_number) note_oddity(scanner, "more than one space");
        else if (ends_line(peek(scanner, 1))) note_oddity(scanner, "a trailing space");
        scanner->cursor.at += width;
        scanner->cursor.line_offset += width - 1;
    }
}

static bool skip_line_end(fw_scanner *scanner) {
    const int32_t byte = peek(scanner, 0);
    if (byte != '\n' && byte != '\r') return false;
    const bool is_crlf = byte == '\r' && peek(scanner, 1) == '\n';
    if (byte == '\r') note_oddity(scanner, is_crlf ? "CRLF line ends" : "CR line ends");
    else if (column(scanner) == 1) note_oddity(scanner, "a blank line");
    scanner->cursor.at += 1 + is_crlf;
    fw_cursor_start_line(&scanner->cursor);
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
        scanner->cursor.at++;
        skip_gap(scanner);
    }
    token->kind = peek(scanner, 0) == FW_END_OF_TEXT ? FW_TOKEN_END : FW_TOKEN_WORD;
    token->text[token->length++] = CTRL_Z;
}

static void scan_number_or_word(fw_scanner *scanner, fw_token *token) {
    if (*scanner->cursor.at == '0' && fw_is_digit(peek(scanner, 1)))
        note_oddity(scanner, "a leading zero");
    token->kind = FW_TOKEN_NUMBER;
    for (int32_t byte; !ends_line(byte = peek(scanner, 0)) && !blank_width(scanner);) {
        if (!fw_is_digit(byte)) token->kind = FW_TOKEN_WORD;
        else if (token->value >= UINT64_MAX / 10) token->value = UINT64_MAX;
        else token->value = token->value * 10 + (uint64_t)(byte - '0');
        token->clipped = token->length == FW_TOKEN_SHOWN;
        /* Only leading zeros can make a long token legal: an endless one must not hang us. */
        if (token->clipped && (token->kind == FW_TOKEN_WORD || token->value == UINT64_MAX)) return;
        if (!token->clipped) token->text[token->length++] = (uint8_t)byte;
        scanner->cursor.at++;
    }
    if (token->kind == FW_TOKEN_WORD) return;
    skip_blanks(scanner, true);
    token->ends_line = ends_line(peek(scanner, 0));
    if (peek(scanner, 0) == FW_END_OF_TEXT) note_oddity(scanner, "no newline after the last line");
    if (peek(scanner, 0) == CTRL_Z) {
        /* What follows decides whether this number is whole. */
        fw_token mark = {.line = scanner->cursor.line, .column = column(scanner)};
        scan_ctrl_z(scanner, &mark);
        if (mark.kind == FW_TOKEN_WORD) *token = mark;
    }
    skip_line_end(scanner);
}

/* The common token, a short number and one separator, without the general path's checks. */
static bool scan_simple_number(fw_scanner *scanner, fw_token *token) {
    uint8_t *at = scanner->cursor.at;
    /* Two more bytes: the separator, and the digit that must follow a space. */
    if (scanner->cursor.end - at < FW_LONGEST_NUMBER + 2 || !fw_is_digit(*at)) return false;
    const uint8_t *const limit = *at == '0' ? at + 1 : at + FW_LONGEST_NUMBER;
    uint64_t value = 0;
    for (; at < limit && fw_is_digit(*at); at++) value = value * 10 + (uint64_t)(*at - '0');
    if (*at != '\n' && (*at != ' ' || !fw_is_digit(at[1]))) return false;
    token->kind = FW_TOKEN_NUMBER;
    token->value = value;
    token->ends_line = *at == '\n';
    token->line = scanner->cursor.line;
    token->column = column(scanner);
    scanner->cursor.at = at + 1;
    if (token->ends_line) fw_cursor_start_line(&scanner->cursor);
    return true;
}

void fw_scan_token(fw_scanner *scanner, fw_token *token) {
    if (scanner->ahead.bytes) fw_ahead_settle(&scanner->ahead, &scanner->cursor);
    if (scan_simple_number(scanner, token)) return;
    if (peek(scanner, 0) != FW_END_OF_TEXT && fw_cursor_offset(&scanner->cursor) == 0) {
        if (scanner->cursor.decoder.encoding == FW_UTF8) note_oddity(scanner, "a byte-order mark");
        if (scanner->cursor.decoder.encoding > FW_UTF8)
            note_oddity(scanner, "UTF-16 text with a byte-order mark");
    }
    skip_gap(scanner);
    *token =
        (fw_token){.kind = FW_TOKEN_END, .line = scanner->cursor.line, .column = column(scanner)};
    if (peek(scanner, 0) == CTRL_Z) scan_ctrl_z(scanner, token);
    else if (peek(scanner, 0) != FW_END_OF_TEXT) scan_number_or_word(scanner, token);
}

static bool is_binary(int32_t byte) { return byte < ' ' && byte != '\t'; }

bool fw_scan_skip_text(fw_scanner *scanner, const fw_token *word) {
    if (fw_starts_like_number(word)) return false;
    for (size_t i = 0; i < word->length; i++)
        if (is_binary(word->text[i])) return false;
    for (; !ends_line(peek(scanner, 0)); scanner->cursor.at++)
        if (is_binary(*scanner->cursor.at)) return false;
    skip_line_end(scanner);
    return true;
}
