/* What an edit could put in a statement: the variables and the values that are in sight of it. Each
 * list has the nearest first, since a slip of the pen takes from nearby. */
#pragma once

#include "fix/syntax/tree.h"
#include "term/phrase.h"

enum { MOST_IN_SIGHT = 40 };

typedef struct {
    const variable *variable;
    uint32_t distance; /* 0 if it is mentioned within a line of the statement, up to 2 */
} variable_in_sight;

typedef struct {
    phrase text;       /* such as best, t[v] or f(x) */
    uint32_t distance; /* the same; or more, if it is made up of an array and an index */
    bool is_element;   /* of an array */
} value_in_sight;

typedef struct {
    variable_in_sight variables[MOST_IN_SIGHT];
    size_t variable_count;
    value_in_sight values[MOST_IN_SIGHT];
    size_t value_count;
} sight;

void find_sight(sight *self, const syntax_tree *tree, const node *statement);

static inline span name_of(const variable *named) { return named->name->sign->text; }
