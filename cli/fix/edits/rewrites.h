/* An edit that needs no more than a pattern. */
#pragma once

#include <stdint.h>

typedef enum {
    CHANGES_OPERATOR,
    CHANGES_CONDITION,
    CHANGES_BOUNDS,
    CHANGES_CONSTANT,
    CHANGES_TERM,
    WRAPS,
    REGROUPS,
    SWAPS,
    CHANGES_NAME,
    ENLARGES,
    WIDENS,
    CHANGES_OUTPUT,
    REMOVES_STATEMENT,
    MOVES_STATEMENT,
    ADDS_RESET,
    ADDS_CHECK,
    ADDS_STATEMENT,
    EDIT_KINDS
} edit_kind;

/* `found` is tokens with a space between them. In it @1 stands for one operand, such as a[i] or
 * f(x), and $1 for all up to the next token. In `put`, $1 is filled in for either; it may hold
 * several replacements, with a tab between them. A list of these ends with all zeros. */
typedef struct {
    edit_kind kind;
    uint32_t rarity;
    const char *found, *put;
    const char *only_beside; /* tokens of which the statement must have one; or NULL */
} rewrite;

#define READS "scanf cin input readline readLine nextInt nextLong next read stdin getchar nextToken"
#define PRINTS "printf puts putchar cout print println write log"
#define ASSIGNS "= += -= *= /= |= ++ --"
