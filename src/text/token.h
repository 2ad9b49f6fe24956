/* A number, or a word where a number should be, and what a message calls it. */
#pragma once

#include "forkwalk.h"

enum { FW_TOKEN_SHOWN = 40 };

typedef struct {
    enum { FW_TOKEN_NUMBER, FW_TOKEN_WORD, FW_TOKEN_END } kind;
    bool ends_line; /* a number with only blanks after it on its line */
    bool ends_text; /* a number with nothing at all after it */
    /* The next three digits are cut off from it by a narrow space, as in 100 000. */
    enum { FW_UNGROUPED, FW_MAYBE_GROUPED, FW_GROUPED } grouping;
    uint64_t value; /* UINT64_MAX for a number too long to hold */
    uint64_t line, column;
    size_t length; /* of `text`, which is kept for words and for numbers too long to hold */
    bool clipped;  /* the token is longer than `text` */
    uint8_t text[FW_TOKEN_SHOWN];
} fw_token;

static inline bool fw_is_digit(int32_t byte) { return byte >= '0' && byte <= '9'; }

/* Whether the word is someone's attempt at a number: "1O", "-3", ".5". */
bool fw_starts_like_number(const fw_token *word);

/* Whether the word is digits and then "..." or an ellipsis, as where a judge cuts a test short. */
bool fw_trails_off(const fw_token *word);

typedef struct {
    char text[4 * FW_TOKEN_SHOWN + 80]; /* the token, escaped, and a few words about it */
} fw_words;

fw_words fw_quote(const fw_token *token);

/* "digits of another script in ", the like for bytes that are not UTF-8, or "". */
const char *fw_name_foreign_bytes(const fw_token *word);

/* Such as `a negative number, "-3"`. `ends_mid_character` is the decoder's. */
fw_words fw_token_describe(const fw_token *token, bool ends_mid_character);
