/* Splits a source into tokens. It knows comments, strings and brackets, and no grammar. */
#pragma once

#include <stdint.h>

#include "term/span.h"

typedef enum {
    BRACE_SYNTAX, /* C's comments and strings, and Java's text blocks */
    PYTHON_SYNTAX,
    JAVASCRIPT_SYNTAX /* with regular expressions, which count as strings */
} syntax;

/* A string with code in it, as f"a{b}c" is, gives its pieces of TOKEN_TEXT, and between them each
 * piece of code in its braces. */
typedef struct {
    enum { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_TEXT, TOKEN_SIGN } kind;
    span text;
    uint32_t line;
    size_t
        partner; /* of a bracket: the index of the one that it pairs with, if any; else its own */
} token;

/* Before the first token and after the last stand a few of kind TOKEN_END, so that a token's
 * neighbours can be looked at without a check. */
typedef struct {
    token *item;
    size_t count;
} token_list;

enum { TOKEN_MARGIN = 8 };

/* The tokens point into `source`. */
token_list tokens_of(span source, syntax written_in);
void tokens_release(token_list *tokens);

/* Whether a line end follows it that no backslash joins to the next line. */
bool ends_its_line(const token *tested);

/* Whether it is one of the words, which have a space between them. */
bool token_is(const token *tested, const char *words);

/* Whether any token of the source is. */
bool has_any_token(span content, const char *words, syntax written_in);
