#include "text/scan.h"

#include <stdlib.h>

#include "base/character.h"

enum { CTRL_Z = 0x1a };

bool fw_scan_open(fw_scanner *scanner, fw_source source, bool may_use_vector) {
    *scanner = (fw_scanner){0};
    return fw_cursor_open(&scanner->cursor, source) &&
           (!FW_HAS_VECTOR || !may_use_vector || fw_ahead_open(&scanner->ahead));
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

/* The bytes in the line end at that distance: LF, CR, U+2028 or U+2029. 0 if there is none. */
static inline ptrdiff_t line_end_width(fw_scanner *scanner, ptrdiff_t distance) {
    const int32_t byte = peek(scanner, distance);
    if (byte != 0xe2) return byte == '\n' || byte == '\r';
    return peek(scanner, distance + 1) == 0x80 && (peek(scanner, distance + 2) | 1) == 0xa9 ? 3 : 0;
}

static bool ends_line(fw_scanner *scanner, ptrdiff_t distance) {
    const int32_t byte = peek(scanner, distance);
    return byte == CTRL_Z || byte == FW_END_OF_TEXT || line_end_width(scanner, distance);
}

/* At the end of the text it is not valid. Asks for no more bytes than the first one promises. */
static fw_character peek_character(fw_scanner *scanner, ptrdiff_t distance) {
    const int32_t lead = peek(scanner, distance);
    if (lead < 0x80) return (fw_character){(uint32_t)lead, 1, lead != FW_END_OF_TEXT};
    peek(scanner, distance + (lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3));
    const uint8_t *const at = scanner->cursor.at + distance;
    return fw_character_at(at, (size_t)(scanner->cursor.end - at));
}

/* The bytes in the blank at that distance, or 0 if there is none. */
static inline uint32_t blank_width(fw_scanner *scanner, ptrdiff_t distance) {
    const int32_t lead = peek(scanner, distance);
    if (lead >= ' ' && lead < 0x80) return lead == ' ';
    const fw_character c = peek_character(scanner, distance);
    return fw_is_blank(c) && !line_end_width(scanner, distance) ? c.length : 0;
}

static void skip_blanks(fw_scanner *scanner) {
    for (uint32_t width; (width = blank_width(scanner, 0)) != 0;) {
        scanner->cursor.at += width;
        scanner->cursor.line_offset += width - 1;
    }
}

static bool skip_line_end(fw_scanner *scanner) {
    const ptrdiff_t width = line_end_width(scanner, 0);
    if (!width) return false;
    const bool is_crlf = peek(scanner, 0) == '\r' && peek(scanner, 1) == '\n';
    scanner->cursor.at += width + is_crlf;
    fw_cursor_start_line(&scanner->cursor);
    return true;
}

static void skip_gap(fw_scanner *scanner) {
    do skip_blanks(scanner);
    while (skip_line_end(scanner));
}

/* Ctrl-Z ends the text if nothing visible follows it; otherwise it is a stray character. */
static void scan_ctrl_z(fw_scanner *scanner, fw_token *token) {
    while (peek(scanner, 0) == CTRL_Z) {
        scanner->cursor.at++;
        skip_gap(scanner);
    }
    token->kind = peek(scanner, 0) == FW_END_OF_TEXT ? FW_TOKEN_END : FW_TOKEN_WORD;
    token->text[token->length++] = CTRL_Z;
}

/* Adds whole characters to the token, up to a blank or the line's end. The cursor stays. */
static void copy_ahead(fw_scanner *scanner, fw_token *token, bool stops_at_blank) {
    for (ptrdiff_t i = 0; !ends_line(scanner, i) && !(stops_at_blank && blank_width(scanner, i));) {
        uint32_t length = peek_character(scanner, i).length;
        token->clipped |= token->length + length > FW_TOKEN_SHOWN;
        if (token->clipped) return;
        while (length--) token->text[token->length++] = scanner->cursor.at[i++];
    }
}

/* The three digits may also be the next number. They are not, if they start with a 0, or if
 * anything but another such blank follows them. */
static void look_for_group(fw_scanner *scanner, fw_token *token) {
    const ptrdiff_t width = blank_width(scanner, 0), end = width + 3;
    if (width < 2 || !token->value || token->length > 3) return;
    for (ptrdiff_t i = width; i <= end; i++)
        if (fw_is_digit(peek(scanner, i)) != (i < end)) return;
    token->grouping = peek(scanner, width) == '0' || blank_width(scanner, end) < 2
                          ? FW_GROUPED
                          : FW_MAYBE_GROUPED;
}

/* The cursor stays at the first character of a word that is no digit. */
static void scan_number_or_word(fw_scanner *scanner, fw_token *token) {
    token->kind = FW_TOKEN_NUMBER;
    for (int32_t byte; fw_is_digit(byte = peek(scanner, 0)); scanner->cursor.at++) {
        if (token->value >= UINT64_MAX / 10) token->value = UINT64_MAX;
        else token->value = token->value * 10 + (uint64_t)(byte - '0');
        token->clipped = token->length == FW_TOKEN_SHOWN;
        /* Only leading zeros can make a long token legal. */
        if (token->clipped && token->value == UINT64_MAX) return;
        if (!token->clipped) token->text[token->length++] = (uint8_t)byte;
    }
    if (!ends_line(scanner, 0) && !blank_width(scanner, 0)) {
        token->kind = FW_TOKEN_WORD;
        copy_ahead(scanner, token, true);
        return;
    }
    token->ends_text = peek(scanner, 0) == FW_END_OF_TEXT;
    look_for_group(scanner, token);
    skip_blanks(scanner);
    token->ends_line = ends_line(scanner, 0);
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
    const uint8_t *const limit = at + FW_LONGEST_NUMBER;
    uint64_t value = 0;
    for (; at < limit && fw_is_digit(*at); at++) value = value * 10 + (uint64_t)(*at - '0');
    if (*at != '\n' && (*at != ' ' || !fw_is_digit(at[1]))) return false;
    token->kind = FW_TOKEN_NUMBER;
    token->value = value;
    token->grouping = FW_UNGROUPED;
    token->ends_line = *at == '\n';
    token->line = scanner->cursor.line;
    token->column = column(scanner);
    scanner->cursor.at = at + 1;
    if (token->ends_line) fw_cursor_start_line(&scanner->cursor);
    return true;
}

static void scan_any_token(fw_scanner *scanner, fw_token *token) {
    skip_gap(scanner);
    *token =
        (fw_token){.kind = FW_TOKEN_END, .line = scanner->cursor.line, .column = column(scanner)};
    if (peek(scanner, 0) == CTRL_Z) scan_ctrl_z(scanner, token);
    else if (peek(scanner, 0) != FW_END_OF_TEXT) scan_number_or_word(scanner, token);
}

static void allow_a_long_gap(fw_scanner *scanner) {
    scanner->cursor.stop_at =
        fw_cursor_offset(&scanner->cursor) + (FW_MOST_MB_WITHOUT_NUMBER << 20);
}

void fw_scan_token(fw_scanner *scanner, fw_token *token) {
    if (scanner->ahead.bytes) fw_ahead_settle(&scanner->ahead, &scanner->cursor);
    if (scan_simple_number(scanner, token)) return;
    allow_a_long_gap(scanner);
    scan_any_token(scanner, token);
}

bool fw_scan_sees_three_zeros(fw_scanner *scanner) {
    for (ptrdiff_t i = 0; i < 3; i++)
        if (peek(scanner, i) != '0') return false;
    return !fw_is_digit(peek(scanner, 3));
}

bool fw_scan_sees_dots(fw_scanner *scanner, fw_token *token) {
    enum { ELLIPSIS = 0x2026 };
    if (scanner->ahead.bytes) fw_ahead_settle(&scanner->ahead, &scanner->cursor);
    allow_a_long_gap(scanner);
    skip_gap(scanner);
    const bool has_dots =
        peek(scanner, 0) == '.' && peek(scanner, 1) == '.' && peek(scanner, 2) == '.';
    if (!has_dots && peek_character(scanner, 0).code != ELLIPSIS) return false;
    scan_any_token(scanner, token);
    return true;
}

static bool is_binary(uint32_t code) { return code < ' ' && (code < '\t' || code > '\f'); }

bool fw_scan_peek_text(fw_scanner *scanner, const fw_token *word, fw_token *start) {
    if (word->kind != FW_TOKEN_WORD || fw_starts_like_number(word) || is_binary(word->text[0]))
        return false;
    *start = (fw_token){FW_TOKEN_WORD, .line = word->line};
    copy_ahead(scanner, start, false);
    return true;
}

bool fw_scan_text_line(fw_scanner *scanner, fw_token *word, fw_text_line *line) {
    if (!fw_scan_peek_text(scanner, word, &line->start)) return false;
    line->has_letters = false;
    for (bool after_digit = false;;) {
        const fw_character c = peek_character(scanner, 0);
        const bool is_end = ends_line(scanner, 0), is_gap = is_end || fw_is_blank(c);
        line->numbers += after_digit && is_gap;
        if (is_end) break;
        if (is_binary(c.code)) return false;
        after_digit = fw_is_digit((int32_t)c.code) || fw_is_foreign_digit(c);
        const bool is_letter = c.length > 1 ? !is_gap && !after_digit : (c.code | 32) - 'a' < 26;
        line->has_letters |= is_letter;
        if (is_letter) line->numbers = 0;
        scanner->cursor.at += c.length;
    }
    scan_any_token(scanner, word);
    return true;
}
