#include "text/token.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"

bool fw_starts_like_number(const fw_token *word) {
    const bool has_sign = word->text[0] == '-' || word->text[0] == '+' || word->text[0] == '.';
    return word->length > (size_t)has_sign && fw_is_digit(word->text[has_sign]);
}

static const char *name_word(const fw_token *word) {
    if (memchr(word->text, 0, word->length))
        return "a NUL byte (binary data, or UTF-16 with no byte-order mark?) in ";
    if (memchr(word->text, ',', word->length)) return "a comma in ";
    if (!fw_starts_like_number(word)) return "";
    if (word->text[0] == '-') return "a negative number, ";
    if (word->text[0] == '+') return "a plus sign in ";
    return memchr(word->text, '.', word->length) ? "a fractional number, "
                                                 : "a stray character in ";
}

void fw_token_describe(const fw_token *token, bool ends_mid_character, char *text, size_t size) {
    const bool is_number = token->kind == FW_TOKEN_NUMBER;
    if (token->kind == FW_TOKEN_END) {
        snprintf(text, size, "the end of the input");
    } else if (is_number && token->value != UINT64_MAX) {
        snprintf(text, size, "%" PRIu64, token->value);
    } else if (ends_mid_character && token->text[token->length - 1] == 0xff) {
        snprintf(text, size, "half a UTF-16 character, where the input is cut short");
    } else {
        char shown[4 * FW_TOKEN_SHOWN + 1];
        fw_escape(shown, token->text, token->length);
        snprintf(text, size, "%s\"%s%s\"", is_number ? "" : name_word(token), shown,
                 token->clipped ? "..." : "");
    }
}
