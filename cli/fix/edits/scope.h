/* What an edit could put in a statement: the names and the values that are in sight of it. */
#pragma once

#include "fix/edits/code.h"
#include "term/phrase.h"

enum { MOST_IN_SCOPE = 48, MOST_TWINS = 8 };

/* Each list has the nearest first: a slip of the pen takes from nearby. */
typedef struct {
    const token *names[MOST_IN_SCOPE];
    size_t name_count;
    struct value {
        phrase text;     /* such as best, t[v] or f(x) */
        uint32_t rarity; /* from 0, on the next line, to 4, made up of an array and an index */
    } values[2 * MOST_IN_SCOPE];
    size_t value_count;
} scope;

void find_scope(scope *self, const code *source, const statement *within);

/* The tokens as they would read for the other side of a fork: with a name changed to one that is
 * declared beside it, or an index to the next. Returns how many such there are. */
size_t twins_of(const scope *self, const code *source, const token *first, const token *last,
                phrase twins[MOST_TWINS]);
