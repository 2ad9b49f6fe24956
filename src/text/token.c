#include "text/token.h"

#include <inttypes.h>
#include <string.h>

#include "base/character.h"
#include "base/error.h"

bool fw_starts_like_number(const fw_token *word) {
    const bool has_sign = word->text[0] == '-' || word->text[0] == '+' || word->text[0] == '.';
    return (word->length > (size_t)has_sign && fw_is_digit(word->text[has_sign])) ||
           fw_is_foreign_digit(fw_character_at(word->text, word->length));
}

bool fw_trails_off(const fw_token *word) {
    enum { MARK_BYTES = 3 }; /* of both marks */
    size_t digits = 0;
    while (digits < word->length && fw_is_digit(word->text[digits])) digits++;
    if (word->kind != FW_TOKEN_WORD || !digits || word->length - digits < MARK_BYTES) return false;
    return !memcmp(word->text + digits, "...", MARK_BYTES) ||
           !memcmp(word->text + digits, "\xe2\x80\xa6", MARK_BYTES);
}

const char *fw_name_foreign_bytes(const fw_token *word) {
    fw_character c;
    for (size_t i = 0; i < word->length; i += c.length) {
        c = fw_character_at(word->text + i, word->length - i);
        if (!c.is_valid) return "bytes that are not UTF-8 in ";
        if (fw_is_foreign_digit(c)) return "full-width digits, or those of another script, in ";
    }
    return "";
}

static const char *name_word(const fw_token *word) {
    if (memchr(word->text, 0, word->length))
        return "a NUL byte (binary data, or UTF-16 with no byte-order mark?) in ";
    if (fw_trails_off(word)) return "a number that is cut short, ";
    if (memchr(word->text, ',', word->length)) return "a comma in ";
    if (*fw_name_foreign_bytes(word) || !fw_starts_like_number(word))
        return fw_name_foreign_bytes(word);
    if (word->text[0] == '-') return "a negative number, ";
    if (word->text[0] == '+') return "a plus sign in ";
    return memchr(word->text, '.', word->length) ? "a fractional number, "
                                                 : "a stray character in ";
}

fw_words fw_quote(const fw_token *token) {
    fw_words words;
    char shown[4 * FW_TOKEN_SHOWN + 1];
    fw_escape(shown, token->text, token->length);
    snprintf(words.text, sizeof words.text, "\"%s%s\"", shown, token->clipped ? "..." : "");
    return words;
}

fw_words fw_token_describe(const fw_token *token, bool ends_mid_character) {
    if (token->kind == FW_TOKEN_END) return (fw_words){"the end of the input"};
    if (token->kind == FW_TOKEN_WORD && ends_mid_character &&
        token->text[token->length - 1] == 0xff)
        return (fw_words){"half a UTF-16 character, where the input is cut short"};
    fw_words words;
    if (token->kind == FW_TOKEN_WORD)
        snprintf(words.text, sizeof words.text, "%s%.170s", name_word(token), fw_quote(token).text);
    else if (token->value == UINT64_MAX) words = fw_quote(token);
    else snprintf(words.text, sizeof words.text, "%" PRIu64, token->value);
    return words;
}
