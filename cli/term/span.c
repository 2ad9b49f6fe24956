#define _GNU_SOURCE 1 /* for memmem */
#include "term/span.h"

#include <ctype.h>

bool same_span(span one, span other) {
    return one.length == other.length &&
           (!one.length || !memcmp(one.start, other.start, one.length));
}

int compare_spans(span one, span other) {
    const size_t shared = one.length < other.length ? one.length : other.length;
    const int order = shared ? memcmp(one.start, other.start, shared) : 0;
    return order ? order : (one.length > other.length) - (one.length < other.length);
}

bool is_one_of(span piece, const char *words) {
    for (const char *at = words; *at; at += *at == ' ') {
        const span word = {at, strcspn(at, " ")};
        if (same_span(piece, word)) return true;
        at = end_of(word);
    }
    return false;
}

bool starts_with(span piece, const char *prefix) {
    return piece.length >= strlen(prefix) && span_is((span){piece.start, strlen(prefix)}, prefix);
}

bool ends_with(span piece, const char *ending) {
    return piece.length >= strlen(ending) &&
           span_is((span){end_of(piece) - strlen(ending), strlen(ending)}, ending);
}

const char *find_in(span piece, const char *wanted) {
    return piece.length ? memmem(piece.start, piece.length, wanted, strlen(wanted)) : NULL;
}

/* In UTF-8, the curly quotes and their like have three bytes, and start with these. */
#define PUNCTUATION "\xe2\x80"
enum { PUNCTUATION_BYTES = 3 };

static bool is_in_name(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (c & 0x80);
}

static span without_first(span piece, size_t count) {
    if (count > piece.length) count = piece.length;
    return (span){piece.start + count, piece.length - count};
}

size_t name_length(span piece) {
    span rest = piece;
    while (rest.length && is_in_name(*rest.start) && !starts_with(rest, PUNCTUATION))
        rest = without_first(rest, 1);
    return piece.length - rest.length;
}

bool ends_in_a_name(span piece) {
    return piece.length && is_in_name(end_of(piece)[-1]) &&
           !ends_with((span){piece.start, piece.length - 1}, PUNCTUATION);
}

span first_name_in(span piece) {
    while (piece.length && !name_length(piece))
        piece = without_first(piece, starts_with(piece, PUNCTUATION) ? PUNCTUATION_BYTES : 1);
    return (span){piece.start, name_length(piece)};
}

const char *find_word(span piece, const char *word) {
    const char *const end = end_of(piece);
    for (const char *at = piece.start; *word && (at = find_in(between(at, end), word)) != NULL;
         at++) {
        const size_t before = (size_t)(at - piece.start);
        if (!ends_in_a_name((span){piece.start, before}) &&
            !name_length(without_first(piece, before + strlen(word))))
            return at;
    }
    return NULL;
}

uint64_t hash_of(span piece, uint64_t before) {
    uint64_t value = UINT64_C(0xcbf29ce484222325) ^ before;
    for (size_t i = 0; i < piece.length; i++)
        value = (value ^ (uint8_t)piece.start[i]) * UINT64_C(0x100000001b3);
    return value;
}

span trimmed(span piece) {
    for (; piece.length && isspace((unsigned char)*piece.start); piece.length--) piece.start++;
    while (piece.length && isspace((unsigned char)end_of(piece)[-1])) piece.length--;
    return piece;
}

bool take_line(span *rest, span *line) {
    if (!rest->length) return false;
    const char *at = rest->start;
    const char *const end = end_of(*rest);
    while (at < end && *at != '\n' && *at != '\r') at++;
    *line = between(rest->start, at);
    if (at < end) at += at + 1 < end && at[0] == '\r' && at[1] == '\n' ? 2 : 1;
    *rest = between(at, end);
    return true;
}

bool take_word(span *rest, span *word) {
    *rest = trimmed(*rest);
    *word = (span){rest->start, 0};
    while (word->length < rest->length && !isspace((unsigned char)word->start[word->length]))
        word->length++;
    *rest = between(end_of(*word), end_of(*rest));
    return word->length > 0;
}

size_t count_lines(span whole) {
    size_t count = 0;
    for (span line; take_line(&whole, &line);) count++;
    return count;
}

span line_numbered(span whole, size_t number) {
    for (span line; take_line(&whole, &line);)
        if (!--number) return line;
    return (span){"", 0};
}
