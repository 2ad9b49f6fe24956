/* A stretch of some other text, and ways to look through it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "term/memory.h"

typedef struct {
    const char *start;
    size_t length;
} span;

static inline span span_of(const char *string) { return (span){string, strlen(string)}; }
static inline span whole_of(const text *from) { return (span){from->bytes, from->size}; }
static inline const char *end_of(span piece) { return piece.start + piece.length; }

bool same_span(span one, span other);
static inline bool span_is(span piece, const char *string) {
    return same_span(piece, span_of(string));
}

/* As strcmp. */
int compare_spans(span one, span other);

/* Whether it is one of the words, which have a space between them. */
bool is_one_of(span piece, const char *words);

static inline span between(const char *start, const char *end) {
    return (span){.start = start, .length = (size_t)(end - start)};
}

bool starts_with(span piece, const char *prefix);
bool ends_with(span piece, const char *ending);

/* Where `wanted` first stands in it, or NULL. */
const char *find_in(span piece, const char *wanted);

/* The same, where it is not part of a longer name. */
const char *find_word(span piece, const char *word);

/* A name is of letters, digits, _ and $. All that is beyond ASCII counts as letters, except for the
 * punctuation with which a compiler quotes a name. */

/* Of the one that starts the piece; 0 if none does. */
size_t name_length(span piece);
bool ends_in_a_name(span piece);

/* Empty if it has none. */
span first_name_in(span piece);

/* FNV-1a, going on from the hash of what came `before`, or from 0. */
uint64_t hash_of(span piece, uint64_t before);

/* Without the blanks around it. */
span trimmed(span piece);

/* Moves the first line of *rest, without its LF, CRLF or CR, to *line. False if none is left. */
bool take_line(span *rest, span *line);

/* The same for the first word, between blanks. */
bool take_word(span *rest, span *word);

size_t count_lines(span whole);

/* Counted from 1. Empty if there is no such line. */
span line_numbered(span whole, size_t number);
